//! The cases on a Fellswoop canvas.

use anyhow::Result;
use fellswoop as fs;
use vello_cpu::kurbo::{BezPath, PathEl, Point, Rect};

use crate::{
    cases::{Case, Ink, Look, Mark},
    scene::{
        BACKGROUND,
        ours::{bank, color, tile_map},
    },
};

type Call = Box<dyn FnMut(&mut fs::Canvas)>;

/// What records a frame of the case.
pub fn prepare(case: &Case) -> Result<impl FnMut(&mut fs::Canvas) + use<>> {
    let load = |picture: &crate::picture::Picture| {
        fs::Image::from_rgba(picture.width as u32, picture.height as u32, &picture.straight_bytes())
    };
    let images = case.images.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    let (sprites, tiles) = (bank(&case.sheets[0])?, bank(&case.sheets[1])?);
    let prepare = |mark: &Mark| -> Result<Call> {
        Ok(match mark.clone() {
            Mark::Image(image, at, Look { scale, smooth }) => {
                let (image, [x, y]) = (images[image].clone(), floats(at));
                let [width, height] =
                    [image.width(), image.height()].map(|side| side as f32 * scale as f32);
                Box::new(move |canvas| {
                    canvas.set_image_smoothing_enabled(smooth);
                    canvas.draw_image_scaled(&image, [x, y, width, height]);
                })
            }
            Mark::Sprites(places, Look { scale, smooth }) => {
                let (mut batch, scale) = (fs::Batch::new(&sprites), scale as f32);
                Box::new(move |canvas| {
                    batch.clear();
                    batch.extend(places.iter().map(|&(cell, at)| {
                        fs::Sprite::new(cell as u32, at.x as f32, at.y as f32).scaled(scale, scale)
                    }));
                    canvas.set_image_smoothing_enabled(smooth);
                    canvas.draw_batch(&batch);
                })
            }
            Mark::Map(scale) => {
                let map = tile_map(&tiles, &case.map)?;
                Box::new(move |canvas| {
                    canvas.set_image_smoothing_enabled(false);
                    canvas.scale(scale as f32, scale as f32);
                    canvas.draw_tile_map(&map);
                    canvas.reset_transform();
                })
            }
            Mark::Rect(rect, ink) => {
                let (mut set_ink, [x, y, width, height]) = (fill_with(ink), measures(rect));
                Box::new(move |canvas| {
                    set_ink(canvas);
                    canvas.fill_rect(x, y, width, height);
                })
            }
            Mark::Fill(path, ink) => {
                let (mut set_ink, path) = (fill_with(ink), retain(&path));
                Box::new(move |canvas| {
                    set_ink(canvas);
                    canvas.fill_path(&path, fs::FillRule::NonZero);
                })
            }
            Mark::Stroke(path, width, ink) => {
                let path = retain(&path);
                Box::new(move |canvas| {
                    canvas.set_stroke(color(ink));
                    canvas.set_line_width(width as f32);
                    canvas.set_line_join(fs::LineJoin::Round);
                    canvas.stroke_path(&path);
                })
            }
            Mark::Shadow { rect, radius, deviation, color: ink } => Box::new(move |canvas| {
                // Canvas has no shadow without its shape, which is therefore put out of sight.
                const ASIDE: f32 = 4096.0;
                let [x, y, width, height] = measures(rect);
                canvas.set_fill(fs::Color::BLACK);
                canvas.set_shadow_color(color(ink));
                canvas.set_shadow_blur(2.0 * deviation as f32);
                canvas.set_shadow_offset_x(ASIDE);
                canvas.begin_path();
                canvas.round_rect(x - ASIDE, y, width, height, &[radius as f32]);
                canvas.fill();
                canvas.clear_shadow();
            }),
            Mark::Text { text, at, size, color: ink } => {
                let font = format!("{size}px sans-serif");
                Box::new(move |canvas| {
                    canvas.set_font(&font);
                    canvas.set_fill(color(ink));
                    canvas.fill_text(&text, at.x as f32, at.y as f32);
                })
            }
            Mark::ClipRect(rect) => Box::new(move |canvas| {
                let [x, y, width, height] = measures(rect);
                canvas.save();
                canvas.begin_path();
                canvas.rect(x, y, width, height);
                canvas.clip();
            }),
            Mark::ClipPath(path) => {
                let path = retain(&path);
                Box::new(move |canvas| {
                    canvas.save();
                    canvas.clip_path(&path, fs::FillRule::NonZero);
                })
            }
            Mark::Unclip => Box::new(fs::Canvas::restore),
        })
    };
    let mut calls = case.marks.iter().map(prepare).collect::<Result<Vec<_>>>()?;
    let [width, height] = case.size.map(f32::from);
    Ok(move |canvas: &mut fs::Canvas| {
        canvas.set_fill(color(BACKGROUND));
        canvas.fill_rect(0.0, 0.0, width, height);
        calls.iter_mut().for_each(|call| call(canvas));
    })
}

fn fill_with(ink: Ink) -> Call {
    let (shape, colors) = match ink {
        Ink::Solid(ink) => return Box::new(move |canvas| canvas.set_fill(color(ink))),
        Ink::Linear(ends, colors) => {
            let [[x0, y0], [x1, y1]] = ends.map(floats);
            (fs::GradientShape::Linear { x0, y0, x1, y1 }, colors)
        }
        Ink::Radial(center, radius, colors) => {
            let [x, y] = floats(center);
            (
                fs::GradientShape::Radial {
                    x0: x,
                    y0: y,
                    r0: 0.0,
                    x1: x,
                    y1: y,
                    r1: radius as f32,
                },
                colors,
            )
        }
    };
    let mut gradient = fs::Gradient::new(shape);
    for (offset, ink) in [0.0, 0.5, 1.0].into_iter().zip(colors) {
        gradient.add_color_stop(offset, color(ink));
    }
    Box::new(move |canvas| canvas.set_fill(&gradient))
}

fn retain(outline: &BezPath) -> fs::Path {
    let mut path = fs::Path::new();
    for element in outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(..) => unreachable!("no case has one"),
            PathEl::CurveTo(first, second, to) => {
                let [[x1, y1], [x2, y2], [x, y]] = [first, second, to].map(floats);
                path.bezier_curve_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => path.close_path(),
        }
    }
    path
}

fn floats(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

fn measures(rect: Rect) -> [f32; 4] {
    [rect.x0, rect.y0, rect.width(), rect.height()].map(|measure| measure as f32)
}
