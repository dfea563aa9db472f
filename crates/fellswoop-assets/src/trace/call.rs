//! A trace's calls with their arguments converted, so that recording one is a single jump.

use fellswoop_record::{Canvas, Color, ColorSource, FillRule, Gradient, Paint, limits};

/// Large arguments are boxed, so that the many small calls lie two to a cache line.
#[derive(Clone, Debug)]
pub(super) enum Call {
    Save,
    Restore,
    Reset,

    Translate([f32; 2]),
    Scale([f32; 2]),
    Rotate([f32; 1]),
    Transform([f32; 6]),
    SetTransform([f32; 6]),
    ResetTransform,

    BeginPath,
    ClosePath,
    MoveTo([f32; 2]),
    LineTo([f32; 2]),
    QuadraticCurveTo([f32; 4]),
    BezierCurveTo([f32; 6]),
    ArcTo([f32; 5]),
    Arc([f32; 5], bool),
    Ellipse([f32; 7], bool),
    Rect([f32; 4]),
    RoundRect(Box<([f32; 4], Vec<[f32; 2]>)>),

    Fill(FillRule),
    Stroke,
    Clip(FillRule),
    FillRect([f32; 4]),
    StrokeRect([f32; 4]),
    ClearRect([f32; 4]),
    FillText(Box<Text>),
    StrokeText(Box<Text>),

    FillStyle(Style),
    StrokeStyle(Style),
    GlobalAlpha(f32),
    GlobalCompositeOperation(Box<str>),
    ImageSmoothingEnabled(bool),

    LineWidth(f32),
    LineCap(Box<str>),
    LineJoin(Box<str>),
    MiterLimit(f32),
    LineDash(Box<[f32]>),
    LineDashOffset(f32),

    ShadowColor(CssColor),
    ShadowBlur(f32),
    ShadowOffsetX(f32),
    ShadowOffsetY(f32),

    Font(Box<str>),
    TextAlign(Box<str>),
    TextBaseline(Box<str>),
    LetterSpacing(f32),
}

#[derive(Clone, Debug)]
pub(super) struct Text {
    pub text: String,
    pub x: f32,
    pub y: f32,
    pub max_width: Option<f32>,
}

#[derive(Clone, Debug)]
pub(super) enum CssColor {
    Parsed(Color),
    /// Recorded as it is, so that the frame's report names it.
    Bad(Box<str>),
}

#[derive(Clone, Debug)]
pub(super) enum Style {
    Color(CssColor),
    Gradient(Box<Gradient>),
}

impl CssColor {
    fn source(&self) -> ColorSource<'_> {
        match self {
            Self::Parsed(color) => ColorSource::Rgba(*color),
            Self::Bad(css) => ColorSource::Css(css),
        }
    }
}

impl Style {
    fn paint(&self) -> Paint<'_> {
        match self {
            Self::Color(color) => Paint::Color(color.source()),
            Self::Gradient(gradient) => Paint::Gradient(gradient),
        }
    }
}

