//! Coverage masks of small glyphs, by size, angle and quarter-pixel position.

use fearless_simd::{Level, dispatch, prelude::*};
use fellswoop_record::path::Geometry;
use fellswoop_text::GlyphKey;
use foldhash::HashMap;
use kurbo::{Affine, Point};

use crate::{
    list::{Bounds, DisplayList, round},
    outline::Outliner,
    raster::{CoverageSink, Rasterizer, Rule, WINDOW_HEIGHT, WINDOW_WIDTH, store_bytes},
};

/// Larger text is drawn as paths: its masks would be slow to make and rarely used twice.
const LARGEST_EM: f64 = 96.0;
/// Past this many bytes the cache starts again at the next frame. Past twice as many, the rest of
/// this frame's new glyphs are drawn as paths.
const MOST_BYTES: usize = 8 << 20;
/// What the tables take for each mask and each strike.
const ENTRY_BYTES: usize = 48;
/// Matrices are rounded to this many steps a pixel for each em, so that nearly equal ones share.
const MATRIX_STEPS: f64 = 64.0;

/// A size and an angle.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    matrix: [i16; 4],
    number: u32,
}

/// A mask, and the pixel of its top left: from the glyph's origin in the cache, and on the target
/// once it is placed.
#[derive(Clone, Copy)]
pub(super) struct Mask {
    first: u32,
    corner: [i32; 2],
    size: [u16; 2],
}

impl Mask {
    pub(super) fn edges(&self) -> [i32; 4] {
        let ([x, y], [width, height]) = (self.corner, self.size.map(i32::from));
        [x, y, x + width, y + height]
    }

    pub(super) fn stride(&self) -> u32 {
        self.size[0].into()
    }

    /// The byte at the top left of `bounds`, if they lie within the mask.
    pub(super) fn index_of(&self, bounds: Bounds) -> u32 {
        let [x, y] = [i32::from(bounds.x0) - self.corner[0], i32::from(bounds.y0) - self.corner[1]];
        self.first.wrapping_add_signed(y.wrapping_mul(self.size[0].into()).wrapping_add(x))
    }
}

#[derive(Default)]
pub(super) struct Masks {
    strikes: HashMap<[i16; 4], u32>,
    /// By strike, position within the pixel and glyph. `None` where a glyph is too large.
    masks: HashMap<u64, Option<Mask>>,
    outliner: Outliner,
    rasterizer: Option<Box<Rasterizer>>,
}

impl Masks {
    fn bytes(&self, coverage: &[u8]) -> usize {
        coverage.len() + (self.masks.len() + self.strikes.len()) * ENTRY_BYTES
    }

    pub(super) fn trim(&mut self, list: &mut DisplayList) {
        if self.bytes(&list.masks) > MOST_BYTES {
            self.strikes.clear();
            self.masks.clear();
            list.masks.clear();
            list.mask_generation += 1;
        }
    }

    /// `None` if text under this transform from ems is too large for masks.
    pub(super) fn strike(&mut self, transform: &Affine) -> Option<Strike> {
        let [a, b, c, d, ..] = transform.as_coeffs();
        [a, b, c, d].iter().all(|x| x.abs() <= LARGEST_EM).then(|| {
            let matrix = [a, b, c, d].map(|x| (x * MATRIX_STEPS + 0.5_f64.copysign(x)) as i16);
            let next = self.strikes.len() as u32;
            Strike { matrix, number: *self.strikes.entry(matrix).or_insert(next) }
        })
    }

    /// The mask of a glyph whose origin is at `at`, or `None` if it is to be drawn as a path.
    #[inline]
    pub(super) fn place<'a>(
        &mut self,
        strike: Strike,
        glyph: GlyphKey,
        at: Point,
        outline: impl FnOnce() -> &'a Geometry,
        coverage: &mut Vec<u8>,
    ) -> Option<Mask> {
        /// Nothing further off than this many quarter pixels can be seen.
        const FAR: f64 = 1e7;
        let [x, y] = [at.x, at.y].map(|at| round(at * 4.0, -FAR, FAR));
        let quarters = ((y & 3) << 2 | x & 3) as u64;
        let key = u64::from(strike.number) << 36 | quarters << 32 | u64::from(glyph.to_bits());
        let mask = match self.masks.get(&key) {
            Some(&mask) => mask?,
            None if self.bytes(coverage) > 2 * MOST_BYTES => return None,
            None => {
                let [a, b, c, d] = strike.matrix.map(|x| f64::from(x) / MATRIX_STEPS);
                let transform =
                    Affine::new([a, b, c, d, f64::from(x & 3) / 4.0, f64::from(y & 3) / 4.0]);
                let mask = self.rasterize(outline(), transform, coverage);
                *self.masks.entry(key).or_insert(mask).as_ref()?
            }
        };
        Some(Mask { corner: [mask.corner[0] + (x >> 2), mask.corner[1] + (y >> 2)], ..mask })
    }

    #[cold]
    fn rasterize(
        &mut self,
        outline: &Geometry,
        transform: Affine,
        coverage: &mut Vec<u8>,
    ) -> Option<Mask> {
        let extent =
            transform.transform_rect_bbox(outline.segments().bounds().unwrap_or_default()).expand();
        let corner = extent.origin().to_vec2();
        if extent.size().max_side() > WINDOW_WIDTH as f64 || corner.length() > 4096.0 {
            return None;
        }
        let area = Bounds::of_size(extent.width() as u16, extent.height() as u16);
        let first = coverage.len().saturating_sub(DisplayList::MASK_PADDING);
        coverage.resize(first + area.area() + DisplayList::MASK_PADDING, 0);

        self.outliner.polygons.clear();
        let id = self.outliner.fill(
            outline.segments(),
            transform.then_translate(-corner),
            area.to_rect(),
        );
        let (outline, rasterizer) = (
            self.outliner.polygons.outline(&id),
            self.rasterizer.get_or_insert_with(Rasterizer::new),
        );
        for y0 in (0..area.y1).step_by(WINDOW_HEIGHT) {
            let window = Bounds { y0, y1: area.y1.min(y0 + WINDOW_HEIGHT as u16), ..area };
            let sink = &mut Bytes {
                rows: &mut coverage[first + usize::from(y0) * area.width()..],
                width: area.width(),
            };
            let (level, rule) = (Level::new(), Rule::NonZero);
            dispatch!(level, simd => rasterizer.fill(simd, outline, rule, window, sink));
        }
        Some(Mask {
            first: first as u32,
            corner: [corner.x as i32, corner.y as i32],
            size: [area.x1, area.y1],
        })
    }
}

struct Bytes<'a> {
    rows: &'a mut [u8],
    width: usize,
}

impl<S: Simd> CoverageSink<S> for Bytes<'_> {
    #[inline(always)]
    fn row(&mut self, x: usize, y: usize, coverage: S::i32s) {
        let row = &mut self.rows[y * self.width..][..self.width];
        store_bytes::<S>(coverage, row.get_mut(x..).unwrap_or_default());
    }
}
