//! In a browser, the page names the back end.

use std::cell::{Cell, RefCell};

use fellswoop::{
    Canvas, DecodeError, Frame, Image, Report,
    web::{self, WebError, WebRenderer},
};
use wasm_bindgen::prelude::*;

use super::{BackEnd, Picture};

#[wasm_bindgen]
extern "C" {
    type OffscreenCanvas;
    #[wasm_bindgen(constructor)]
    fn new(width: u32, height: u32) -> OffscreenCanvas;
}

thread_local! {
    static CHOSEN: Cell<web::BackEnd> = const { Cell::new(web::BackEnd::WebGl2) };
    /// A page may have only a few WebGL contexts, and each compiles its shaders anew.
    static IDLE: RefCell<Vec<WebRenderer>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen(js_name = chooseBackEnd)]
pub fn choose_back_end(name: &str) {
    CHOSEN.set(web::BackEnd::ALL.into_iter().find(|back_end| back_end.name() == name).unwrap());
    // Which also has panics shown.
    open(1, 1, 1);
}

pub fn is_gpu() -> bool {
    CHOSEN.get() == web::BackEnd::WebGl2
}

pub fn is_player() -> bool {
    CHOSEN.get() == web::BackEnd::Player
}

/// The longest side that a target can have.
pub fn longest_side() -> u32 {
    let mut page = Page::new(1, 1);
    page.renderer().resize(1e6, 0.0, 1.0);
    (page.renderer().pixel_ratio() * 1e6).round() as u32
}

pub fn open(width: u32, height: u32, _threads: usize) -> Option<Box<dyn BackEnd>> {
    Some(Box::new(Page::new(width, height)))
}

struct Page(Option<WebRenderer>);

impl Page {
    fn new(width: u32, height: u32) -> Self {
        let new =
            || WebRenderer::with_back_ends(&OffscreenCanvas::new(0, 0), &[CHOSEN.get()]).unwrap();
        let mut renderer = IDLE.with_borrow_mut(Vec::pop).unwrap_or_else(new);
        renderer.resize(width.into(), height.into(), 1.0);
        Self(Some(renderer))
    }

    fn renderer(&mut self) -> &mut WebRenderer {
        self.0.as_mut().unwrap()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        let mut renderer = self.0.take().unwrap();
        renderer.restart();
        renderer.resize(0.0, 0.0, 2.0);
        IDLE.with_borrow_mut(|idle| idle.push(renderer));
    }
}

impl BackEnd for Page {
    fn canvas(&mut self) -> Canvas {
        self.renderer().new_canvas()
    }

    fn play(&mut self, frame: &Frame) -> Result<&Report, DecodeError> {
        self.renderer().draw(frame).map_err(|error| match error {
            WebError::Malformed(error) => error,
            error => panic!("{error}"),
        })
    }

    fn read_image(&mut self, image: &Image) -> Image {
        self.renderer().read_image(image).unwrap()
    }

    fn read_surface(&mut self, surface: u16) -> Option<Image> {
        self.renderer().read_surface(surface).unwrap()
    }

    fn picture(&self) -> Picture {
        Picture::from_image(&self.0.as_ref().unwrap().to_image().unwrap())
    }
}
