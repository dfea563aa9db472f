//! Runs of sprites, and where each sprite of a run goes.

use std::ops::Range;

use fellswoop_record::{Anchor, Batch, Cell, Sprite};
use kurbo::{Affine, Point, Rect, Vec2};

use super::{Bounds, DisplayList, Quad, Sampling, is_translation, sin_cos};

/// Sprites from one bank under one transform. They are placed only as a back end needs them.
#[derive(Clone, Debug)]
pub struct SpriteRun {
    /// The bank.
    pub bank: u32,
    /// From the sprites' coordinates to the target's.
    pub transform: Affine,
    /// How they are sampled.
    pub sampling: Sampling,
    /// How many palettes a sprite can pick from: 0 unless the bank is indexed.
    pub palettes: u32,
    pub(crate) records: Records,
}

#[derive(Clone, Debug)]
pub(crate) enum Records {
    Batch(Batch),
    Loose(Range<usize>),
}

impl SpriteRun {
    /// The batch, unless the sprites were drawn one by one.
    pub fn batch(&self) -> Option<&Batch> {
        match &self.records {
            Records::Batch(batch) => Some(batch),
            Records::Loose(_) => None,
        }
    }

    /// Looks up the run's parts.
    #[inline]
    pub fn resolve<'a>(&'a self, list: &'a DisplayList) -> Sprites<'a> {
        let (bank, texture) = &list.banks[self.bank as usize];
        let records = match &self.records {
            Records::Batch(batch) => batch,
            Records::Loose(range) => &list.loose_sprites[range.clone()],
        };
        let only_moves = is_translation(&self.transform);
        Sprites { records, texture: *texture, cells: bank.cells(), run: self, only_moves }
    }
}

/// A run, ready to place its sprites.
#[derive(Clone, Copy, Debug)]
pub struct Sprites<'a> {
    /// The sprites, in order.
    pub records: &'a [Sprite],
    /// The bank's texture.
    pub texture: u32,
    cells: &'a [Cell],
    run: &'a SpriteRun,
    only_moves: bool,
}

impl Sprites<'_> {
    /// Whether they are drawn through palettes.
    #[inline(always)]
    pub fn is_indexed(&self) -> bool {
        self.run.palettes > 0
    }

    /// The sprite's cell, unless it is unknown or empty, or its palette is unknown.
    #[inline(always)]
    pub fn cell(&self, sprite: &Sprite) -> Option<Cell> {
        // With its palette still on it, a number is beyond any bank.
        let has_palette = u32::from(sprite.palette()) < self.run.palettes;
        let number = if has_palette { sprite.cell_number() } else { sprite.cell };
        self.cells.get(number as usize).copied().filter(|cell| cell.width > 0 && cell.height > 0)
    }

    /// The pixels of `view` that a sprite can change.
    #[inline(always)]
    pub fn bounds(&self, sprite: &Sprite, view: Bounds) -> Bounds {
        self.placement(sprite, view).0
    }

    /// The same and, if its texels go to pixels unchanged, the one at the top left of those pixels.
    #[inline(always)]
    pub fn placement(&self, sprite: &Sprite, view: Bounds) -> (Bounds, Option<[u16; 2]>) {
        let Some(cell) = self.cell(sprite) else { return (Bounds::default(), None) };
        if let Some([x, y]) = self.snap(sprite, cell) {
            let bounds = view.cut([x, y, x + cell.width as i32, y + cell.height as i32]);
            let texel = [
                i32::from(bounds.x0) - x + cell.x as i32,
                i32::from(bounds.y0) - y + cell.y as i32,
            ];
            return (bounds, Some(texel.map(|at| at as u16)));
        }
        (Quad::bounds(whole(cell), self.to_target(sprite, cell), self.run.sampling, view), None)
    }

    /// The pixel of a sprite's top left, if its texels go to pixels unchanged.
    #[inline(always)]
    pub fn snap(&self, sprite: &Sprite, cell: Cell) -> Option<[i32; 2]> {
        if !self.only_moves {
            return None;
        }
        snap_sprite(sprite, cell, self.run.transform.translation(), self.run.sampling)
    }

    /// A sprite as a quad, if it has an area.
    #[inline(always)]
    pub fn quad(&self, sprite: &Sprite, cell: Cell) -> Option<Quad> {
        Quad::new(self.texture, cell, whole(cell), self.to_target(sprite, cell), self.run.sampling)
    }

    #[inline(always)]
    fn to_target(self, sprite: &Sprite, cell: Cell) -> Affine {
        let (sin, cos) = if sprite.rotation == 0.0 { (0.0, 1.0) } else { sin_cos(sprite.rotation) };
        let (scale_x, scale_y) = (f64::from(sprite.scale_x), f64::from(sprite.scale_y));
        let [a, b, c, d] = [cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y];
        let (at, anchor) = (position(sprite), anchor(sprite, cell));
        let (e, f) = (at.x - (a * anchor.x + c * anchor.y), at.y - (b * anchor.x + d * anchor.y));
        self.run.transform * Affine::new([a, b, c, d, e, f])
    }
}

/// The pixel of a sprite's top left once it is moved by `shift`, if its texels go to pixels
/// unchanged.
#[inline(always)]
pub(crate) fn snap_sprite(
    sprite: &Sprite,
    cell: Cell,
    shift: Vec2,
    sampling: Sampling,
) -> Option<[i32; 2]> {
    if (sprite.scale_x != 1.0) | (sprite.scale_y != 1.0) | (sprite.rotation != 0.0) {
        return None;
    }
    let mut top_left = position(sprite) + shift;
    if sprite.anchor != Anchor::TOP_LEFT {
        top_left -= anchor(sprite, cell).to_vec2();
    }
    Quad::snap(top_left, sampling)
}

#[inline(always)]
fn position(sprite: &Sprite) -> Point {
    Point::new(sprite.x.into(), sprite.y.into())
}

#[inline(always)]
fn anchor(sprite: &Sprite, cell: Cell) -> Point {
    let Rect { x1: width, y1: height, .. } = whole(cell);
    Point::new(f64::from(sprite.anchor.x()) * width, f64::from(sprite.anchor.y()) * height)
}

/// All of a cell, as a quad's source.
#[inline(always)]
pub(super) fn whole(cell: Cell) -> Rect {
    Rect::new(0.0, 0.0, cell.width.into(), cell.height.into())
}
