//! What was drawn, and the ways to say what it should be. Tolerances are in levels of 255.

use std::f64::consts::SQRT_2;

use fellswoop::{Color, Image};
use kurbo::{Point, Vec2};

use super::{is_gpu, is_partial, is_player, samples::color_of};

/// A premultiplied colour, from 0 to 1.
pub type Rgba = [f64; 4];

/// Two or three roundings to eight bits: of the colour, of its coverage, and of the blend.
pub const ROUNDING: f64 = 1.5;
/// A curve's chords may stray by 1/40 pixel, along the √2 of a pixel's diagonal.
pub const FLATTENING: f64 = ROUNDING + 255.0 * SQRT_2 / 40.0;
/// How far ½ + a pixel's depth within a straight edge can be from its area: (√½ − ½)², at 45°.
pub const RAMP: f64 = 255.0 * 0.043;

pub fn premultiplied(Color { r, g, b, a }: Color) -> Rgba {
    [r, g, b, 255].map(|channel| f64::from(channel) * f64::from(a) / (255.0 * 255.0))
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    bytes: Vec<u8>,
}

impl Picture {
    pub fn from_bytes(width: u32, height: u32, premultiplied: &[u8]) -> Self {
        Self { width, height, bytes: premultiplied.to_vec() }
    }

    pub fn from_image(image: &Image) -> Self {
        let pixels = image.pixels().unwrap().iter().flat_map(|&color| levels(premultiplied(color)));
        Self {
            width: image.width(),
            height: image.height(),
            bytes: pixels.map(|level| level.round() as u8).collect(),
        }
    }

    /// With straight alpha.
    pub fn color(&self, x: u32, y: u32) -> Color {
        straight(self.at(x, y))
    }

    pub fn at(&self, x: u32, y: u32) -> Rgba {
        assert!(x < self.width && y < self.height);
        self.bytes.as_chunks().0[(y * self.width + x) as usize].map(|byte| f64::from(byte) / 255.0)
    }

    pub fn alpha(&self, x: u32, y: u32) -> f64 {
        self.at(x, y)[3]
    }

