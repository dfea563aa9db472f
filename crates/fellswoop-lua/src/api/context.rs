//! The time and the window.

use fellswoop_app::Context;

use crate::binding::Function;

/// What the loop's context last said, and what the script has asked of it since.
#[derive(Default)]
pub struct Status {
    time: f64,
    updates: u64,
    size: [f32; 2],
    pixel_ratio: f32,
    back_end: String,
    is_fullscreen: bool,
    requests: Requests,
}

#[derive(Default, PartialEq)]
struct Requests {
    title: Option<String>,
    fullscreen: Option<bool>,
    quit: bool,
    stay_awake: bool,
}

impl Status {
    pub fn follow(&mut self, context: &Context) {
        (self.time, self.updates) = (context.time(), context.updates());
        (self.size, self.pixel_ratio) = (context.size(), context.pixel_ratio());
        self.is_fullscreen = context.is_fullscreen();
        context.back_end().clone_into(&mut self.back_end);
    }

    pub fn has_requests(&self) -> bool {
        self.requests != Requests::default()
    }

    pub fn pass_on_requests(&mut self, context: &mut Context) {
        let Requests { title, fullscreen, quit, stay_awake } = std::mem::take(&mut self.requests);
        title.inspect(|title| context.set_title(title));
        fullscreen.inspect(|&fullscreen| context.set_fullscreen(fullscreen));
        if quit {
            context.quit();
        }
        if stay_awake {
            context.stay_awake();
        }
    }
}

class! {
    /// The time and the window. What is asked for while drawing happens at the next update.
    Status as Context, "context", [METHODS]
}

const METHODS: &[Function] = functions! { status: Status =>
    /// The seconds in the updates so far, and in the ratio of another while drawing.
    fn time() -> f64 {
        status.time
    }

    /// How many updates have finished.
    fn updates() -> u64 {
        status.updates
    }

    /// The width and height to draw in.
    fn size() -> [f32; 2] {
        status.size
    }

    /// How many real pixels there are across one unit of the canvas.
    fn pixel_ratio() -> f32 {
        status.pixel_ratio
    }

    /// What is drawing, for people to read: `CPU`, or a GPU's name.
    fn back_end() -> String {
        status.back_end.clone()
    }

    /// Sets the window's title.
    fn set_title(title: String) {
        status.requests.title = Some(title);
    }

    /// Whether the window fills the screen, or has just been asked to.
    fn is_fullscreen() -> bool {
        status.requests.fullscreen.unwrap_or(status.is_fullscreen)
    }

    /// Fills the screen, or stops.
    fn set_fullscreen(fullscreen: bool) {
        status.requests.fullscreen = Some(fullscreen);
    }

    /// Makes this update the last.
    fn quit() {
        status.requests.quit = true;
    }

    /// With `redraw = "on-change"`, asks for one more update, as an animation would.
    fn stay_awake() {
        status.requests.stay_awake = true;
    }
};
