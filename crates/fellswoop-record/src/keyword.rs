//! Canvas 2D's keywords as enums. A call that takes one also takes its string.

macro_rules! keywords {
    ($(
        $(#[$doc:meta])*
        $name:ident { $default:ident = $default_text:literal $(, $variant:ident = $text:literal)* }
    )*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            #[doc = concat!("`\"", $default_text, "\"`")]
            #[default]
            $default,
            $(#[doc = concat!("`\"", $text, "\"`")] $variant,)*
        }

        impl $name {
            /// Every value, the default first.
            pub const ALL: &[Self] = &[Self::$default $(, Self::$variant)*];

            /// The value that Canvas spells this way. Letter case counts, as it does there.
            pub fn parse(keyword: &[u8]) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.as_ref().as_bytes() == keyword)
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                match self {
                    Self::$default => $default_text,
                    $(Self::$variant => $text,)*
                }
            }
        }
    )*};
}

keywords! {
    /// How an open stroke ends.
    LineCap { Butt = "butt", Round = "round", Square = "square" }

    /// How a stroke turns a corner.
    LineJoin { Miter = "miter", Round = "round", Bevel = "bevel" }

    /// Which points are inside a path.
    FillRule { NonZero = "nonzero", EvenOdd = "evenodd" }

    /// Which part of a line of text lies at its `x`.
    TextAlign { Start = "start", End = "end", Left = "left", Right = "right", Center = "center" }

    /// Which baseline of a line of text lies at its `y`.
    TextBaseline {
        Alphabetic = "alphabetic", Top = "top", Hanging = "hanging", Middle = "middle",
        Ideographic = "ideographic", Bottom = "bottom"
    }

    /// The directions in which a pattern repeats.
    Repetition {
        Repeat = "repeat", RepeatX = "repeat-x", RepeatY = "repeat-y", NoRepeat = "no-repeat"
    }

    /// How what is drawn combines with what is there.
    CompositeOperation {
        SourceOver = "source-over", SourceIn = "source-in", SourceOut = "source-out",
        SourceAtop = "source-atop", DestinationOver = "destination-over",
        DestinationIn = "destination-in", DestinationOut = "destination-out",
        DestinationAtop = "destination-atop", Xor = "xor", Copy = "copy", Clear = "clear",
        Lighter = "lighter", Multiply = "multiply", Screen = "screen"
    }
}

impl CompositeOperation {
    /// Whether the target becomes transparent wherever the source is, within the clip.
    #[inline]
    pub fn clears_beyond_source(self) -> bool {
        use CompositeOperation::*;
        matches!(self, Copy | SourceIn | SourceOut | DestinationIn | DestinationAtop)
    }
}
