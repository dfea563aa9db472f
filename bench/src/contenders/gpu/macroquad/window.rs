//! The thread on which macroquad lives.
//!
//! macroquad opens one window in the life of a process, and its event loop keeps the thread. So its
//! renderers are made, run and timed there, and the benchmark holds a [`Remote`].

use std::{
    env,
    sync::{
        LazyLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use anyhow::ensure;
use macroquad::{conf::Conf, miniquad, window::next_frame};

use crate::{
    contenders::{Entry, Renderer, SitsOut, Timing},
    picture::Picture,
    variant::Adapter,
};

/// As many as 16-bit indices can name.
const VERTICES_A_DRAW_CALL: usize = 1 << 16;

/// The one renderer that the thread holds at a time.
type Seat = Option<Box<dyn Renderer>>;
type Job = Box<dyn FnOnce(&mut Seat) + Send>;

static JOBS: LazyLock<Sender<Job>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(|| macroquad::Window::from_config(conf(), serve(jobs)));
    sender
});

async fn serve(jobs: Receiver<Job>) {
    let mut seat = None;
    for job in jobs {
        let was_taken = seat.is_some();
        job(&mut seat);
        // macroquad frees textures only when it shows a frame.
        if was_taken && seat.is_none() {
            next_frame().await;
        }
    }
}

fn conf() -> Conf {
    Conf {
        // Nothing is drawn in the window.
        miniquad_conf: miniquad::conf::Conf {
            window_width: 16,
            window_height: 16,
            ..Default::default()
        },
        draw_call_vertex_capacity: VERTICES_A_DRAW_CALL,
        draw_call_index_capacity: VERTICES_A_DRAW_CALL / 4 * 6,
        ..Default::default()
    }
}

/// Runs `job` on the thread, and waits for it. `None` if the thread has died.
fn run<T: Send + 'static>(job: impl FnOnce(&mut Seat) -> T + Send + 'static) -> Option<T> {
    let (reply, answer) = mpsc::channel();
    JOBS.send(Box::new(move |seat| _ = reply.send(job(seat)))).ok()?;
    answer.recv().ok()
}

/// Calls `enter` where macroquad can be used.
pub fn enter_there(enter: impl FnOnce() -> Entry + Send + 'static) -> Entry {
    let no_display = || SitsOut::because("it needs an X display, such as `xvfb-run` gives");
    ensure!(env::var_os("DISPLAY").is_some_and(|name| !name.is_empty()), no_display());
    run(|_| ()).ok_or_else(no_display)?;
    run(|seat| enter().map(|renderer| *seat = Some(renderer))).expect(DIED)?;
    Ok(Box::new(Remote))
}

const DIED: &str = "macroquad's thread has died";

struct Remote;

impl Remote {
    fn call<T: Send + 'static>(&self, method: fn(&mut dyn Renderer) -> T) -> T {
        run(move |seat| method(seat.as_deref_mut().expect("a remote has a renderer"))).expect(DIED)
    }
}

impl Renderer for Remote {
    fn advance(&mut self) {
        self.call(|renderer| renderer.advance());
    }

    fn submit(&mut self) {
        self.call(|renderer| renderer.submit());
    }

    fn finish(&mut self) {
        self.call(|renderer| renderer.finish());
    }

    fn picture(&self) -> Picture {
        self.call(|renderer| renderer.picture())
    }

    fn adapter(&self) -> Option<Adapter> {
        self.call(|renderer| renderer.adapter())
    }

    /// Timed there, so that waking the thread does not count.
    fn time_frame(&mut self) -> Timing {
        self.call(|renderer| renderer.time_frame())
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        run(|seat| *seat = None);
        // Waits out the frame that is then shown, so that it runs beside nobody's turn.
        run(|_| ());
    }
}
