//! The cases on Blend2D, with their paths and gradients made beforehand.

use std::{ffi::c_void, ptr::NonNull};

use anyhow::bail;
use vello_cpu::kurbo::{BezPath, PathEl, Rect};

use super::{Context, Image, Target, argb, b2d_blit, b2d_clear, b2d_rect, b2d_text};
use crate::{
    cases::{Case, Ink, Look, Mark},
    contenders::{Entry, Output, Renderer, SitsOut},
    picture::Picture,
    scene::BACKGROUND,
};

/// A `BLPath`, and a `BLVar` that holds a colour or a gradient. Each lives as long as its target.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Path(NonNull<c_void>);
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Style(NonNull<c_void>);

// SAFETY: the signatures match `shim.cpp`, and take only numbers, references and handles, which
// never outlive their context.
unsafe extern "C" {
    safe fn b2d_new_path(target: Target) -> Path;
    safe fn b2d_move_to(path: Path, x: f64, y: f64);
    safe fn b2d_line_to(path: Path, x: f64, y: f64);
    safe fn b2d_curve_to(path: Path, points: &[[f64; 2]; 3]);
    safe fn b2d_close(path: Path);
    safe fn b2d_new_color(target: Target, color: u32) -> Style;
    safe fn b2d_new_gradient(
        target: Target,
        radial: bool,
        values: &[f64; 6],
        colors: &[u32; 3],
    ) -> Style;
    safe fn b2d_fill_rect(target: Target, rect: &[f64; 4], style: Style);
    safe fn b2d_fill_path(target: Target, path: Path, style: Style);
    safe fn b2d_stroke_path(target: Target, path: Path, width: f64, color: u32);
    safe fn b2d_blit_scaled(target: Target, image: Image, x: f64, y: f64, scale: f64, smooth: bool);
    safe fn b2d_clip(target: Target, rect: &[f64; 4]);
    safe fn b2d_unclip(target: Target);
}

struct CasePainter {
    calls: Vec<Box<dyn Fn()>>,
    context: Context,
}

pub fn enter(case: &Case, threads: u16) -> Entry {
    let context = Context::new(case.size, threads);
    let (target, (images, marks)) = (context.target, case.without_batches());
    let images: Vec<_> = images.into_iter().map(|picture| context.load(picture)).collect();
    let prepare = |mark| -> anyhow::Result<Box<dyn Fn()>> {
        Ok(match mark {
            Mark::Image(image, at, Look { scale, smooth }) => {
                let image = images[image];
                if scale == 1.0 && at == at.floor() {
                    Box::new(move || b2d_blit(target, image, at.x as i32, at.y as i32))
                } else {
                    Box::new(move || b2d_blit_scaled(target, image, at.x, at.y, scale, smooth))
                }
            }
            Mark::Sprites(..) | Mark::Map(_) => unreachable!("they have become images"),
            Mark::Rect(rect, Ink::Solid(color)) => {
                let [x, y, width, height] = measures(rect).map(|measure| measure as f32);
                Box::new(move || b2d_rect(target, x, y, width, height, argb(color)))
            }
            Mark::Rect(rect, ink) => {
                let style = style(target, ink);
                Box::new(move || b2d_fill_rect(target, &measures(rect), style))
            }
            Mark::Fill(outline, ink) => {
                let (path, style) = (retain(target, &outline), style(target, ink));
                Box::new(move || b2d_fill_path(target, path, style))
            }
            Mark::Stroke(outline, width, color) => {
                let path = retain(target, &outline);
                Box::new(move || b2d_stroke_path(target, path, width, argb(color)))
            }
            Mark::Text { text, at, size, color } => Box::new(move || {
                let (x, y) = (at.x as f32, at.y as f32);
                // SAFETY: the text is UTF-8, and is only read during the call.
                unsafe { b2d_text(target, text.as_ptr(), text.len(), x, y, size, argb(color)) }
            }),
            Mark::ClipRect(rect) => Box::new(move || b2d_clip(target, &measures(rect))),
            Mark::Unclip => Box::new(move || b2d_unclip(target)),
            Mark::ClipPath(_) | Mark::Shadow { .. } => bail!(SitsOut::because(super::LACKS)),
        })
    };
    let calls = marks.into_iter().map(prepare).collect::<Result<_, _>>()?;
    Ok(Box::new(CasePainter { calls, context }))
}

fn measures(rect: Rect) -> [f64; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()]
}

fn style(target: Target, ink: Ink) -> Style {
    match ink {
        Ink::Solid(color) => b2d_new_color(target, argb(color)),
        Ink::Linear([from, to], colors) => b2d_new_gradient(
            target,
            false,
            &[from.x, from.y, to.x, to.y, 0.0, 0.0],
            &colors.map(argb),
        ),
        Ink::Radial(at, radius, colors) => b2d_new_gradient(
            target,
            true,
            &[at.x, at.y, at.x, at.y, radius, 0.0],
            &colors.map(argb),
        ),
    }
}

fn retain(target: Target, outline: &BezPath) -> Path {
    let path = b2d_new_path(target);
    for element in outline {
        match element {
            PathEl::MoveTo(to) => b2d_move_to(path, to.x, to.y),
            PathEl::LineTo(to) => b2d_line_to(path, to.x, to.y),
            PathEl::QuadTo(..) => unreachable!("no case has one"),
            PathEl::CurveTo(a, b, to) => {
                b2d_curve_to(path, &[a, b, to].map(|point| [point.x, point.y]))
            }
            PathEl::ClosePath => b2d_close(path),
        }
    }
    path
}

impl Renderer for CasePainter {
    fn submit(&mut self) {
        b2d_clear(self.context.target, argb(BACKGROUND));
        self.calls.iter().for_each(|call| call());
    }

    fn finish(&mut self) {
        self.context.finish();
    }

    fn picture(&self) -> Picture {
        self.context.picture()
    }
}
