//! Records that read the atlas.

use fellswoop_record::{Cell, Color};
use fellswoop_scene::list::{Bounds, Palettes, Pixel, Quad, Sampling, is_upright, reduction};
use kurbo::{Affine, Point, Rect, Vec2};

use super::stream::{Stream, floats, matrix, pair, words};
use crate::{shader::*, store::Picture};

/// A turned quad that spans more pixels than this is cut to its bounds before it is rasterised.
const HUGE: f64 = 8192.0;

/// Where the shader finds a picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// Or the address of its pieces, with [`IN_PIECES`], or of its palettes, with [`IN_PALETTE`].
    pub page: u32,
    /// What the shader needs to read it.
    pub flags: u32,
    /// Where its texel (0, 0) is there.
    pub corner: [i32; 2],
    pub size: [i32; 2],
}

impl Place {
    /// The same picture through another of its palettes. Any but an indexed one has only number 0.
    #[inline(always)]
    pub(super) fn in_palette(self, number: u8) -> Self {
        Self { page: self.page + u32::from(number), ..self }
    }

    /// The same page, with texel (0, 0) further on.
    #[inline(always)]
    pub(super) fn shifted(self, [x, y]: [i32; 2]) -> Self {
        Self { corner: [self.corner[0] + x, self.corner[1] + y], ..self }
    }
}

pub(super) fn sampling_flags(smooth: bool, to_source: &Affine) -> u32 {
    match smooth {
        true if reduction(to_source).is_some() => SMOOTH | REDUCED,
        true => SMOOTH,
        false => 0,
    }
}

impl Stream {
    /// `None` if the picture has no pixels.
    pub(super) fn place(&mut self, picture: &Picture) -> Option<Place> {
        let size = picture.size.map(|side| side as i32);
        if let [only] = picture.pieces[..] {
            let [x, y, page] = only.origin;
            return Some(Place { page, flags: 0, corner: [x as i32, y as i32], size });
        }
        // After the number in a row, how to get from the picture to the atlas in each piece.
        let columns = picture.pieces.last()?.start[0] / PIECE_STEP + 1;
        let pieces = picture.pieces.iter().map(|piece| {
            let ([x, y, page], [left, top]) =
                (piece.origin.map(f64::from), piece.start.map(f64::from));
            floats([x - left, y - top, page, 0.0])
        });
        let address = self.details([[columns, 0, 0, 0]].into_iter().chain(pieces));
        Some(Place { page: IN_PIECES | address, flags: PIECES, corner: [0, 0], size })
    }

    /// Adds the colours of every palette, four to a texel. They must be the frame's first details.
    pub(super) fn colors(&mut self, colors: &[Color]) {
        debug_assert!(self.packet.details.is_empty());
        let texel = |four: &[Color]| {
            std::array::from_fn(|i| four.get(i).map_or(0, |&color| Pixel::new(color).0))
        };
        self.details(colors.chunks(4).map(texel));
    }

    /// The place of some indices, as they show through the first of some palettes.
    pub(super) fn through(&mut self, indices: Place, palettes: Palettes) -> Place {
        let each = (0..palettes.count()).map(|number| {
            let colors = palettes.range(number);
            [indices.page, colors.start as u32, colors.len() as u32, 0]
        });
        Place { page: IN_PALETTE | self.details(each), flags: indices.flags | INDEXED, ..indices }
    }

    /// Draws texels unchanged. The picture's (0, 0) would lie at `origin`.
    #[inline(always)]
    pub(super) fn blit(&mut self, place: Place, origin: [i32; 2], bounds: Bounds, color: Pixel) {
        let first = [i32::from(bounds.x0) - origin[0], i32::from(bounds.y0) - origin[1]];
        if place.page >= (1 << KIND_SHIFT) / (PAGE * PAGE) {
            return self.far_blit(place, first, bounds, color);
        }
        let [x, y] = place.shifted(first).corner.map(|at| at as u32);
        self.push(words(bounds), color, BLIT, (place.page * PAGE + y) * PAGE + x);
    }

    /// For a place that does not fit in a tag.
    #[cold]
    fn far_blit(&mut self, place: Place, [x, y]: [i32; 2], bounds: Bounds, color: Pixel) {
        let area = bounds.to_rect();
        let quad = Quad {
            texture: 0,
            cell: Cell::new(x as u32, y as u32, area.width() as u32, area.height() as u32),
            source: area.with_origin(Point::ZERO),
            to_source: Affine::translate(-area.origin().to_vec2()),
            sampling: Sampling { smooth: false, soft_edges: false },
        };
        self.quad(place, &quad, bounds, color);
    }

    pub(super) fn quad(&mut self, place: Place, quad: &Quad, bounds: Bounds, color: Pixel) {
        let Quad { cell, source, to_source, sampling: Sampling { smooth, soft_edges }, .. } = *quad;
        let to_target = to_source.inverse();
        let size = Vec2::new(cell.width.into(), cell.height.into());
        // Texels count from one that is in view, where they stay exact at any scale.
        let middle = to_source * bounds.to_rect().center();
        let base = Vec2::new(middle.x.clamp(0.0, size.x), middle.y.clamp(0.0, size.y)).round();
        let origin = to_target * base.to_point() - if smooth { Vec2::ZERO } else { Quad::NUDGE };
        let [x, y] = place.shifted([cell.x as i32, cell.y as i32]).corner.map(f64::from);
        let from_base = |rect: Rect| {
            floats([rect.x0 - base.x, rect.y0 - base.y, rect.x1 - base.x, rect.y1 - base.y])
        };

        let mut flags = QUAD | SAMPLED | place.flags | sampling_flags(smooth, &to_source);
        flags |=
            if soft_edges { SOFT } else { 0 } | if is_upright(&to_source) { 0 } else { TURNED };
        let address = self.details([
            [flags, place.page, 0, 0],
            floats([origin.x, origin.y, x + base.x, y + base.y]),
            matrix(&to_source),
            from_base(Rect::ZERO.with_size(size.to_size())),
            from_base(source),
        ]);
        if flags & TURNED != 0 {
            let drawn = drawn_part(quad, &to_target, bounds);
            self.details([drawn.y0, drawn.y1].map(|y| {
                let [left, right] = [drawn.x0, drawn.x1].map(|x| to_target * Point::new(x, y));
                floats([left.x, left.y, right.x, right.y])
            }));
        }
        self.push(words(bounds), color, flags, address);
    }

    /// Draws the alpha of a picture whose texel (0, 0) is at the origin, blurred along one axis.
    pub(super) fn blur(
        &mut self,
        place: Place,
        bounds: Bounds,
        direction: [i32; 2],
        deviation: f32,
    ) {
        let first = place.shifted([bounds.x0.into(), bounds.y0.into()]).corner;
        let address = self.detail([place.page, pair(first), pair(direction), deviation.to_bits()]);
        self.push(words(bounds), Pixel::WHITE, BLUR | place.flags, address);
    }
}

/// The part of a turned quad's source whose corners go to the rasteriser.
fn drawn_part(quad: &Quad, to_target: &Affine, bounds: Bounds) -> Rect {
    let mut drawn = quad.source;
    if quad.sampling.soft_edges {
        let pixel = quad.to_source.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)).size();
        drawn = drawn.inflate(pixel.width / 2.0, pixel.height / 2.0);
    }
    if to_target.transform_rect_bbox(drawn).size().max_side() > HUGE {
        drawn =
            drawn.intersect(quad.to_source.transform_rect_bbox(bounds.to_rect().inflate(1.0, 1.0)));
    }
    drawn
}
