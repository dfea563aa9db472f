//! Rectangles of whole pixels.

use kurbo::Rect;

/// Less of a pixel than this cannot show in eight bits.
pub(crate) const NEGLIGIBLE: f64 = 1.0 / 1024.0;

/// The pixels from `(x0, y0)` up to but not including `(x1, y1)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the type explains its fields")]
#[repr(C)]
pub struct Bounds {
    pub x0: u16,
    pub y0: u16,
    pub x1: u16,
    pub y1: u16,
}

impl Bounds {
    /// More than any target holds.
    pub const ALL: Self = Self::of_size(0x7fff, 0x7fff);

    /// All of a target.
    pub const fn of_size(width: u16, height: u16) -> Self {
        Self { x0: 0, y0: 0, x1: width, y1: height }
    }

    /// The width, which is 0 when empty.
    #[inline]
    pub fn width(self) -> usize {
        self.x1.saturating_sub(self.x0).into()
    }

    /// The height, which is 0 when empty.
    #[inline]
    pub fn height(self) -> usize {
        self.y1.saturating_sub(self.y0).into()
    }

    /// How many pixels there are.
    #[inline]
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        (self.x0 >= self.x1) | (self.y0 >= self.y1)
    }

    /// `None` if empty.
    #[inline]
    pub fn non_empty(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }

    /// Whether `other` lies wholly within.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.x0 <= other.x0 && self.y0 <= other.y0 && self.x1 >= other.x1 && self.y1 >= other.y1
    }

    /// The pixels that are in both.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.max(other.x0), self.y0.max(other.y0));
        Self { x0, y0, x1: self.x1.min(other.x1), y1: self.y1.min(other.y1) }
    }

    /// The smallest bounds round both, neither of which is empty.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.min(other.x0), self.y0.min(other.y0));
        Self { x0, y0, x1: self.x1.max(other.x1), y1: self.y1.max(other.y1) }
    }

    /// The part of these bounds between edges that may lie anywhere.
    #[inline]
    pub fn cut(self, [x0, y0, x1, y1]: [i32; 4]) -> Self {
        let x = |x: i32| x.max(self.x0.into()).min(self.x1.into()) as u16;
        let y = |y: i32| y.max(self.y0.into()).min(self.y1.into()) as u16;
        Self { x0: x(x0), y0: y(y0), x1: x(x1), y1: y(y1) }
    }

    /// Those of these pixels that `rect` touches.
    #[inline(always)]
    pub fn touched_by(self, rect: Rect) -> Self {
        self.rounded(rect, NEGLIGIBLE, 1.0 - NEGLIGIBLE)
    }

    /// Those of these pixels that `rect` covers wholly.
    #[inline(always)]
    pub fn covered_by(self, rect: Rect) -> Self {
        self.rounded(rect, 1.0 - NEGLIGIBLE, NEGLIGIBLE)
    }

    /// Adds `near` to the left and top edges and `far` to the others, and rounds them down.
    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn rounded(self, rect: Rect, near: f64, far: f64) -> Self {
        let x = |x: f64| round(x - 0.5, self.x0.into(), self.x1.into()) as u16;
        let y = |y: f64| round(y - 0.5, self.y0.into(), self.y1.into()) as u16;
        Self {
            x0: x(rect.x0 + near),
            y0: y(rect.y0 + near),
            x1: x(rect.x1 + far),
            y1: y(rect.y1 + far),
        }
    }

    /// The same area, as a rectangle.
    #[inline]
    pub fn to_rect(self) -> Rect {
        Rect::new(self.x0.into(), self.y0.into(), self.x1.into(), self.y1.into())
    }
}

/// The nearest integer from `low` to `high`, or `low` for NaN.
///
/// Adding 1.5 × 2⁵² leaves the integer in the low bits. A cast would take five times the
/// instructions, to saturate and to mind NaN again.
#[inline(always)]
pub(crate) fn round(value: f64, low: f64, high: f64) -> i32 {
    let value = if value > low { value } else { low };
    ((if value < high { value } else { high }) + 6_755_399_441_055_744.0).to_bits() as i32
}
