//! The browser: a page's canvas, with `js/page.js` for its events.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::Arc,
    task::{Wake, Waker},
};

use fellswoop_record::{Canvas, Capture, Frame, Image, Report};
use fellswoop_web::{self as web, WebError, WebRenderer};
use wasm_bindgen::prelude::*;

use crate::{
    App, AppError, BackEnd, Button, Config, Key,
    input::Event,
    live::{Host, Live, Panel},
    screen::Screen,
    viewport::WindowSize,
};

#[wasm_bindgen(module = "/js/page.js")]
extern "C" {
    type Stage;
    #[wasm_bindgen(js_name = takeOver)]
    fn take_over(canvas: &JsValue, width: u32, height: u32, has_tool_keys: bool) -> Stage;
    #[wasm_bindgen(js_name = wakeAll)]
    fn wake_all();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method)]
    fn start(this: &Stage, on_event: JsValue, on_frame: JsValue);
    #[wasm_bindgen(method)]
    fn measure(this: &Stage, out: &mut [f64]);
    #[wasm_bindgen(method, js_name = setTitle)]
    fn set_title(this: &Stage, title: &str);
    #[wasm_bindgen(method, js_name = isFullscreen)]
    fn is_fullscreen(this: &Stage) -> bool;
    #[wasm_bindgen(method, js_name = setFullscreen)]
    fn set_fullscreen(this: &Stage, fullscreen: bool);
    #[wasm_bindgen(method, js_name = showPanel)]
    fn show_panel(this: &Stage, width: u32, height: u32) -> JsValue;
    #[wasm_bindgen(method, js_name = hidePanel)]
    fn hide_panel(this: &Stage);
    #[wasm_bindgen(method, js_name = savePicture)]
    fn save_picture(this: &Stage, name: &str, rgba: &[u8], width: u32);
    #[wasm_bindgen(method, js_name = saveBytes)]
    fn save_bytes(this: &Stage, name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

pub(crate) fn run(config: Config, app: impl App + 'static) -> Result<(), AppError> {
    let element = web::find_canvas(&config.canvas)?;
    let stage = take_over(&element, config.size[0], config.size[1], config.tool_keys);
    let renderer = choose_renderer(&element, config.back_end)?;
    let page = Page { stage, renderer, overlay: None, shows_overlay: false };
    let live = Rc::new(RefCell::new(Live::new(config, app, page, Waker::from(Arc::new(Knock)))));

    let listener = live.clone();
    let on_event = move |kind: String, name: String, x: f32, y: f32, is_down: bool| {
        let mut live = listener.borrow_mut();
        match event(&kind, &name, [x, y], is_down) {
            Some(event) => live.handle(event),
            None if kind == "restored" => live.session.forget_screen(),
            None => live.session.context.stay_awake(),
        }
    };
    let drawer = live.clone();
    let on_frame = move |milliseconds: f64| {
        let mut live = drawer.borrow_mut();
        match live.frame(milliseconds / 1e3).map_err(|error| log_error(&error.to_string())) {
            Ok(()) if live.session.is_idle() && !live.session.context.has_quit => Some(false),
            Ok(()) if !live.session.context.has_quit => Some(true),
            _ => None,
        }
    };
    live.borrow().host.stage.start(
        Closure::<dyn FnMut(String, String, f32, f32, bool)>::new(on_event).into_js_value(),
        Closure::<dyn FnMut(f64) -> Option<bool>>::new(on_frame).into_js_value(),
    );
    Ok(())
}

fn choose_renderer(element: &JsValue, back_end: BackEnd) -> Result<WebRenderer, WebError> {
    use web::BackEnd::{Cpu, Player, WebGl2};
    let (gpu_first, gpu_last) = ([WebGl2, Cpu, Player], [Cpu, Player, WebGl2]);
    match back_end {
        BackEnd::Gpu => WebRenderer::with_back_ends(element, &gpu_first),
        BackEnd::Cpu => WebRenderer::with_back_ends(element, &gpu_last),
        BackEnd::Auto if web::has_real_gpu() => WebRenderer::with_fallbacks(element, gpu_first),
        BackEnd::Auto => WebRenderer::with_fallbacks(element, gpu_last),
    }
}

fn event<'a>(kind: &str, name: &'a str, pixel: [f32; 2], is_down: bool) -> Option<Event<'a>> {
    let switch = match (kind, name) {
        ("key", code) => code.parse().unwrap_or(Key::Unidentified).into(),
        ("button", "left") => Button::Left.into(),
        ("button", "middle") => Button::Middle.into(),
        ("button", "right") => Button::Right.into(),
        ("repeat", code) => return code.parse().ok().map(Event::Repeat),
        ("text", text) => return Some(Event::Text(text)),
        ("pointer", _) => return Some(Event::Pointer(pixel)),
        ("wheel", _) => return Some(Event::Wheel(pixel)),
        ("touch", id) => return Some(Event::Touch { id: id.parse().ok()?, pixel, is_down }),
        ("blur", _) => return Some(Event::FocusLost),
        _ => return None,
    };
    Some(Event::Switch { switch, is_down })
}