    pub fn pixels(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The area that is covered, in pixels.
    pub fn ink(&self) -> f64 {
        self.pixels().map(|(x, y)| self.alpha(x, y)).sum()
    }

    /// The left, top, right and bottom edges of all that is not transparent.
    pub fn ink_bounds(&self) -> [u32; 4] {
        let inked = self.pixels().filter(|&(x, y)| self.alpha(x, y) > 0.0);
        inked.fold([self.width, self.height, 0, 0], |[x0, y0, x1, y1], (x, y)| {
            [x0.min(x), y0.min(y), x1.max(x + 1), y1.max(y + 1)]
        })
    }

    /// How many pixels differ by over `tolerance`.
    pub fn count_unlike(&self, other: &Self, tolerance: f64) -> usize {
        self.pixels().filter(|&(x, y)| distance(self.at(x, y), other.at(x, y)) > tolerance).count()
    }

    #[track_caller]
    pub fn assert_same(&self, other: &Self) {
        if self != other {
            self.assert_close(other, 0.0);
        }
    }

    #[track_caller]
    pub fn assert_close(&self, other: &Self, tolerance: f64) {
        assert_eq!((self.width, self.height), (other.width, other.height));
        self.assert_each(tolerance, |x, y| other.at(x, y));
    }

    #[track_caller]
    pub fn assert_blank(&self) {
        self.assert_rects(&[]);
    }

    #[track_caller]
    pub fn assert_pixel(&self, x: u32, y: u32, expected: Color) {
        let actual = self.at(x, y);
        let is_close = distance(actual, premultiplied(expected)) <= ROUNDING;
        assert!(is_close, "({x}, {y}) is {:.0?}, not {expected:?}", levels(actual));
    }

    /// Each `[x, y, width, height]` has its colour, in place of those before. The rest is clear.
    #[track_caller]
    pub fn assert_rects(&self, rects: &[([u32; 4], Color)]) {
        self.assert_each(0.5, |x, y| {
            let top = rects.iter().rfind(|&&([left, top, width, height], _)| {
                (left..left + width).contains(&x) && (top..top + height).contains(&y)
            });
            top.map_or([0.0; 4], |&(_, color)| premultiplied(color))
        });
    }

    /// The picture is a grid of plain blocks: rows of [`color_of`]'s letters, between spaces.
    #[track_caller]
    pub fn assert_blocks(&self, art: &str) {
        let rows: Vec<_> = art.split(' ').map(str::as_bytes).collect();
        self.assert_each(0.0, |x, y| {
            let row = rows[y as usize * rows.len() / self.height as usize];
            premultiplied(color_of(row[x as usize * row.len() / self.width as usize]))
        });
    }

    /// The picture is black, and each pixel is covered by this much.
    #[track_caller]
    pub fn assert_coverage(&self, tolerance: f64, coverage: impl Fn(u32, u32) -> f64) {
        let expected = |x, y| [0.0, 0.0, 0.0, coverage(x, y)];
        self.assert_edged(tolerance, expected, |x, y| is_partial(coverage(x, y)));
    }

    /// Each pixel has the colour at its centre.
    #[track_caller]
    pub fn assert_sampled(&self, tolerance: f64, color_at: impl Fn(Point) -> Rgba) {
        self.assert_each(tolerance, |x, y| self.best_sample(x, y, tolerance, &color_at));
    }

    /// A renderer must settle a centre that is on an edge somehow, so the colour 1/500 pixel away
    /// will also do. A GPU rounds each corner to 1/256 pixel, and again where it clips, which can
    /// move a turned edge by √2/256. The browser steps along a row in fixed point, and drifts.
    pub(super) fn best_sample(
        &self,
        x: u32,
        y: u32,
        tolerance: f64,
        color_at: impl Fn(Point) -> Rgba,
    ) -> Rgba {
        let reaches: &[f64] = if is_gpu() {
            &[0.002, 0.004, SQRT_2 / 256.0]
        } else if is_player() {
            &[0.002, 0.004, 1.0 / 128.0]
        } else {
            &[0.002]
        };
        let center = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let around = reaches.iter().flat_map(|&reach| {
            (0..16).map(move |step| Vec2::from_angle(0.4 * f64::from(step)) * reach)
        });
        let mut colors = [Vec2::ZERO].into_iter().chain(around).map(|by| color_at(center + by));
        let close = colors.find(|&color| distance(color, self.at(x, y)) <= tolerance + 1e-9);
        close.unwrap_or_else(|| color_at(center))
    }

    /// On failure, saves the actual picture above the expected one.
    #[track_caller]
    pub fn assert_each(&self, tolerance: f64, expected: impl Fn(u32, u32) -> Rgba) {
        let errors = self.pixels().map(|(x, y)| (distance(self.at(x, y), expected(x, y)), x, y));
        let wrong: Vec<_> = errors.filter(|&(error, ..)| error > tolerance + 1e-9).collect();
        let Some(&(error, x, y)) = wrong.iter().max_by(|a, b| a.0.total_cmp(&b.0)) else { return };

        let actual = self.pixels().map(|(x, y)| self.at(x, y));
        let both = actual.chain(self.pixels().map(|(x, y)| expected(x, y))).map(straight);
        let test = std::thread::current().name().unwrap_or("test").replace("::", "-");
        let path = format!("{}/{test}.png", env!("CARGO_TARGET_TMPDIR"));
        let image = Image::from_pixels(self.width, self.height * 2, both.collect()).unwrap();
        if cfg!(not(target_family = "wasm")) {
            fellswoop::save_png(&image, &path).unwrap();
        }
        panic!(
            "{} pixels are off by over {tolerance:.1}. The worst, by {error:.1}, is ({x}, {y}): \
             {:.0?} for {:.1?}. See {path}",
            wrong.len(),
            levels(self.at(x, y)),
            levels(expected(x, y)),
        );
    }
}

fn straight(color: Rgba) -> Color {
    let [r, g, b, _] =
        levels(color.map(|channel| channel / color[3])).map(|level| level.round() as u8);
    Color::rgba(r, g, b, (color[3] * 255.0).round() as u8)
}

fn levels(color: Rgba) -> [f64; 4] {
    color.map(|channel| channel * 255.0)
}

fn distance(a: Rgba, b: Rgba) -> f64 {
    assert!(b.iter().all(|channel| channel.is_finite()), "the expected colour is {b:?}");
    a.iter().zip(b).map(|(a, b)| (a - b).abs() * 255.0).fold(0.0, f64::max)
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
