//! Canvas's composite operations, as the blending that every GPU has.

use fellswoop_record::CompositeOperation;

/// What a colour is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Factor {
    Zero,
    One,
    SourceAlpha,
    OneMinusSourceAlpha,
    OneMinusSource,
    Destination,
    DestinationAlpha,
    OneMinusDestinationAlpha,
}

/// The factors of the source and of the destination, whose products are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Blend {
    /// For red, green and blue.
    pub color: [Factor; 2],
    /// For alpha.
    pub alpha: [Factor; 2],
    /// Whether the source's colour is taken from the destination's instead.
    pub subtracts: bool,
}

impl Blend {
    pub(crate) const OVER: Self = Self::of(CompositeOperation::SourceOver);
    /// With a white source, gives the colour that the destination has on white, and keeps its
    /// alpha. Multiplying is then one product, however translucent the destination is.
    pub(crate) const ONTO_WHITE: Self = Self {
        color: [Factor::OneMinusDestinationAlpha, Factor::One],
        alpha: [Factor::Zero, Factor::One],
        subtracts: false,
    };
    /// Undoes that.
    pub(crate) const OFF_WHITE: Self = Self { subtracts: true, ..Self::ONTO_WHITE };

    /// `Multiply` goes between [`ONTO_WHITE`](Self::ONTO_WHITE) and its undoing.
    pub(crate) const fn of(operation: CompositeOperation) -> Self {
        use {CompositeOperation::*, Factor::*};
        let color = match operation {
            SourceOver => [One, OneMinusSourceAlpha],
            SourceIn => [DestinationAlpha, Zero],
            SourceOut => [OneMinusDestinationAlpha, Zero],
            SourceAtop => [DestinationAlpha, OneMinusSourceAlpha],
            DestinationOver => [OneMinusDestinationAlpha, One],
            DestinationIn => [Zero, SourceAlpha],
            DestinationOut | Clear => [Zero, OneMinusSourceAlpha],
            DestinationAtop => [OneMinusDestinationAlpha, SourceAlpha],
            Xor => [OneMinusDestinationAlpha, OneMinusSourceAlpha],
            Copy => [One, Zero],
            Lighter => [One, One],
            Multiply => [Destination, OneMinusSourceAlpha],
            Screen => [One, OneMinusSource],
        };
        let alpha = if matches!(operation, Multiply) { [One, OneMinusSourceAlpha] } else { color };
        Self { color, alpha, subtracts: false }
    }
}
