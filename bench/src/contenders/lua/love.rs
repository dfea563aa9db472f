//! LÖVE, which draws and is timed in `lua/love`, in a process for each count of threads.

use std::{
    cell::RefCell,
    collections::{HashMap, hash_map},
    env,
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::{FOLDER, check_is_written, sheet};
use crate::{
    contenders::{Contender, Entry, Renderer, SitsOut, Timing},
    picture::Picture,
    scene::{HEIGHT, Scene, WIDTH},
    variant::{Adapter, Variant},
};

/// Long enough for the JIT to compile the loops.
const WARM_UP: Duration = Duration::from_millis(150);
const LOVE_WORKS: &str = "a scene that was entered goes on working";

pub struct Love {
    name: &'static str,
    compiles: bool,
    assets: PathBuf,
    by_threads: RefCell<HashMap<u16, Rc<Process>>>,
}

impl Love {
    pub fn new(name: &'static str, compiles: bool, assets: &Path) -> Self {
        Self { name, compiles, assets: assets.into(), by_threads: RefCell::default() }
    }
}

impl Contender for Love {
    fn name(&self) -> &'static str {
        self.name
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        check_is_written(scene)?;
        let threads = variant.threads()?;
        let process = match self.by_threads.borrow_mut().entry(threads) {
            hash_map::Entry::Occupied(running) => running.get().clone(),
            hash_map::Entry::Vacant(place) => place.insert(Process::start(threads)?.into()).clone(),
        };
        let (Scene { kind, n, seed, .. }, compiles) = (scene, self.compiles);
        let sheet = sheet(scene, &self.assets)?.unwrap_or_default();
        let (name, sheet, font) = (kind.name(), sheet.display(), process.font.path().display());
        let adapter =
            process.ask(&format!("enter\t{compiles}\t{name}\t{n}\t{seed}\t{sheet}\t{font}"))?;
        Ok(Box::new(Entered { adapter: Adapter::named(adapter), process }))
    }
}

struct Process {
    child: Child,
    replies: RefCell<BufReader<ChildStdout>>,
    font: NamedTempFile,
}

impl Process {
    fn start(threads: u16) -> Result<Self> {
        let has_display =
            ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
        let words = match has_display || !cfg!(target_os = "linux") {
            true => &["love"][..],
            false => &["xvfb-run", "--auto-servernum", "love"],
        };
        let cannot_run =
            |error| SitsOut::because(format!("CANNOT RUN `{}`: {error}", words.join(" ")));
        Command::new("love").arg("--version").output().map_err(cannot_run)?;

        let mut font = tempfile::Builder::new().suffix(".ttf").tempfile()?;
        font.write_all(dejavu::sans::regular())?;
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).arg(Path::new(FOLDER).join("love"));
        // With 0, llvmpipe draws on the calling thread.
        command.env("LP_NUM_THREADS", if threads == 1 { 0 } else { threads }.to_string());
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(cannot_run)?;
        let replies = BufReader::new(child.stdout.take().expect("it is piped")).into();
        Ok(Self { child, replies, font })
    }

    /// Other lines are warnings, which some versions of `xvfb-run` send the same way.
    fn ask(&self, request: &str) -> Result<String> {
        writeln!(self.child.stdin.as_ref().expect("it is piped"), "{request}")
            .context("LÖVE failed")?;
        loop {
            let mut line = String::new();
            ensure!(self.replies.borrow_mut().read_line(&mut line)? > 0, "LÖVE failed");
            match line.strip_prefix('@') {
                Some(reply) => return Ok(reply.trim_end().into()),
                None => eprint!("{line}"),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting ends its input, at which it quits.
        let _ = self.child.wait();
    }
}

/// The scene that was entered last.
struct Entered {
    process: Rc<Process>,
    adapter: Adapter,
}

impl Renderer for Entered {
    fn advance(&mut self) {
        self.process.ask("advance").expect(LOVE_WORKS);
    }

    fn submit(&mut self) {
        self.time_frame();
    }

    fn finish(&mut self) {}

    /// By LÖVE's own clock, which leaves out the way there and back.
    fn time_frame(&mut self) -> Timing {
        let reply = self.process.ask("frame").expect(LOVE_WORKS);
        let seconds: [f64; 2] = serde_json::from_str(&reply).expect(LOVE_WORKS);
        let [submit, frame] = seconds.map(Duration::from_secs_f64);
        Timing { submit, frame }
    }

    fn warm_up(&mut self) {
        let start = Instant::now();
        while start.elapsed() < WARM_UP {
            self.time_frame();
        }
    }

    fn picture(&self) -> Picture {
        let (width, height) = (WIDTH.into(), HEIGHT.into());
        let mut pixels = vec![[0; 4]; width * height];
        self.process.ask("picture").expect(LOVE_WORKS);
        self.process.replies.borrow_mut().read_exact(pixels.as_flattened_mut()).expect(LOVE_WORKS);
        Picture { width, height, pixels }
    }

    fn adapter(&self) -> Option<Adapter> {
        Some(self.adapter.clone())
    }
}
