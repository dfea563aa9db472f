//! The styles that are too large for a state to hold: gradients, patterns, dash lists and palettes.

use std::ops::{Index, IndexMut, Range};

use fellswoop_record::{Color, GradientShape, Image, Repetition, wire::Array};
use kurbo::{Affine, Point, Vec2};

use super::{palettes::PaletteSet, state::State};
use crate::{
    Fault,
    list::{Ramp, Shader, Source, Stop, extend},
};

/// What fills or strokes are painted with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    Color(Color),
    Gradient(Slot),
    Pattern(Slot),
}

/// A place in a [`Pool`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot(u32);

/// Values that states point to. Those that no state reaches after a frame are used again, with
/// their memory, so a gradient made in every frame allocates only in the first.
#[derive(Debug, Default)]
pub(super) struct Pool<T> {
    values: Vec<T>,
    is_reached: Vec<bool>,
    free: Vec<Slot>,
    has_taken: bool,
}

impl<T: Default> Pool<T> {
    /// A slot that still holds whatever it last did.
    pub(super) fn take(&mut self) -> Slot {
        self.has_taken = true;
        self.free.pop().unwrap_or_else(|| {
            self.values.push(T::default());
            self.is_reached.push(false);
            Slot(self.values.len() as u32 - 1)
        })
    }

    fn reach(&mut self, slot: Slot) {
        self.is_reached[slot.0 as usize] = true;
    }

    fn free_unreached(&mut self, release: impl Fn(&mut T)) {
        self.has_taken = false;
        self.free.clear();
        for (index, (value, is_reached)) in
            self.values.iter_mut().zip(&mut self.is_reached).enumerate().rev()
        {
            if !std::mem::take(is_reached) {
                release(value);
                self.free.push(Slot(index as u32));
            }
        }
    }
}

impl<T> Index<Slot> for Pool<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.values[slot.0 as usize]
    }
}

impl<T> IndexMut<Slot> for Pool<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.values[slot.0 as usize]
    }
}

#[derive(Debug)]
pub(super) struct Gradient {
    pub shape: GradientShape,
    /// In the order that they were added, until the gradient is drawn.
    pub stops: Vec<Stop>,
    /// The frame that last drew it, and where its stops are in that frame's list.
    lowered: Option<(u64, Range<usize>)>,
}

impl Default for Gradient {
    fn default() -> Self {
        let shape = GradientShape::Conic { angle: 0.0, x: 0.0, y: 0.0 };
        Self { shape, stops: Vec::new(), lowered: None }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub image: Image,
    pub repetition: Repetition,
    pub transform: [f32; 6],
}

#[derive(Debug, Default)]
pub(super) struct Styles {
    pub gradients: Pool<Gradient>,
    pub patterns: Pool<Option<Pattern>>,
    pub dashes: Pool<Vec<f32>>,
    pub palettes: Pool<PaletteSet>,
}

impl Styles {
    pub(super) fn add_gradient(&mut self, shape: GradientShape) -> Slot {
        let slot = self.gradients.take();
        let gradient = &mut self.gradients[slot];
        (gradient.shape, gradient.lowered) = (shape, None);
        gradient.stops.clear();
        slot
    }

    pub(super) fn add_pattern(&mut self, pattern: Pattern) -> Slot {
        let slot = self.patterns.take();
        self.patterns[slot] = Some(pattern);
        slot
    }

    /// `None` for a list that leaves strokes solid.
    pub(super) fn add_dashes(&mut self, lengths: Array<'_, f32>) -> Option<Slot> {
        lengths.iter().any(|length| length > 0.0).then(|| {
            let slot = self.dashes.take();
            let dashes = &mut self.dashes[slot];
            dashes.clear();
            dashes.extend(lengths.iter());
            if dashes.len() % 2 == 1 {
                dashes.extend_from_within(..);
            }
            slot
        })
    }

    /// Frees whatever neither a state nor a gradient's number holds.
    pub(super) fn sweep<'a>(
        &mut self,
        states: impl Iterator<Item = &'a State>,
        numbered: impl Iterator<Item = &'a Slot>,
    ) {
        if !(self.gradients.has_taken
            || self.patterns.has_taken
            || self.dashes.has_taken
            || self.palettes.has_taken)
        {
            return;
        }
        numbered.for_each(|&slot| self.gradients.reach(slot));
        for state in states {
            state.dashes.into_iter().for_each(|slot| self.dashes.reach(slot));
            state.palettes.into_iter().for_each(|slot| self.palettes.reach(slot));
            for style in [state.fill, state.stroke] {
                match style {
                    Style::Color(_) => {}
                    Style::Gradient(slot) => self.gradients.reach(slot),
                    Style::Pattern(slot) => self.patterns.reach(slot),
                }
            }
        }
        self.gradients.free_unreached(|_| {});
        self.patterns.free_unreached(|pattern| *pattern = None);
        self.dashes.free_unreached(|_| {});
        self.palettes.free_unreached(|_| {});
    }
}

impl Gradient {
    pub(super) fn add_stop(&mut self, offset: f32, color: Color) -> Result<(), Fault> {
        if !(0.0..=1.0).contains(&offset) {
            return Err(Fault::OutOfRange("a stop's offset must be from 0 to 1"));
        }
        self.stops.push(Stop { offset: offset + 0.0, color });
        self.lowered = None;
        Ok(())
    }

    /// `None` for a gradient that paints nothing.
    pub(super) fn lower(
        &mut self,
        user: &Affine,
        frame: u64,
        stops: &mut Vec<Stop>,
    ) -> Option<Shader> {
        let (ramp, from_ramp) = self.ramp().filter(|_| !self.stops.is_empty())?;
        let range = match &self.lowered {
            Some((lowered_in, range)) if *lowered_in == frame => range.clone(),
            _ => {
                self.stops.sort_by(|a, b| a.offset.total_cmp(&b.offset));
                extend(stops, self.stops.iter().copied())
            }
        };
        self.lowered = Some((frame, range.clone()));
        Some(Shader {
            to_source: (*user * from_ramp).inverse(),
            source: Source::Gradient { ramp, stops: range },
        })
    }

    /// The ramp, and the transform from its coordinates to the user's.
    fn ramp(&self) -> Option<(Ramp, Affine)> {
        let point = |x: f32, y: f32| Point::new(x.into(), y.into());
        let frame = |origin: Point, x: Vec2| Affine::new([x.x, x.y, -x.y, x.x, origin.x, origin.y]);
        match self.shape {
            GradientShape::Linear { x0, y0, x1, y1 } => {
                let along = point(x1, y1) - point(x0, y0);
                (along != Vec2::ZERO).then(|| (Ramp::Linear, frame(point(x0, y0), along)))
            }
            GradientShape::Radial { x0, y0, r0, x1, y1, r1 } => {
                let (along, growth) =
                    (point(x1, y1) - point(x0, y0), f64::from(r1) - f64::from(r0));
                // In units of the gradient's own size, an `f32` is enough at any scale.
                let unit = along.length().max(growth.abs());
                let [travel, radius, growth] =
                    [along.length(), r0.into(), growth].map(|x| (x / unit) as f32);
                let axis = Vec2::from_angle(along.angle()) * unit;
                (unit > 0.0)
                    .then(|| (Ramp::Radial { travel, radius, growth }, frame(point(x0, y0), axis)))
            }
            GradientShape::Conic { angle, x, y } => {
                Some((Ramp::Conic, frame(point(x, y), Vec2::from_angle(angle.into()))))
            }
        }
    }
}
