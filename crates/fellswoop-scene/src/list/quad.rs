//! A rectangle of a texture, placed on the target by any affine transform.

use fellswoop_record::Cell;
use kurbo::{Affine, Point, Rect, Vec2};

use super::{Bounds, bounds::NEGLIGIBLE, round};

/// How a picture's texels become pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    /// Bilinear, or nearest.
    pub smooth: bool,
    /// Anti-aliased edges, as for images. Otherwise the pixels whose centres are inside are
    /// covered, as for sprites, so that neighbours meet without a seam.
    pub soft_edges: bool,
}

/// A placed rectangle of a texture.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// The texture.
    pub texture: u32,
    /// The texels that may be read. It is not empty.
    pub cell: Cell,
    /// What is shown, measured from the cell's top left.
    pub source: Rect,
    /// From the target's pixels to the coordinates of `source`.
    pub to_source: Affine,
    /// How it is sampled.
    pub sampling: Sampling,
}

impl Quad {
    /// Edges and nearest texels are decided this far off a pixel's centre. Round numbers put
    /// centres exactly on edges all the time, and two neighbours could round such a tie
    /// differently. The step outweighs their rounding, and is in a direction that no likely edge
    /// has.
    pub const NUDGE: Vec2 = Vec2::new(0.000_977, 0.000_604);

    /// `None` if the transform flattens the picture, or is not finite.
    #[cfg_attr(not(small), inline(always))]
    pub fn new(
        texture: u32,
        cell: Cell,
        source: Rect,
        to_target: Affine,
        sampling: Sampling,
    ) -> Option<Self> {
        let to_source = to_target.inverse();
        to_source.is_finite().then_some(Self { texture, cell, source, to_source, sampling })
    }

    /// The pixels of `view` that a rectangle can change once it is transformed.
    #[cfg_attr(not(small), inline(always))]
    pub fn bounds(source: Rect, to_target: Affine, sampling: Sampling, view: Bounds) -> Bounds {
        let [a, b, c, d, ..] = to_target.as_coeffs();
        let origin = to_target * source.origin();
        let (across, down) = (Vec2::new(a, b) * source.width(), Vec2::new(c, d) * source.height());
        // Measured from a corner, a near edge stays exact however far away the other one is.
        let low = |value: f64| if value < 0.0 { value } else { 0.0 };
        let high = |value: f64| if value > 0.0 { value } else { 0.0 };
        let rect = Rect::new(
            origin.x + (low(across.x) + low(down.x)),
            origin.y + (low(across.y) + low(down.y)),
            origin.x + (high(across.x) + high(down.x)),
            origin.y + (high(across.y) + high(down.y)),
        );
        if sampling.soft_edges {
            return view.touched_by(rect);
        }
        view.rounded(rect - Self::NUDGE, 0.5, 0.5)
    }

    /// The pixel where a picture starts, if its top left is at `origin`, unscaled, and each pixel
    /// takes exactly one texel.
    #[cfg_attr(not(small), inline(always))]
    pub fn snap(origin: Point, sampling: Sampling) -> Option<[i32; 2]> {
        /// Nothing further off than this can be seen.
        const FAR: f64 = 1e6;
        let [x, y] =
            [origin.x - Self::NUDGE.x, origin.y - Self::NUDGE.y].map(|at| round(at, -FAR, FAR));
        let is_whole = || {
            (origin.x - f64::from(x)).abs() < NEGLIGIBLE
                && (origin.y - f64::from(y)).abs() < NEGLIGIBLE
        };
        (!(sampling.smooth | sampling.soft_edges) || is_whole()).then_some([x, y])
    }

    /// How many pixels one unit of the source's x, and of its y, spans across its own edges.
    #[inline(always)]
    pub fn pixels_per_texel(&self) -> Vec2 {
        let [a, b, c, d, ..] = self.to_source.as_coeffs();
        Vec2::new(Vec2::new(a, c).length().recip(), Vec2::new(b, d).length().recip())
    }

