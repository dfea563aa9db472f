//! The Canvas 2D state machine, over a vello_cpu context.

use anyhow::Result;
use vello_common::filter_effects::{EdgeMode, Filter, FilterPrimitive};
use vello_cpu::{
    RenderContext,
    kurbo::{Affine, Point, Rect, Vec2},
    peniko::{BlendMode, Color, Compose, Fill},
};

use super::{call::Call, path::Path, style::Style};
use crate::contenders::vello::{
    Surface,
    text::{Face, Ink},
};

/// What `save` keeps.
#[derive(Clone, Default)]
struct State {
    style: Style,
    transform: Affine,
    clip_depth: usize,
}

pub struct Canvas {
    pub surface: Surface,
    state: State,
    saved: Vec<State>,
    path: Path,
    regular: Face,
    bold: Face,
}

impl Canvas {
    pub fn new(surface: Surface) -> Result<Self> {
        Ok(Self {
            surface,
            state: State::default(),
            saved: Vec::new(),
            path: Path::default(),
            regular: Face::new(dejavu::sans::regular())?,
            bold: Face::new(dejavu::sans::bold())?,
        })
    }

    pub fn reset(&mut self) {
        self.surface.context.reset();
        self.state = State::default();
        self.saved.clear();
        self.path.clear();
    }

    pub fn run(&mut self, call: &Call) {
        match *call {
            Call::Save => self.saved.push(self.state.clone()),
            Call::Restore => self.restore(),
            Call::Set(ref property) => self.state.style.set(property),
            Call::Transform(transform) => self.state.transform *= transform,
            Call::SetTransform(transform) => self.state.transform = transform,
            Call::BeginPath => self.path.clear(),
            // The rest do nothing while the transform flattens the plane.
            _ if self.state.transform.determinant() == 0.0 => {}
            Call::Segment(ref segment) => {
                self.path.move_into(self.state.transform);
                self.path.push(segment);
            }
            Call::Fill(rule) => self.draw_path(Ink::Fill, rule),
            Call::Stroke => self.draw_path(Ink::Stroke, Fill::NonZero),
            Call::Clip(rule) => self.clip(rule),
            Call::Rect(ink, rect) => self.state.draw(&mut self.surface, ink, |surface| match ink {
                Ink::Fill => surface.context.fill_rect(&rect),
                Ink::Stroke => surface.context.stroke_rect(&rect),
            }),
            Call::ClearRect(rect) => self.clear(rect),
            Call::Text { ink, ref text, at, max_width } => self.draw_text(ink, text, at, max_width),
        }
    }

    fn restore(&mut self) {
        let Some(state) = self.saved.pop() else { return };
        for _ in state.clip_depth..self.state.clip_depth {
            self.surface.context.pop_clip();
        }
        self.state = state;
    }

    fn draw_path(&mut self, ink: Ink, rule: Fill) {
        self.path.move_into(self.state.transform);
        self.surface.context.set_fill_rule(rule);
        let Path { curves, rect, .. } = &self.path;
        self.state.draw(&mut self.surface, ink, |surface| match (ink, rect) {
            (Ink::Fill, Some(rect)) => surface.context.fill_rect(rect),
            (Ink::Fill, None) => surface.context.fill_path(curves),
            (Ink::Stroke, _) => surface.context.stroke_path(curves),
        });
    }

    fn clip(&mut self, rule: Fill) {
        self.path.move_into(self.state.transform);
        let context = &mut self.surface.context;
        context.set_transform(self.state.transform);
        context.set_fill_rule(rule);
        match &self.path.rect {
            Some(rect) => context.push_clip_rect(rect),
            None => context.push_clip_path(&self.path.curves),
        }
        self.state.clip_depth += 1;
    }

    fn clear(&mut self, rect: Rect) {
        let State { transform, clip_depth, .. } = self.state;
        let context = &mut self.surface.context;
        let view = Rect::new(0.0, 0.0, context.width().into(), context.height().into());
        if clip_depth == 0 && rect.contains_rect(transform.inverse().transform_rect_bbox(view)) {
            return context.reset();
        }
        context.set_transform(transform);
        context.set_paint(Color::BLACK);
        context.set_blend_mode(Compose::DestOut.into());
        context.fill_rect(&rect);
    }

    fn draw_text(&mut self, ink: Ink, text: &str, at: Point, max_width: f64) {
        let Style { font, text_align, text_baseline, .. } = self.state.style;
        let line = if font.bold { &mut self.bold } else { &mut self.regular }.line(text);
        let width = f64::from(line.width * font.size);
        if width == 0.0 || max_width <= 0.0 {
            return;
        }
        let shown = width.min(max_width);
        let start = at + Vec2::new(-text_align * shown, text_baseline * f64::from(font.size));
        let placement = Affine::new([shown / width, 0.0, 0.0, 1.0, start.x, start.y]);
        let transform = snap_baseline(self.state.transform * placement);

        self.surface.context.set_fill_rule(Fill::NonZero);
        self.state.draw(&mut self.surface, ink, |surface| {
            // A gradient stays where it is in user space.
            let paint = *surface.context.transform() * *surface.context.paint_transform();
            surface.context.set_paint_transform(transform.inverse() * paint);
            surface.context.set_transform(transform);
            surface.draw_line(&line, font.size, ink);
        });
    }
}

impl State {
    /// Runs `shape` with this state's paint, shadow and composite operation.
    fn draw(&self, surface: &mut Surface, ink: Ink, shape: impl FnOnce(&mut Surface)) {
        let (style, context) = (&self.style, &mut surface.context);
        let layered = self.push_layer_if_needed(context);
        let brush = match ink {
            Ink::Fill => &style.fill,
            Ink::Stroke => {
                context.set_stroke(style.line.clone());
                &style.stroke
            }
        };
        let (paint, paint_transform) = brush.paint(style.alpha);
        context.set_paint(paint);
        context.set_paint_transform(paint_transform);
        context.set_transform(self.transform);
        context.set_blend_mode(if layered { BlendMode::default() } else { style.blend });
        shape(surface);
        if layered {
            surface.context.pop_layer();
        }
    }

    /// Only shadows, and operations that erase what lies outside the shape, need a layer.
    fn push_layer_if_needed(&self, context: &mut RenderContext) -> bool {
        let Style { blend, shadow_color, shadow_blur, shadow_offset, .. } = self.style;
        let has_shadow =
            shadow_color.components[3] > 0.0 && (shadow_blur > 0.0 || shadow_offset != Vec2::ZERO);
        if !has_shadow && !blend.is_destructive() {
            return false;
        }
        let shadow = has_shadow.then(|| {
            Filter::from_primitive(FilterPrimitive::DropShadow {
                dx: shadow_offset.x as f32,
                dy: shadow_offset.y as f32,
                std_deviation: shadow_blur as f32 / 2.0,
                color: shadow_color,
                edge_mode: EdgeMode::None,
            })
        });
        // Canvas measures shadows in device pixels.
        context.reset_transform();
        context.push_layer(None, Some(blend), None, None, shadow);
        true
    }
}

/// Rounds a level baseline to a whole pixel, as browsers do. The glyph atlas would floor it.
fn snap_baseline(transform: Affine) -> Affine {
    match transform.as_coeffs() {
        [a, 0.0, 0.0, d, x, y] => Affine::new([a, 0.0, 0.0, d, x, y.round()]),
        _ => transform,
    }
}
