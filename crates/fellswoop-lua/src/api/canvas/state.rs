//! Calls that set the state, or take a fill rule or a path.

use std::borrow::Cow;

use fellswoop_record::{FillRule, Gradient, Path, Pattern, Repetition};

use super::Easel;
use crate::{
    api::{color::Ink, image::Picture, paint::Style, path::Corner},
    binding::{Function, Object, OneOrMany},
};

pub const METHODS: &[Function] = functions! { easel: Easel =>
    /// Pushes the styles, the palette, the transform and the clip.
    fn save() {
        easel.palettes.save();
        easel.canvas.save();
    }

    /// Pops what `save` pushed. With nothing saved, it does nothing.
    fn restore() {
        easel.palettes.restore();
        easel.canvas.restore();
    }

    /// Puts the styles, palette, transform, clip, path and `save` stack back to their defaults.
    fn reset_state() {
        easel.palettes.reset();
        easel.canvas.reset_state();
    }

    /// Sets what fills are painted with.
    fn set_fill(style: Style) {
        style.with_paint(|paint| easel.canvas.set_fill(paint));
    }

    /// Sets what strokes are painted with.
    fn set_stroke(style: Style) {
        style.with_paint(|paint| easel.canvas.set_stroke(paint));
    }

    /// A gradient from one point to another.
    fn create_linear_gradient(x0: f32, y0: f32, x1: f32, y1: f32) -> Gradient {
        easel.canvas.create_linear_gradient(x0, y0, x1, y1)
    }

    /// A gradient from one circle to another.
    fn create_radial_gradient(x0: f32, y0: f32, r0: f32, x1: f32, y1: f32, r1: f32) -> Gradient {
        easel.canvas.create_radial_gradient(x0, y0, r0, x1, y1, r1)
    }

    /// A gradient that goes once round a point, clockwise from `angle`.
    fn create_conic_gradient(angle: f32, x: f32, y: f32) -> Gradient {
        easel.canvas.create_conic_gradient(angle, x, y)
    }

    /// A paint that repeats an image, as it is now. An indexed one keeps the colours that it has now.
    fn create_pattern(image: Object<Picture>, repetition: Option<Repetition>) -> Pattern {
        let image = image.borrow().true_color(easel.palettes.first_chosen())?;
        easel.canvas.create_pattern(&image, repetition.unwrap_or_default())
    }

    /// Sets how open strokes end: `"butt"`, `"round"` or `"square"`.
    fn set_line_cap(cap: Cow<str>) {
        easel.canvas.set_line_cap(cap);
    }

    /// Sets how strokes turn corners: `"miter"`, `"round"` or `"bevel"`.
    fn set_line_join(join: Cow<str>) {
        easel.canvas.set_line_join(join);
    }

    /// Sets the lengths of dashes and gaps, in turn. With none, strokes are solid.
    fn set_line_dash(lengths: Vec<f32>) {
        easel.canvas.set_line_dash(&lengths);
    }

    /// Sets how drawing combines with what is there, such as `"lighter"` or `"multiply"`.
    fn set_global_composite_operation(operation: Cow<str>) {
        easel.canvas.set_global_composite_operation(operation);
    }

    /// Sets the colour of shadows. They show once they also have a blur or an offset.
    fn set_shadow_color(color: Ink) {
        easel.canvas.set_shadow_color(color.source());
    }

    /// Adds a rectangle with one to four corner radii, in CSS's order.
    fn round_rect(x: f32, y: f32, width: f32, height: f32, radii: OneOrMany<Corner>) {
        easel.canvas.round_rect(x, y, width, height, &radii);
    }

    /// Fills the current path.
    fn fill(rule: Option<FillRule>) {
        easel.canvas.fill_with_rule(rule.unwrap_or_default());
    }

    /// Narrows the clip to the current path.
    fn clip(rule: Option<FillRule>) {
        easel.canvas.clip_with_rule(rule.unwrap_or_default());
    }

    /// Fills the current path by either rule.
    fn fill_with_rule(rule: FillRule) {
        easel.canvas.fill_with_rule(rule);
    }

    /// Narrows the clip to the current path by either rule.
    fn clip_with_rule(rule: FillRule) {
        easel.canvas.clip_with_rule(rule);
    }

    /// Strokes the current path or, as in Canvas, a retained one.
    fn stroke(path: Option<Object<Path>>) {
        match path {
            Some(path) => easel.canvas.stroke_path(&path.borrow()),
            None => easel.canvas.stroke(),
        }
    }

    /// Fills a retained path. The current path is left alone.
    fn fill_path(path: Object<Path>, rule: Option<FillRule>) {
        easel.canvas.fill_path(&path.borrow(), rule.unwrap_or_default());
    }

    /// Strokes a retained path. The current path is left alone.
    fn stroke_path(path: Object<Path>) {
        easel.canvas.stroke_path(&path.borrow());
    }

    /// Narrows the clip to a retained path.
    fn clip_path(path: Object<Path>, rule: Option<FillRule>) {
        easel.canvas.clip_path(&path.borrow(), rule.unwrap_or_default());
    }

    /// Adds a retained path's subpaths to the current path.
    fn add_path(path: Object<Path>) {
        easel.canvas.add_path(&path.borrow());
    }
};