    /// Which pixels of each row the quad covers or, with soft edges, touches.
    #[inline(always)]
    pub fn row_spans(&self) -> RowSpans {
        let [a, b, c, d, ..] = self.to_source.as_coeffs();
        let first = self.to_source * (Point::new(0.5, 0.5) + Self::NUDGE);
        let mut source = self.source;
        if self.sampling.soft_edges {
            source = source.inflate((a.abs() + c.abs()) / 2.0, (b.abs() + d.abs()) / 2.0);
        }
        let band = |per_x: f64, per_y: f64, first: f64, low: f64, high: f64| {
            // Edges that run along the rows are the bounds' to decide.
            if per_x.abs() <= per_y.abs() * 1e-12 {
                return [f64::NEG_INFINITY, f64::INFINITY, 0.0];
            }
            let step = per_x.recip();
            let (enter, leave) = if per_x > 0.0 { (low, high) } else { (high, low) };
            [(enter - first) * step, (leave - first) * step, -per_y * step]
        };
        RowSpans([
            band(a, c, first.x, source.x0, source.x1),
            band(b, d, first.y, source.y0, source.y1),
        ])
    }
}

/// A quad is where two bands cross. Each has the x at which row 0 enters it and leaves it, and how
/// those move from row to row.
#[derive(Clone, Copy, Debug)]
pub struct RowSpans([[f64; 3]; 2]);

impl RowSpans {
    /// The first pixel of a row within the quad's `bounds`, and the one after the last. Where the
    /// row has none, they may be in either order.
    #[inline(always)]
    pub fn at(&self, y: u16, bounds: Bounds) -> [u16; 2] {
        let [[u_enter, u_leave, u_slope], [v_enter, v_leave, v_slope]] = self.0;
        let (u, v) = (u_slope * f64::from(y), v_slope * f64::from(y));
        let enter = if u_enter + u > v_enter + v { u_enter + u } else { v_enter + v };
        let leave = if u_leave + u < v_leave + v { u_leave + u } else { v_leave + v };
        let pixel = |x: f64| round(x + 0.5, bounds.x0.into(), bounds.x1.into()) as u16;
        [pixel(enter), pixel(leave)]
    }
}

/// How many texels should become one, on each axis, under a transform from pixels to texels.
/// `None` if a bilinear sample sees them all.
#[inline(always)]
pub fn reduction(to_source: &Affine) -> Option<[u32; 2]> {
    /// The square of two texels to a pixel, and a little for rounding.
    const SEEN: f64 = 4.004;
    let [a, b, c, d, ..] = to_source.as_coeffs();
    let squares = [a * a + c * c, b * b + d * d];
    let factor = |square: f64| match square > SEEN {
        true => ((square.sqrt() / 1.5).ceil() as u32).min(1 << 30).next_power_of_two(),
        false => 1,
    };
    (squares[0] > SEEN || squares[1] > SEEN).then(|| squares.map(factor))
}

/// Whether a transform keeps edges along the rows and columns.
#[inline(always)]
pub fn is_upright(transform: &Affine) -> bool {
    matches!(transform.as_coeffs(), [_, 0.0, 0.0, ..] | [0.0, _, _, 0.0, ..])
}

/// Whether a transform only moves things, to within what the largest target could show.
#[inline]
pub(crate) fn is_translation(transform: &Affine) -> bool {
    let [a, b, c, d, ..] = transform.as_coeffs();
    (a - 1.0).abs() + b.abs() + c.abs() + (d - 1.0).abs() < 1e-7
}

/// The sine and cosine, exact at the quarter turns that an `f32` can only come close to.
#[inline]
pub(crate) fn sin_cos(angle: f32) -> (f64, f64) {
    let (sin, cos) = f64::from(angle).sin_cos();
    match (sin.abs() < 1e-6, cos.abs() < 1e-6) {
        (true, _) => (0.0, cos.signum()),
        (_, true) => (sin.signum(), 0.0),
        _ => (sin, cos),
    }
}
