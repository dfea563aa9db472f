//! macroquad, through the call under `draw_mesh`, into a render target.

#![expect(unsafe_code, reason = "macroquad has no safe way to flush, or to wait for its pixels")]

mod window;

use std::ffi::CStr;

use anyhow::ensure;
use macroquad::{
    miniquad::gl,
    prelude::{self as mq, Camera2D, FilterMode, RenderTarget, Texture2D, Vec2, Vec4, Vertex},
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

pub struct Macroquad;

impl Contender for Macroquad {
    fn name(&self) -> &'static str {
        "macroquad"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        ensure!(variant.api()? == Api::Gl, SitsOut::because("it has no such back end"));
        let scene = scene.clone();
        window::enter_there(move || {
            animate(&scene, MeshPainter::new(&scene, Screen::new(Sampling::for_scene(&scene)))?)
        })
    }
}

/// Lives only on the window's thread, where macroquad's GL context is always current.
struct Screen {
    target: RenderTarget,
    page: Texture2D,
}

impl Screen {
    fn new(sampling: Sampling) -> Self {
        let target = mq::render_target(WIDTH.into(), HEIGHT.into());
        let size = Vec2::new(WIDTH.into(), HEIGHT.into());
        mq::set_camera(&Camera2D {
            target: size / 2.0,
            zoom: 2.0 / size,
            render_target: Some(target.clone()),
            ..Default::default()
        });
        let clear = vec![0; 4 * Page::WIDTH * Page::HEIGHT];
        let page = Texture2D::from_rgba8(Page::WIDTH as u16, Page::HEIGHT as u16, &clear);
        page.set_filter(match sampling {
            Sampling::Nearest => FilterMode::Nearest,
            Sampling::Bilinear => FilterMode::Linear,
        });
        Self { target, page }
    }

    fn internals(&mut self) -> mq::InternalGlContext<'_> {
        // SAFETY: there is one screen at a time, and nothing else calls macroquad while it is lent.
        unsafe { mq::get_internal_gl() }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        mq::set_default_camera();
    }
}

impl Triangles for Screen {
    type Vertex = Vertex;

    fn vertex([x, y]: [f32; 2], texture: [f32; 2], color: Color) -> Vertex {
        Vertex { position: mq::vec3(x, y, 0.0), uv: texture.into(), color, normal: Vec4::ZERO }
    }

    fn upload(&mut self, page: &[u8]) {
        self.page.update_from_bytes(Page::WIDTH as u32, Page::HEIGHT as u32, page);
    }

    fn begin(&mut self) {
        mq::clear_background(BACKGROUND.into());
        let page = self.page.weak_clone();
        self.internals().quad_gl.texture(Some(&page));
    }

    fn draw(&mut self, vertices: &[Vertex], indices: &[u16]) {
        self.internals().quad_gl.geometry(vertices, indices);
    }

    fn hand_over(&mut self) {
        self.internals().flush();
        // SAFETY: the context is current.
        unsafe { gl::glFlush() }
    }

    fn finish(&mut self) {
        // SAFETY: the context is current.
        unsafe { gl::glFinish() }
    }

    fn picture(&self) -> Picture {
        frame_from(&self.target.texture.get_texture_data().bytes)
    }

    fn adapter(&self) -> Adapter {
        // SAFETY: the context is current, so GL answers with a static C string.
        let name = unsafe { CStr::from_ptr(gl::glGetString(glow::RENDERER).cast()) };
        Adapter::named(name.to_string_lossy())
    }
}
