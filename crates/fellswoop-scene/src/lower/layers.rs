//! Draws that go through a pass of their own: shadows, and operations that need the whole source.

use fellswoop_record::{Color, CompositeOperation};
use kurbo::{Affine, Rect, Vec2};

use super::{Ink, Lowerer, Painter, Picture, Placing};
use crate::list::{BLUR_REACH, Bounds, Item, Pixel, Sampling, Shape, TextureKey};

/// A wider shadow is drawn smaller, until its standard deviation is this many texels, and then
/// stretched back. So a blur costs no more as its radius grows.
const WIDEST_BLUR: f64 = 2.5;
/// With more scratch pixels than this waiting, the pass that reads them ends, and frees them.
const SCRATCH_PIXELS: usize = 1 << 23;
const SCRATCH_TEXTURES: u32 = 1024;

type Figure<'a> = &'a mut dyn FnMut(&mut Painter<'_>);

/// Canvas's shadow styles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shadow {
    pub color: Color,
    pub blur: f32,
    pub offset: [f32; 2],
}

impl Shadow {
    #[inline(always)]
    pub(crate) fn if_visible(self) -> Option<Self> {
        (self.color.a != 0 && (self.blur != 0.0 || self.offset != [0.0; 2])).then_some(self)
    }
}

/// The scratch textures that open passes have yet to read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ScratchUse {
    /// Those below belong to suspended passes.
    first: u32,
    end: u32,
    pixels: usize,
}

impl Lowerer {
    /// Starts a pass within the current one, which [`end_pass`](Self::end_pass) goes back to.
    pub(crate) fn begin_pass(
        &mut self,
        target: Option<u32>,
        area: Bounds,
        fresh: bool,
    ) -> ScratchUse {
        self.list.passes.open(target, area, fresh);
        let inner = ScratchUse { first: self.scratch.end, end: self.scratch.end, pixels: 0 };
        std::mem::replace(&mut self.scratch, inner)
    }

    pub(crate) fn end_pass(&mut self, outer: ScratchUse) {
        self.list.passes.finish();
        self.scratch = outer;
    }

    /// Ends the current pass, and starts another in its place.
    pub(crate) fn switch_pass(&mut self, target: Option<u32>, area: Bounds, fresh: bool) {
        self.end_pass(ScratchUse { end: self.scratch.first, ..self.scratch });
        self.begin_pass(target, area, fresh);
    }

    fn split_pass(&mut self) {
        let pass = &self.list.passes.current;
        self.switch_pass(pass.target, pass.area, false);
    }

    /// A copy of the current target as it is now, since a pass cannot read its own target.
    pub(crate) fn snapshot(&mut self, texture: u32) -> u32 {
        self.split_pass();
        let area = self.list.passes.current.area;
        let copy = self.texture(TextureKey::Snapshot, None);
        self.list.passes.open(Some(copy), area, true);
        let shape = Shape::Blit { texture, origin: [0, 0] };
        let item = Item { bounds: area, color: Pixel::WHITE, effect: Item::PLAIN, shape };
        self.list.passes.current.items.push(item);
        self.list.passes.finish();
        copy
    }

    #[inline(never)]
    pub(super) fn draw_in_layers(
        &mut self,
        ink: Ink,
        placing: Placing,
        shadow: Option<Shadow>,
        figure: Figure<'_>,
    ) {
        if placing.view.is_empty() {
            return;
        }
        if self.scratch.pixels > SCRATCH_PIXELS
            || self.scratch.end - self.scratch.first > SCRATCH_TEXTURES
        {
            self.split_pass();
        }
        if let Some(shadow) = shadow {
            let cast = self.cast(shadow, ink, placing.view, figure);
            self.composite(Ink::WHITE, placing, &mut |painter| {
                if let Some((picture, to_target)) = cast {
                    let (all, color) = (picture.bounds(), Pixel::new(shadow.color));
                    let sampling = Sampling { smooth: true, soft_edges: false };
                    painter.quad(picture.texture, all, all, to_target, sampling, color);
                }
            });
        }
        self.composite(ink, placing, figure);
    }

