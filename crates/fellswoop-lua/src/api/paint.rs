//! Gradients and patterns.

use fellswoop_record::{Color, Gradient, Paint, Pattern};

use super::color::Ink;
use crate::binding::{Argument, Mistake, Object, Returned, Slot, Type};

class! {
    /// Colours that blend across a shape. It can be kept between frames.
    Gradient as Gradient, "gradient", [functions! { gradient: Gradient =>
        /// Adds a colour at an offset from 0 to 1. Two stops at one offset make a hard edge.
        fn add_color_stop(offset: f32, color: Color) {
            gradient.add_color_stop(offset, color);
        }
    }]
}

class! {
    /// An image laid out as a paint. It can be kept between frames.
    Pattern as Pattern, "pattern", [functions! { pattern: Pattern =>
        /// Places the image, before the canvas's own transform applies.
        fn set_transform(a: f32, b: f32, c: f32, d: f32, e: f32, f: f32) {
            pattern.set_transform(a, b, c, d, e, f);
        }
    }]
}

/// What `set_fill` and `set_stroke` take.
pub enum Style<'a> {
    Ink(Ink<'a>),
    Gradient(Object<Gradient>),
    Pattern(Object<Pattern>),
}

impl Style<'_> {
    #[inline(always)]
    pub fn with_paint(&self, set: impl FnOnce(Paint<'_>)) {
        match self {
            Self::Ink(ink) => set(Paint::Color(ink.source())),
            Self::Gradient(gradient) => set(Paint::Gradient(&gradient.borrow())),
            Self::Pattern(pattern) => set(Paint::Pattern(&pattern.borrow())),
        }
    }
}

impl<'a> Argument<'a> for Style<'a> {
    fn kind() -> String {
        [Ink::kind(), Gradient::kind(), Pattern::kind()].join("|")
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        let Some(table) = slot.filter(|slot| slot.kind() == Type::Table) else {
            return Ink::read(slot).map(Self::Ink);
        };
        (Object::find(table).map(Self::Gradient))
            .or_else(|| Object::find(table).map(Self::Pattern))
            .ok_or_else(|| Mistake::expected("a colour, a gradient or a pattern", slot))
    }
}
