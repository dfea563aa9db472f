//! Rust that calls Canvas 2D through web-sys for each shape, and sets only the state that changes.

use std::{f64::consts::TAU, mem};

use fellswoop_bench_scenes::{
    BACKGROUND, Color, Disc, HEIGHT, Kind, Painter, Point, Sheet, Spinner, Sprite, WIDTH,
};
use foldhash::HashMap;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageBitmap};

use crate::scene::Scene;

type Rgb = [u8; 3];

#[wasm_bindgen]
pub struct WebSys {
    context: CanvasRenderingContext2d,
    /// One for each cell, or one for all with a row for each sheet: see `page/cells.js`.
    images: Vec<ImageBitmap>,
    cell_side: f32,
    /// Whether colours are passed as JS strings that are kept. web-sys has deprecated that in
    /// favour of `&str`, which is decoded at every call.
    interned: bool,
    styles: HashMap<Rgb, (String, JsValue)>,
    state: State,
}

/// What the context was last told.
#[derive(Default)]
struct State {
    fill: Rgb,
    stroke: Rgb,
    alpha: Option<u8>,
    line_width: f32,
    join: &'static str,
    font_size: f32,
}

/// Records a part of the state, and says whether that changed it.
fn changes<T: PartialEq + Copy>(known: &mut T, value: T) -> bool {
    mem::replace(known, value) != value
}

fn style(rgb @ [r, g, b]: Rgb, styles: &mut HashMap<Rgb, (String, JsValue)>) -> &(String, JsValue) {
    styles.entry(rgb).or_insert_with(|| {
        let css = format!("#{r:02x}{g:02x}{b:02x}");
        (css.clone(), css.into())
    })
}

#[wasm_bindgen]
impl WebSys {
    #[wasm_bindgen(constructor)]
    pub fn new(
        scene: &Scene,
        context: CanvasRenderingContext2d,
        images: Vec<ImageBitmap>,
        interned: bool,
    ) -> Self {
        let cell_side = scene.cell_side() as f32;
        context.set_image_smoothing_enabled(scene.0.kind == Kind::Spinners);
        Self {
            context,
            images,
            cell_side,
            interned,
            styles: HashMap::default(),
            state: State::default(),
        }
    }

    pub fn submit(&mut self, scene: &Scene) {
        scene.0.submit(self);
    }
}

#[expect(deprecated, reason = "only the deprecated setters take a JS string")]
impl WebSys {
    fn set_fill(&mut self, [rgb @ .., alpha]: Color) {
        self.set_alpha(alpha);
        if changes(&mut self.state.fill, rgb) {
            match style(rgb, &mut self.styles) {
                (_, js) if self.interned => self.context.set_fill_style(js),
                (css, _) => self.context.set_fill_style_str(css),
            }
        }
    }

    fn set_pen(&mut self, width: f32, [rgb @ .., alpha]: Color) {
        self.set_alpha(alpha);
        if changes(&mut self.state.stroke, rgb) {
            match style(rgb, &mut self.styles) {
                (_, js) if self.interned => self.context.set_stroke_style(js),
                (css, _) => self.context.set_stroke_style_str(css),
            }
        }
        if changes(&mut self.state.line_width, width) {
            self.context.set_line_width(width.into());
        }
    }

    fn set_alpha(&mut self, alpha: u8) {
        if changes(&mut self.state.alpha, Some(alpha)) {
            self.context.set_global_alpha(f64::from(alpha) / 255.0);
        }
    }

    fn trace_circle(&self, x: f32, y: f32, radius: f32) {
        self.context.begin_path();
        self.context.arc(x.into(), y.into(), radius.into(), 0.0, TAU).unwrap_throw();
    }

    fn trace_line(&mut self, points: &[Point], join: &'static str) {
        if changes(&mut self.state.join, join) {
            self.context.set_line_join(join);
        }
        self.context.begin_path();
        points.iter().for_each(|&[x, y]| self.context.line_to(x, y));
    }

    fn draw_cell(&self, sheet: usize, cell: usize, x: f64, y: f64) {
        let (context, side) = (&self.context, f64::from(self.cell_side));
        let (left, top) = (cell as f64 * side, sheet as f64 * side);
        match &self.images[..] {
            [packed] => context
                .draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    packed, left, top, side, side, x, y, side, side,
                ),
            cells => {
                context.draw_image_with_image_bitmap(&cells[sheet * Sheet::CELLS + cell], x, y)
            }
        }
        .unwrap_throw();
    }
}

impl Painter for WebSys {
    fn begin(&mut self) {
        self.context.reset_transform().unwrap_throw();
        self.rect(0.0, 0.0, WIDTH.into(), HEIGHT.into(), BACKGROUND);
    }

    fn sprite(&mut self, Sprite { sheet, cell, x, y }: Sprite) {
        self.draw_cell(sheet, cell, x.into(), y.into());
    }

    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>) {
        for spinner in spinners {
            let [a, b, c, d, e, f] = spinner.transform(self.cell_side);
            self.context.set_transform(a, b, c, d, e, f).unwrap_throw();
            self.draw_cell(spinner.hue, spinner.cell, 0.0, 0.0);
        }
    }

    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        self.set_fill(color);
        self.context.fill_rect(x.into(), y.into(), width.into(), height.into());
    }

    fn disc(&mut self, Disc { x, y, radius, color }: Disc) {
        self.set_fill(color);
        self.trace_circle(x, y, radius);
        self.context.fill();
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) {
        self.set_pen(width, color);
        self.trace_circle(x, y, radius);
        self.context.stroke();
    }

    fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        self.set_pen(width, color);
        self.trace_line(points, "bevel");
        self.context.stroke();
    }

    fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        self.set_pen(width, color);
        self.trace_line(points, "miter");
        self.context.close_path();
        self.context.stroke();
    }

    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, color: Color) {
        if changes(&mut self.state.font_size, size) {
            self.context.set_font(&format!("{size}px 'DejaVu Sans'"));
        }
        self.set_fill(color);
        self.context.fill_text(text, x.into(), y.into()).unwrap_throw();
    }
}
