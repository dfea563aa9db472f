//! `fellswoop run`: a Lua script in a window.

use std::{
    cell::RefCell,
    path::PathBuf,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fellswoop::{
    Canvas,
    app::{self, App, BackEnd, Config, Context, Redraw},
    lua::{Script, ScriptError, Sources},
};

use crate::tell;

/// How often the files are looked at. A reload waits for one such spell with no change, so that it
/// does not meet a file that is half saved.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Run {
    /// A Lua file that returns a table with a `draw` function
    #[arg(value_name = "SCRIPT.lua")]
    script: PathBuf,
    /// What draws the frames: with auto, the GPU if there is a real one
    #[arg(long, default_value = "auto", value_parser = back_ends())]
    backend: BackEnd,
    /// Start again whenever the script, a module or an asset is saved, and outlive mistakes
    #[arg(long)]
    watch: bool,
}

fn back_ends() -> impl TypedValueParser<Value = BackEnd> {
    PossibleValuesParser::new(["auto", "cpu", "gpu"]).try_map(|name| name.parse::<BackEnd>())
}

impl Run {
    pub fn run(self) -> Result<()> {
        if self.watch && self.script.is_file() {
            let watched = Watched::new(self.script);
            let config = watched.script.as_ref().map(Script::config).unwrap_or_default();
            return Ok(app::run(Config { back_end: self.backend, ..restless(config) }, watched)?);
        }
        let script = Rc::new(RefCell::new(Script::load(&self.script)?));
        let config = Config { back_end: self.backend, ..script.borrow().config() };
        app::run(config, UntilMistake(script.clone()))?;
        script.borrow().error().map_or(Ok(()), |error| Err(error.clone().into()))
    }
}

/// A loop at rest would look at no files.
fn restless(config: Config) -> Config {
    Config { redraw: Redraw::Always, ..config }
}

struct UntilMistake(Rc<RefCell<Script>>);

impl App for UntilMistake {
    fn update(&mut self, context: &mut Context) {
        let script = &mut *self.0.borrow_mut();
        script.update(context);
        if script.error().is_some() {
            context.quit();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let script = &mut *self.0.borrow_mut();
        script.draw(canvas, context);
        if script.error().is_some() {
            context.waker().wake();
        }
    }
}

/// The last version of a script that loaded, and why a later one did not.
struct Watched {
    path: PathBuf,
    sources: Sources,
    script: Option<Script>,
    refusal: Option<ScriptError>,
    last_look: Instant,
    is_stale: bool,
    /// Whether the picture is still that of an earlier version.
    must_clear: bool,
}

impl Watched {
    fn new(path: PathBuf) -> Self {
        let (sources, script, refusal, is_stale, must_clear) = Default::default();
        let last_look = Instant::now();
        let mut watched = Self { path, sources, script, refusal, last_look, is_stale, must_clear };
        watched.load();
        watched
    }

    fn load(&mut self) {
        self.must_clear = true;
        match Script::load_noting(&self.path, &self.sources) {
            Ok(script) => (self.script, self.refusal) = (Some(script), None),
            Err(error) => {
                tell("error", &error);
                self.refusal = Some(error);
            }
        }
    }

    fn reload_if_saved(&mut self, context: &mut Context) {
        if self.last_look.elapsed() < WATCH_INTERVAL {
            return;
        }
        self.last_look = Instant::now();
        let has_changed = self.sources.have_changed();
        if std::mem::replace(&mut self.is_stale, has_changed) && !has_changed {
            self.load();
            if let (Some(script), None) = (&self.script, &self.refusal) {
                context
                    .reconfigure(&restless(script.config()))
                    .expect("the script's settings were checked");
                tell("reloaded", self.path.display());
            }
        }
    }

    /// Tells of a mistake once, when it is made.
    fn with_script(&mut self, act: impl FnOnce(&mut Script)) {
        let Some(script) = &mut self.script else { return };
        let was_running = script.error().is_none();
        act(script);
        script.error().filter(|_| was_running).inspect(|error| tell("error", error));
    }
}

impl App for Watched {
    fn update(&mut self, context: &mut Context) {
        self.reload_if_saved(context);
        self.with_script(|script| script.update(context));
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let [width, height] = context.size();
        if std::mem::take(&mut self.must_clear) {
            canvas.clear_rect(0.0, 0.0, width, height);
        }
        self.with_script(|script| script.draw(canvas, context));
        if let Some(refusal) = &self.refusal {
            refusal.show(canvas, width);
        }
    }
}
