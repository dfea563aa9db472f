//! A GL context that needs no display, since femtovg makes none of its own.

#![expect(unsafe_code, reason = "EGL and GL are C libraries")]

use std::{ffi::c_void, ptr};

use anyhow::{Context, Result};
use femtovg::{Canvas, renderer::OpenGl};
use glow::HasContext;
use khronos_egl as egl;

use super::painter::Screen;
use crate::{
    contenders::{SitsOut, gpu::frame_from},
    picture::Picture,
    scene::{HEIGHT, WIDTH},
    variant::Adapter,
};

const PLATFORM_SURFACELESS: egl::Enum = 0x31dd;

type Egl = egl::DynamicInstance<egl::EGL1_5>;

/// A context and its pixel buffer, which are current from its making until it is dropped.
pub struct GlScreen {
    gl: glow::Context,
    display: egl::Display,
    context: egl::Context,
    surface: egl::Surface,
    egl: Egl,
}

impl GlScreen {
    pub fn new() -> Result<Self, SitsOut> {
        Self::open().map_err(|error| SitsOut::because(format_args!("EGL failed: {error}")))
    }

    fn open() -> Result<Self> {
        // SAFETY: the system's libEGL is what its name says.
        let egl = unsafe { Egl::load_required() }?;
        // SAFETY: this platform takes no native display.
        let display = unsafe {
            egl.get_platform_display(
                PLATFORM_SURFACELESS,
                egl::DEFAULT_DISPLAY,
                &[egl::ATTRIB_NONE],
            )
        }?;
        egl.initialize(display)?;
        egl.bind_api(egl::OPENGL_API)?;

        let wanted = attributes(&[
            [egl::SURFACE_TYPE, egl::PBUFFER_BIT],
            [egl::RENDERABLE_TYPE, egl::OPENGL_BIT],
            [egl::ALPHA_SIZE, 8],
        ]);
        let config = egl.choose_first_config(display, &wanted)?.context("no RGBA pixel buffer")?;
        let size = attributes(&[[egl::WIDTH, WIDTH.into()], [egl::HEIGHT, HEIGHT.into()]]);
        let surface = egl.create_pbuffer_surface(display, config, &size)?;
        let context = egl.create_context(display, config, None, &attributes(&[]))?;
        egl.make_current(display, Some(surface), Some(surface), Some(context))?;
        // SAFETY: the context is current, and the addresses are EGL's.
        let gl = unsafe { glow::Context::from_loader_function(|name| address(&egl, name)) };
        Ok(Self { gl, display, context, surface, egl })
    }
}

impl Drop for GlScreen {
    fn drop(&mut self) {
        // The display stays, as wgpu shares it.
        _ = self.egl.make_current(self.display, None, None, None);
        _ = self.egl.destroy_context(self.display, self.context);
        _ = self.egl.destroy_surface(self.display, self.surface);
    }
}

impl Screen for GlScreen {
    type Renderer = OpenGl;

    fn renderer(&self) -> Result<OpenGl> {
        // SAFETY: the context is current, and the addresses are EGL's.
        Ok(unsafe { OpenGl::new_from_function(|name| address(&self.egl, name)) }?)
    }

    fn hand_over(&self, canvas: &mut Canvas<OpenGl>) {
        canvas.flush();
        // SAFETY: the context is current.
        unsafe { self.gl.flush() }
    }

    fn finish(&self) {
        // SAFETY: the context is current.
        unsafe { self.gl.finish() }
    }

    fn picture(&self) -> Picture {
        let mut rows = vec![[0; 4 * WIDTH as usize]; HEIGHT.into()];
        let (width, height) = (WIDTH.into(), HEIGHT.into());
        let to = glow::PixelPackData::Slice(Some(rows.as_flattened_mut()));
        // SAFETY: the context is current, and there is room for what is read.
        unsafe { self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, to) };
        rows.reverse();
        frame_from(rows.as_flattened())
    }

    fn adapter(&self) -> Adapter {
        // SAFETY: the context is current.
        Adapter::named(unsafe { self.gl.get_parameter_string(glow::RENDERER) })
    }
}

fn attributes(pairs: &[[egl::Int; 2]]) -> Vec<egl::Int> {
    [pairs.as_flattened(), &[egl::NONE]].concat()
}

fn address(egl: &Egl, name: &str) -> *const c_void {
    egl.get_proc_address(name).map_or(ptr::null(), |function| function as _)
}
