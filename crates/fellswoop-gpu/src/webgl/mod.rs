//! The driver for WebGL2. It writes a packet out as numbers, and `js/webgl.js` makes the calls, so
//! that a frame crosses into JS twice however much it draws.

mod script;

use fellswoop_record::{Capture, Frame, Image};
use fellswoop_scene::{Report, list::Pixel};
use kurbo::Affine;
use wasm_bindgen::prelude::*;

use crate::{
    GpuError,
    pack::Packer,
    packet::{self, Packet, Surface},
    renderer::{Driver, Renderer},
    store::Piece,
};

#[wasm_bindgen(module = "/js/webgl.js")]
extern "C" {
    type Context;

    /// Whether the browser has WebGL2, and more for it than an emulator.
    #[wasm_bindgen(js_name = hasRealGpu)]
    pub fn has_real_gpu() -> bool;
    #[wasm_bindgen(catch, js_name = open)]
    fn open_context(
        canvas: &JsValue,
        memory: JsValue,
        vertex: &str,
        fragment: &str,
        indices: &[u16],
    ) -> Result<Context, JsValue>;
    #[wasm_bindgen(method, getter, js_name = mostLayers)]
    fn most_layers(this: &Context) -> u32;
    #[wasm_bindgen(method, getter, js_name = longestSide)]
    fn longest_side(this: &Context) -> u32;
    #[wasm_bindgen(method, js_name = wasRestored)]
    fn was_restored(this: &Context) -> bool;
    #[wasm_bindgen(method)]
    fn run(this: &Context, script: &[u32]) -> bool;
    #[wasm_bindgen(method)]
    fn read(this: &Context, place: &[u32], out: *mut u8, row_length: usize) -> bool;
    #[wasm_bindgen(method)]
    fn wipe(this: &Context);
    #[wasm_bindgen(method)]
    fn close(this: &Context);
}

/// Draws frames on a canvas's WebGL2 context. While that is lost, frames only change the state.
pub struct WebGlRenderer(Renderer<WebGl>);

struct WebGl {
    context: Context,
    script: Vec<u32>,
}

impl WebGlRenderer {
    /// Takes an `HTMLCanvasElement` or an `OffscreenCanvas`. The error is the browser's.
    pub fn new(canvas: &JsValue) -> Result<Self, JsValue> {
        let vertex = include_str!(concat!(env!("OUT_DIR"), "/vertex.glsl"));
        let fragment = include_str!(concat!(env!("OUT_DIR"), "/fragment.glsl"));
        let context =
            open_context(canvas, wasm_bindgen::memory(), vertex, fragment, &packet::indices())?;
        Ok(Self(Renderer::new(WebGl { context, script: Vec::new() })))
    }

    /// The longest side that the canvas may have.
    pub fn longest_side(&self) -> u32 {
        self.context().longest_side()
    }

    /// Draws a frame on a canvas of this size, and shows it.
    pub fn draw(&mut self, frame: &Frame, size: [u16; 2]) -> Result<&Report, GpuError> {
        self.follow_context();
        self.0.draw(frame, &size, size)
    }

    /// Clears the pixels and the state, and draws under this transform from now on.
    pub fn reset(&mut self, base: Affine) {
        self.context().wipe();
        self.0.scene.set_base_transform(base);
    }

    /// Forgets the state, and all that commands have numbered.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Packs a frame for a canvas of this size with all that it inherits from earlier ones.
    pub fn capture(&mut self, frame: &Frame, size: [u16; 2]) -> Result<Capture, GpuError> {
        self.follow_context();
        self.0.capture(frame, size, || self.to_image(size))
    }

    /// An image that has pixels of its own.
    pub fn read_image(&mut self, image: &Image) -> Result<Image, GpuError> {
        self.follow_context();
        self.0.read_image(image)
    }

    /// The pixels of a numbered surface.
    pub fn read_surface(&mut self, surface: u16) -> Result<Option<Image>, GpuError> {
        self.follow_context();
        self.0.read_surface(surface)
    }

    /// The pixels of a canvas of this size.
    pub fn to_image(&self, size: [u16; 2]) -> Result<Image, GpuError> {
        let [width, height] = size.map(usize::from);
        let mut bytes = vec![0; width * height * 4];
        self.0.driver().read_from(
            Surface::Target,
            [0; 3],
            size.map(u32::from),
            &mut bytes,
            width * 4,
        )?;
        Ok(Pixel::to_image(&bytes, size, width * 4))
    }

    fn context(&self) -> &Context {
        &self.0.driver().context
    }

    fn follow_context(&mut self) {
        if self.context().was_restored() {
            self.0.start_again(|_| {});
        }
    }
}

impl WebGl {
    fn read_from(
        &self,
        surface: Surface,
        [x, y, layer]: [u32; 3],
        [width, height]: [u32; 2],
        out: &mut [u8],
        stride: usize,
    ) -> Result<(), GpuError> {
        if width == 0 || height == 0 {
            return Ok(());
        }
        let out = &mut out[..stride * (height as usize - 1) + width as usize * 4];
        let place = [surface as u32, x, y, layer, width, height];
        self.context
            .read(&place, out.as_mut_ptr(), stride / 4)
            .then_some(())
            .ok_or(GpuError::DeviceLost)
    }
}

impl Driver for WebGl {
    /// The canvas's size.
    type Target = [u16; 2];

    fn packer(&self) -> Packer {
        Packer::new(self.context.most_layers(), 1)
    }

    fn run(&mut self, packet: &Packet, target: Option<&[u16; 2]>) -> Result<(), GpuError> {
        script::write(packet, target.copied(), &mut self.script);
        self.context.run(&self.script).then_some(()).ok_or(GpuError::OutOfMemory)
    }

    fn read(&self, piece: &Piece, out: &mut [u8], stride: usize) -> Result<(), GpuError> {
        self.read_from(Surface::Atlas, piece.origin, piece.size, out, stride)
    }
}

impl Drop for WebGl {
    fn drop(&mut self) {
        self.context.close();
    }
}