    /// Draws a figure's shadow in a pass, and gives its texture and where that goes.
    fn cast(
        &mut self,
        shadow: Shadow,
        ink: Ink,
        view: Bounds,
        figure: Figure<'_>,
    ) -> Option<(Picture, Affine)> {
        let deviation = f64::from(shadow.blur).min(1e6) / 2.0;
        let scale = (WIDEST_BLUR / deviation).min(1.0);
        // Drawing small blurs a little by itself, and so does stretching back.
        let blur = if scale < 1.0 { (WIDEST_BLUR * WIDEST_BLUR - 0.25).sqrt() } else { deviation };
        let margin = (blur * BLUR_REACH).ceil() + 1.0;
        let to_layer = Affine::translate(-view.to_rect().origin().to_vec2())
            .then_scale(scale)
            .then_translate(Vec2::splat(margin));
        let size = view.to_rect().size() * scale;
        let whole = Bounds::ALL
            .touched_by(Rect::ZERO.with_size(size).inflate(margin, margin) + Vec2::splat(margin));

        let texture = self.open_scratch(whole);
        let layer =
            to_layer.pre_translate(Vec2::new(shadow.offset[0].into(), shadow.offset[1].into()));
        figure(&mut Painter {
            lowerer: self,
            ink,
            placing: Placing::over(whole),
            layer: Some(&layer),
        });
        let Some(drawn) = self.drawn() else {
            self.list.passes.discard();
            return None;
        };
        let area = whole.touched_by(drawn.to_rect().inflate(margin, margin));
        self.list.passes.current.shadow = Some(blur as f32);
        self.finish_scratch(area);
        let picture =
            Picture { texture, size: [area.width() as u32, area.height() as u32], smooth: true };
        Some((picture, to_layer.inverse().pre_translate(area.to_rect().origin().to_vec2())))
    }

    /// Draws a figure with any operation.
    fn composite(&mut self, ink: Ink, placing: Placing, figure: Figure<'_>) {
        if !placing.operation.clears_beyond_source() {
            return figure(&mut self.painter(ink, placing));
        }
        let view = placing.view;
        let texture = self.open_scratch(view);
        let layer = Some(&Affine::IDENTITY);
        figure(&mut Painter { lowerer: self, ink, placing: Placing::over(view), layer });
        let drawn = self.drawn();
        match (&self.list.passes.current.items[..], drawn) {
            (_, None) => self.list.passes.discard(),
            // One shape is its own layer.
            (&[item], _) if !matches!(item.shape, Shape::Sprites(_)) => {
                self.list.passes.discard();
                let ink = if item.effect == Item::PLAIN { Ink::WHITE } else { ink };
                self.painter(ink, placing).push(item.bounds, item.color, item.shape);
            }
            (_, Some(drawn)) => {
                self.finish_scratch(drawn);
                let shape = Shape::Blit { texture, origin: [drawn.x0.into(), drawn.y0.into()] };
                self.painter(Ink::WHITE, placing).push(drawn, Pixel::WHITE, shape);
            }
        }

        let drawn = drawn.unwrap_or(Bounds { x1: view.x0, y1: view.y0, ..view });
        let beside = Bounds { y0: drawn.y0, y1: drawn.y1, ..view };
        let placing = Placing { operation: CompositeOperation::DestinationOut, ..placing };
        let mut eraser = self.painter(Ink::WHITE, placing);
        for around in [
            Bounds { y1: drawn.y0, ..view },
            Bounds { x1: drawn.x0, ..beside },
            Bounds { x0: drawn.x1, ..beside },
            Bounds { y0: drawn.y1, ..view },
        ] {
            eraser.push(around, Pixel::WHITE, Shape::Fill);
        }
    }

    /// The bounds of the current pass's items.
    fn drawn(&self) -> Option<Bounds> {
        self.list.passes.current.items.iter().map(|item| item.bounds).reduce(Bounds::union)
    }

    fn open_scratch(&mut self, area: Bounds) -> u32 {
        let texture = self.texture(TextureKey::Scratch(self.scratch.end), None);
        self.list.passes.open(Some(texture), area, true);
        texture
    }

    fn finish_scratch(&mut self, area: Bounds) {
        self.list.passes.current.area = area;
        self.list.passes.finish();
        self.scratch.end += 1;
        self.scratch.pixels += area.area();
    }
}