/// A waker must be `Send`, which nothing of JS's is. So it wakes every app on the page.
struct Knock;

impl Wake for Knock {
    fn wake(self: Arc<Self>) {
        wake_all();
    }
}

struct Page {
    stage: Stage,
    renderer: WebRenderer,
    overlay: Option<WebRenderer>,
    shows_overlay: bool,
}

impl Host for Page {
    fn screen(&mut self) -> &mut dyn Screen {
        &mut self.renderer
    }

    /// The canvas shows each frame as it is drawn, so this has only the panel to see to.
    fn present(&mut self, panel: Option<Panel<'_>>) -> Result<(), AppError> {
        let was_shown = std::mem::replace(&mut self.shows_overlay, panel.is_some());
        let Some(Panel { frame, size: [width, height] }) = panel else {
            if was_shown {
                self.stage.hide_panel();
            }
            return Ok(());
        };
        let element = self.stage.show_panel(width, height);
        let overlay = match &mut self.overlay {
            Some(overlay) => overlay,
            none => {
                use web::BackEnd::{Cpu, Player, WebGl2};
                // The player has the browser's fonts, even in a build with none.
                none.insert(WebRenderer::with_back_ends(&element, &[Player, Cpu, WebGl2])?)
            }
        };
        overlay.resize(width.into(), height.into(), 1.0);
        Ok(overlay.draw(frame).map(drop)?)
    }

    fn now(&self) -> f64 {
        milliseconds() / 1e3
    }

    fn size(&self) -> WindowSize {
        let mut measures = [0.0; 3];
        self.stage.measure(&mut measures);
        let [width, height, density] = measures;
        WindowSize { pixels: [width as u32, height as u32], density: density as f32 }
    }

    fn set_title(&self, title: &str) {
        self.stage.set_title(title);
    }

    fn is_fullscreen(&self) -> bool {
        self.stage.is_fullscreen()
    }

    fn set_fullscreen(&self, fullscreen: bool) {
        self.stage.set_fullscreen(fullscreen);
    }

    fn say(&self, message: &str) {
        warn(&["fellswoop: ", message].concat());
    }

    fn save_screenshot(&self, image: &Image) {
        let pixels = image.pixels().unwrap_or_default();
        self.stage.save_picture("screenshot.png", bytemuck::cast_slice(pixels), image.width());
    }

    fn save_capture(&self, capture: &Capture) {
        self.stage.save_bytes("capture.fsw", &capture.to_bytes());
    }
}

impl Screen for WebRenderer {
    fn name(&self) -> String {
        self.back_end().name().into()
    }

    fn new_canvas(&self) -> Canvas {
        self.new_canvas()
    }

    fn resize(&mut self, [width, height]: [u32; 2]) -> Result<(), AppError> {
        self.resize(width.into(), height.into(), 1.0);
        // What that has recorded would otherwise pile up, since this canvas is never flushed.
        self.canvas().reset();
        Ok(())
    }

    fn draw(&mut self, frame: &Frame) -> Result<&Report, AppError> {
        Ok(self.draw(frame)?)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Capture, AppError> {
        Ok(self.capture_frame(frame)?)
    }

    fn image(&self) -> Result<Image, AppError> {
        Ok(self.to_image()?)
    }
}
