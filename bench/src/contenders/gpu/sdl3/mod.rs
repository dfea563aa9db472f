//! SDL3's renderer, through `SDL_RenderGeometryRaw` and the calls in `shim.cpp`.

#![expect(unsafe_code, reason = "SDL is a C library")]

use std::{
    ffi::{CStr, c_char, c_void},
    ptr::NonNull,
};

use super::{
    atlas::Page,
    frame_from,
    mesh::{MeshPainter, Sampling, Triangles},
};
use crate::{
    contenders::{Contender, Entry, SitsOut, animate},
    picture::Picture,
    scene::{BACKGROUND, Color, HEIGHT, Scene, WIDTH},
    variant::{Adapter, Api, Variant},
};

/// The shim's `Target`. Only a [`Screen`] holds one, from `sdl_new` until it is dropped.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Target(NonNull<c_void>);

/// `SDL_Vertex`.
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    color: [f32; 4],
    texture: [f32; 2],
}

// SAFETY: the signatures match `shim.cpp`, and the `safe` ones take only numbers, references and
// the handle above, which never outlives its screen.
unsafe extern "C" {
    safe fn sdl_new() -> Target;
    fn sdl_delete(target: Target);
    safe fn sdl_error() -> *const c_char;
    safe fn sdl_open(target: Target, vulkan: bool, width: i32, height: i32) -> bool;
    safe fn sdl_adapter(target: Target) -> *const c_char;
    safe fn sdl_make_page(target: Target, width: i32, height: i32, bilinear: bool);
    fn sdl_upload(target: Target, pixels: *const u8);
    safe fn sdl_clear(target: Target, color: &Color);
    fn sdl_draw(t: Target, vertices: *const Vertex, n: i32, indices: *const u16, index_count: i32);
    safe fn sdl_hand_over(target: Target);
    safe fn sdl_finish(target: Target);
    fn sdl_read(target: Target, pixels: *mut u8);
}

pub struct Sdl3;

impl Contender for Sdl3 {
    fn name(&self) -> &'static str {
        "sdl3"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        let screen = Screen::new(variant.api()?, Sampling::for_scene(scene))?;
        animate(scene, MeshPainter::new(scene, screen)?)
    }
}

struct Screen(Target);

impl Screen {
    fn new(api: Api, sampling: Sampling) -> Result<Self, SitsOut> {
        let screen = Self(sdl_new());
        if !sdl_open(screen.0, api == Api::Vulkan, WIDTH.into(), HEIGHT.into()) {
            // SAFETY: SDL always has a message, which lasts until the next call.
            return Err(SitsOut::because(unsafe { CStr::from_ptr(sdl_error()) }.to_string_lossy()));
        }
        let bilinear = sampling == Sampling::Bilinear;
        sdl_make_page(screen.0, Page::WIDTH as i32, Page::HEIGHT as i32, bilinear);
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // SAFETY: this screen owns the target, and does not use it again.
        unsafe { sdl_delete(self.0) }
    }
}

impl Triangles for Screen {
    type Vertex = Vertex;

    fn vertex(position: [f32; 2], texture: [f32; 2], tint: Color) -> Vertex {
        Vertex { position, color: tint.map(|level| f32::from(level) * (1.0 / 255.0)), texture }
    }

    fn upload(&mut self, page: &[u8]) {
        assert_eq!(page.len(), 4 * Page::WIDTH * Page::HEIGHT);
        // SAFETY: the shim copies one page, and there is that much.
        unsafe { sdl_upload(self.0, page.as_ptr()) }
    }

    fn begin(&mut self) {
        sdl_clear(self.0, &BACKGROUND);
    }

    fn draw(&mut self, vertices: &[Vertex], indices: &[u16]) {
        let (vertex_count, index_count) = (vertices.len() as i32, indices.len() as i32);
        // SAFETY: SDL checks the indices, and reads both slices only during the call.
        unsafe { sdl_draw(self.0, vertices.as_ptr(), vertex_count, indices.as_ptr(), index_count) }
    }

    fn hand_over(&mut self) {
        sdl_hand_over(self.0);
    }

    fn finish(&mut self) {
        sdl_finish(self.0);
    }

    fn picture(&self) -> Picture {
        let mut rgba = vec![0; 4 * usize::from(WIDTH) * usize::from(HEIGHT)];
        // SAFETY: the target was made with this size.
        unsafe { sdl_read(self.0, rgba.as_mut_ptr()) };
        frame_from(&rgba)
    }

    fn adapter(&self) -> Adapter {
        // SAFETY: an open target has a name, which lasts as long as it does.
        Adapter::named(unsafe { CStr::from_ptr(sdl_adapter(self.0)) }.to_string_lossy())
    }
}
