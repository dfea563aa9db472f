//! The moving points that most scenes are drawn around.

use super::{HEIGHT, WIDTH};

/// A linear congruential generator, simple enough to give the same scene in any language.
pub struct Random(pub u32);

impl Random {
    /// A number in `[0, 1)`. Its 24 bits are exact in an `f32`.
    #[expect(clippy::should_implement_trait, reason = "it never ends")]
    pub fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}

#[derive(Clone, Copy)]
pub struct Body {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    /// A fixed number in `[0, 1)`, from which scenes take sizes, angles and opacities.
    pub u: f32,
}

impl Body {
    pub(crate) fn new(random: &mut Random) -> Self {
        Self {
            x: random.next() * f32::from(WIDTH),
            y: random.next() * f32::from(HEIGHT),
            vx: random.next() * 4.0 - 2.0,
            vy: random.next() * 4.0 - 2.0,
            u: random.next(),
        }
    }

    pub(crate) fn advance(&mut self) {
        self.x = wrap(self.x + self.vx, WIDTH.into());
        self.y = wrap(self.y + self.vy, HEIGHT.into());
    }
}

/// Brings a position that is less than one `length` out back into `[0, length)`.
fn wrap(position: f32, length: f32) -> f32 {
    // Both steps can apply, as a tiny negative number plus `length` rounds to `length`.
    let position = if position < 0.0 { position + length } else { position };
    if position >= length { position - length } else { position }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_number_from_seed_1() {
        assert_eq!(Random(1).next(), 3_967_065.0 / 16_777_216.0);
    }

    #[test]
    fn wrapping_never_reaches_the_far_edge() {
        assert_eq!([-1.0, -1e-9, 720.0, 721.0].map(|y| wrap(y, 720.0)), [719.0, 0.0, 0.0, 1.0]);
    }
}
