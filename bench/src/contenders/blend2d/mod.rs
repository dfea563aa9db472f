//! Blend2D, through the C++ calls in `shim.cpp`.

#![expect(unsafe_code, reason = "Blend2D is a C++ library")]

mod case;

use std::{ffi::c_void, ptr::NonNull};

use anyhow::bail;

use super::{Contender, Entry, Output, SitsOut, animate};
use crate::{
    cases::Case,
    picture::Picture,
    scene::{
        BACKGROUND, Cells, Color, Disc, HEIGHT, Painter, Point, Scene, Spinner, Sprite, WIDTH,
    },
    trace::Trace,
    variant::{AVX2_ONLY, Variant},
};

/// The shim's `Target`. Only a [`Context`] owns one, from `b2d_new` until it is dropped.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Target(NonNull<c_void>);

/// A `BLImage` that lives as long as the target that loaded it.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Image(NonNull<c_void>);

// SAFETY: the signatures match `shim.cpp`, and the `safe` ones take only numbers, references and
// the two handles above, which never outlive their context.
unsafe extern "C" {
    fn b2d_new(
        width: i32,
        height: i32,
        threads: u32,
        avx2_only: bool,
        font: *const u8,
        font_size: usize,
    ) -> Target;
    fn b2d_delete(target: Target);
    fn b2d_load(target: Target, pixels: *const u32, width: i32, height: i32) -> Image;
    fn b2d_read(target: Target, pixels: *mut u32);
    safe fn b2d_clear(target: Target, color: u32);
    safe fn b2d_finish(target: Target);
    safe fn b2d_set_transform(target: Target, transform: &[f64; 6]);
    safe fn b2d_blit(target: Target, image: Image, x: i32, y: i32);
    safe fn b2d_rect(target: Target, x: f32, y: f32, width: f32, height: f32, color: u32);
    safe fn b2d_disc(target: Target, x: f32, y: f32, radius: f32, color: u32);
    safe fn b2d_ring(target: Target, x: f32, y: f32, radius: f32, width: f32, color: u32);
    fn b2d_stroke(t: Target, points: *const Point, n: usize, closed: bool, width: f32, color: u32);
    fn b2d_text(t: Target, text: *const u8, length: usize, x: f32, y: f32, size: f32, color: u32);
}

const LACKS: &str = "it clips only to rectangles, and has no shadows";

pub struct Blend2d;

impl Contender for Blend2d {
    fn name(&self) -> &'static str {
        "blend2d"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        animate(scene, Blend2dPainter::new(scene, variant.threads()?))
    }

    fn enter_case(&self, case: &Case, variant: Variant) -> Entry {
        case::enter(case, variant.threads()?)
    }

    fn enter_trace(&self, _: &Trace, _: Variant) -> Entry {
        bail!(SitsOut::because(LACKS))
    }
}

struct Context {
    target: Target,
    size: [u16; 2],
}

impl Context {
    fn new(size @ [width, height]: [u16; 2], threads: u16) -> Self {
        // With no workers, Blend2D draws each call at once. Otherwise the caller is one of them.
        let workers = if threads == 1 { 0 } else { threads.into() };
        let (font, avx2_only): (&'static [u8], _) =
            (dejavu::sans::regular(), AVX2_ONLY.get().is_some());
        // SAFETY: the font's bytes, which Blend2D goes on borrowing, are static.
        let target = unsafe {
            b2d_new(width.into(), height.into(), workers, avx2_only, font.as_ptr(), font.len())
        };
        Self { target, size }
    }

    fn load(&self, Picture { width, height, pixels }: Picture) -> Image {
        let pixels: Vec<u32> = pixels.into_iter().map(argb).collect();
        assert_eq!(pixels.len(), width * height);
        // SAFETY: the shim copies `width * height` pixels, and there are that many.
        unsafe { b2d_load(self.target, pixels.as_ptr(), width as i32, height as i32) }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: this owns the target, and whatever has copies of its handles is dropped with it.
        unsafe { b2d_delete(self.target) }
    }
}

impl Output for Context {
    fn finish(&mut self) {
        b2d_finish(self.target);
    }

    fn picture(&self) -> Picture {
        let [width, height] = self.size.map(usize::from);
        let mut pixels = vec![0; width * height];
        // SAFETY: the target was made with this size.
        unsafe { b2d_read(self.target, pixels.as_mut_ptr()) };
        let pixels = pixels.iter().map(|argb| argb.rotate_left(8).to_be_bytes()).collect();
        Picture { width, height, pixels }
    }
}

struct Blend2dPainter {
    target: Target,
    cells: Cells<Image>,
    context: Context,
}

impl Blend2dPainter {
    fn new(scene: &Scene, threads: u16) -> Self {
        let context = Context::new([WIDTH, HEIGHT], threads);
        Self {
            target: context.target,
            cells: Cells::new(scene, |picture| context.load(picture)),
            context,
        }
    }

    fn stroke(&mut self, points: &[Point], closed: bool, width: f32, color: Color) {
        // SAFETY: a `BLPoint` is two doubles, and the slice is only read during the call.
        unsafe {
            b2d_stroke(self.target, points.as_ptr(), points.len(), closed, width, argb(color))
        }
    }
}

impl Painter for Blend2dPainter {
    fn begin(&mut self) {
        b2d_clear(self.target, argb(BACKGROUND));
    }

    fn sprite(&mut self, sprite: Sprite) {
        b2d_blit(self.target, *self.cells.of_sprite(sprite), sprite.x, sprite.y);
    }

    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>) {
        for spinner in spinners {
            b2d_set_transform(self.target, &spinner.transform(self.cells.side));
            b2d_blit(self.target, *self.cells.of_spinner(spinner), 0, 0);
        }
        b2d_set_transform(self.target, &[1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    }

    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        b2d_rect(self.target, x, y, width, height, argb(color));
    }

    fn disc(&mut self, Disc { x, y, radius, color }: Disc) {
        b2d_disc(self.target, x, y, radius, argb(color));
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) {
        b2d_ring(self.target, x, y, radius, width, argb(color));
    }

    fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, color: Color) {
        // SAFETY: the text is UTF-8, and is only read during the call.
        unsafe { b2d_text(self.target, text.as_ptr(), text.len(), x, y, size, argb(color)) }
    }
}

impl Output for Blend2dPainter {
    fn finish(&mut self) {
        self.context.finish();
    }

    fn picture(&self) -> Picture {
        self.context.picture()
    }
}

fn argb(rgba: [u8; 4]) -> u32 {
    u32::from_be_bytes(rgba).rotate_right(8)
}
