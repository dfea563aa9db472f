//! The nine scenes on femtovg.
//!
//! Every path and every string costs it a draw call. Its one bulk call, `draw_glyph_commands`,
//! takes upright quads with no tint of their own, so all that can be goes there, in colour.

use anyhow::Result;
use femtovg::{
    Canvas, DrawCommand, GlyphDrawCommands, ImageFlags, ImageId, LineJoin, Paint, Path,
    PixelFormat, Quad, Renderer, Transform2D, imgref::Img, rgb::FromSlice,
};

use crate::{
    contenders::{
        Output,
        gpu::{
            atlas::{Atlas, Page, Stamp},
            mesh::Sampling,
        },
    },
    picture::Picture,
    scene::{
        BACKGROUND, Color, Disc, HEIGHT, Painter, Point, Scene, Spinner, Sprite, WHITE, WIDTH,
    },
    variant::Adapter,
};

/// Few enough that femtovg's copies of them stay in the cache.
const QUADS_A_CALL: usize = 2048;

/// What one of femtovg's renderers draws on. The calls mean what [`Painter`]'s and [`Output`]'s do.
pub trait Screen {
    type Renderer: Renderer;

    fn renderer(&self) -> Result<Self::Renderer>;
    fn hand_over(&self, canvas: &mut Canvas<Self::Renderer>);
    fn finish(&self);
    fn picture(&self) -> Picture;
    fn adapter(&self) -> Adapter;
}

pub struct FemtovgPainter<S: Screen> {
    canvas: Canvas<S::Renderer>,
    /// After the canvas, which needs it while it is dropped.
    screen: S,
    atlas: Atlas,
    page: ImageId,
    quads: Vec<Quad>,
}

impl<S: Screen> FemtovgPainter<S> {
    pub fn new(scene: &Scene, screen: S) -> Result<Self> {
        let mut canvas = Canvas::new(screen.renderer()?)?;
        canvas.set_size(WIDTH.into(), HEIGHT.into(), 1.0);
        let flags = match Sampling::for_scene(scene) {
            Sampling::Nearest => ImageFlags::NEAREST,
            Sampling::Bilinear => ImageFlags::empty(),
        };
        let page =
            canvas.create_image_empty(Page::WIDTH, Page::HEIGHT, PixelFormat::Rgba8, flags)?;
        Ok(Self { canvas, screen, atlas: Atlas::new(scene)?, page, quads: Vec::new() })
    }

    #[inline]
    fn stamp(&mut self, stamp: Stamp) {
        self.quads.push(quad(stamp));
        if self.quads.len() >= QUADS_A_CALL {
            self.flush_quads();
        }
    }

    fn flush_quads(&mut self) {
        if self.quads.is_empty() {
            return;
        }
        let room = Vec::with_capacity(self.quads.len());
        let quads = std::mem::replace(&mut self.quads, room);
        let color_glyphs = vec![DrawCommand { image_id: self.page, quads }];
        let commands = GlyphDrawCommands { alpha_glyphs: Vec::new(), color_glyphs };
        self.canvas.draw_glyph_commands(commands, &Paint::color(solid(WHITE)));
    }

    fn stroke(&mut self, points: &[Point], closed: bool, width: f32, color: Color) {
        let Some((&[x, y], rest)) = points.split_first() else { return };
        let mut path = Path::new();
        path.move_to(x as f32, y as f32);
        rest.iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
        if closed {
            path.close();
        }
        let join = if closed { LineJoin::Miter } else { LineJoin::Bevel };
        let pen = Paint::color(solid(color)).with_line_width(width).with_line_join(join);
        self.flush_quads();
        // The stencil keeps a stroke from blending with itself, in three passes. These are opaque.
        self.canvas.stroke_path(&path, &pen.with_stencil_strokes(false));
    }
}

impl<S: Screen> Painter for FemtovgPainter<S> {
    fn begin(&mut self) {
        self.canvas.clear_rect(0, 0, WIDTH.into(), HEIGHT.into(), solid(BACKGROUND));
    }

    fn hand_over(&mut self) {
        self.flush_quads();
        if let Some(page) = self.atlas.page.take_changes() {
            let page = Img::new(page.as_rgba(), Page::WIDTH, Page::HEIGHT);
            self.canvas.update_image(self.page, page, 0, 0).expect("the image is a page in size");
        }
        self.screen.hand_over(&mut self.canvas);
    }

    fn sprite(&mut self, sprite: Sprite) {
        self.stamp(self.atlas.sprite(sprite));
    }

    /// Only the canvas can turn a quad, so each is a draw call.
    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>) {
        self.flush_quads();
        for spinner in spinners {
            let (stamp, transform) = self.atlas.spinner(spinner);
            self.canvas.set_transform(&Transform2D(transform));
            self.stamp(stamp);
            self.flush_quads();
            self.canvas.reset_transform();
        }
    }

    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        let stamp = self.atlas.rect(x, y, width, height, color);
        self.stamp(stamp);
    }

    fn disc(&mut self, disc: Disc) {
        let stamp = self.atlas.disc(disc);
        self.stamp(stamp);
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) {
        let stamp = self.atlas.ring(x, y, radius, width, color);
        self.stamp(stamp);
    }

    fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, color: Color) {
        self.atlas.text(text, [x, y], size, color, |glyph| self.quads.push(quad(glyph)));
        if self.quads.len() >= QUADS_A_CALL {
            self.flush_quads();
        }
    }
}

impl<S: Screen> Output for FemtovgPainter<S> {
    fn finish(&mut self) {
        self.screen.finish();
    }

    fn picture(&self) -> Picture {
        self.screen.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        Some(self.screen.adapter())
    }
}

fn quad(Stamp { to: [x0, y0, x1, y1], from: [s0, t0, s1, t1] }: Stamp) -> Quad {
    Quad { x0, y0, s0, t0, x1, y1, s1, t1 }
}

fn solid([r, g, b, a]: Color) -> femtovg::Color {
    femtovg::Color::rgba(r, g, b, a)
}