impl Call {
    #[inline(always)]
    pub(super) fn record(&self, canvas: &mut Canvas) {
        match *self {
            Self::Save => canvas.save(),
            Self::Restore => canvas.restore(),
            Self::Reset => {
                canvas.reset_state();
                canvas.clear_rect(0.0, 0.0, limits::IMAGE_SIDE as f32, limits::IMAGE_SIDE as f32);
            }

            Self::Translate([x, y]) => canvas.translate(x, y),
            Self::Scale([x, y]) => canvas.scale(x, y),
            Self::Rotate([angle]) => canvas.rotate(angle),
            Self::Transform([a, b, c, d, e, f]) => canvas.transform(a, b, c, d, e, f),
            Self::SetTransform([a, b, c, d, e, f]) => canvas.set_transform(a, b, c, d, e, f),
            Self::ResetTransform => canvas.reset_transform(),

            Self::BeginPath => canvas.begin_path(),
            Self::ClosePath => canvas.close_path(),
            Self::MoveTo([x, y]) => canvas.move_to(x, y),
            Self::LineTo([x, y]) => canvas.line_to(x, y),
            Self::QuadraticCurveTo([x1, y1, x, y]) => canvas.quadratic_curve_to(x1, y1, x, y),
            Self::BezierCurveTo([x1, y1, x2, y2, x, y]) => {
                canvas.bezier_curve_to(x1, y1, x2, y2, x, y);
            }
            Self::ArcTo([x1, y1, x2, y2, radius]) => canvas.arc_to(x1, y1, x2, y2, radius),
            Self::Arc([x, y, radius, start, end], anticlockwise) => {
                canvas.arc(x, y, radius, start, end, anticlockwise);
            }
            Self::Ellipse([x, y, radius_x, radius_y, rotation, start, end], anticlockwise) => {
                canvas.ellipse(x, y, radius_x, radius_y, rotation, start, end, anticlockwise);
            }
            Self::Rect([x, y, width, height]) => canvas.rect(x, y, width, height),
            Self::RoundRect(ref shape) => {
                let ([x, y, width, height], ref radii) = **shape;
                canvas.round_rect(x, y, width, height, radii);
            }

            Self::Fill(rule) => canvas.fill_with_rule(rule),
            Self::Stroke => canvas.stroke(),
            Self::Clip(rule) => canvas.clip_with_rule(rule),
            Self::FillRect([x, y, width, height]) => canvas.fill_rect(x, y, width, height),
            Self::StrokeRect([x, y, width, height]) => canvas.stroke_rect(x, y, width, height),
            Self::ClearRect([x, y, width, height]) => canvas.clear_rect(x, y, width, height),
            Self::FillText(ref line) => match line.max_width {
                None => canvas.fill_text(&line.text, line.x, line.y),
                Some(width) => canvas.fill_text_within(&line.text, line.x, line.y, width),
            },
            Self::StrokeText(ref line) => match line.max_width {
                None => canvas.stroke_text(&line.text, line.x, line.y),
                Some(width) => canvas.stroke_text_within(&line.text, line.x, line.y, width),
            },

            Self::FillStyle(ref style) => canvas.set_fill(style.paint()),
            Self::StrokeStyle(ref style) => canvas.set_stroke(style.paint()),
            Self::GlobalAlpha(alpha) => canvas.set_global_alpha(alpha),
            Self::GlobalCompositeOperation(ref operation) => {
                canvas.set_global_composite_operation(operation);
            }
            Self::ImageSmoothingEnabled(enabled) => canvas.set_image_smoothing_enabled(enabled),

            Self::LineWidth(width) => canvas.set_line_width(width),
            Self::LineCap(ref cap) => canvas.set_line_cap(cap),
            Self::LineJoin(ref join) => canvas.set_line_join(join),
            Self::MiterLimit(limit) => canvas.set_miter_limit(limit),
            Self::LineDash(ref lengths) => canvas.set_line_dash(lengths),
            Self::LineDashOffset(offset) => canvas.set_line_dash_offset(offset),

            Self::ShadowColor(ref color) => canvas.set_shadow_color(color.source()),
            Self::ShadowBlur(blur) => canvas.set_shadow_blur(blur),
            Self::ShadowOffsetX(offset) => canvas.set_shadow_offset_x(offset),
            Self::ShadowOffsetY(offset) => canvas.set_shadow_offset_y(offset),

            Self::Font(ref css) => canvas.set_font(css),
            Self::TextAlign(ref align) => canvas.set_text_align(align),
            Self::TextBaseline(ref baseline) => canvas.set_text_baseline(baseline),
            Self::LetterSpacing(spacing) => canvas.set_letter_spacing(spacing),
        }
    }
}

#[test]
fn a_call_is_half_a_cache_line() {
    assert_eq!(size_of::<Call>(), 32);
}
