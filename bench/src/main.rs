//! Times Fellswoop beside its peers, on nine scenes, on further [`cases`] or on recorded Canvas 2D traces.
//!
//! # Method
//!
//! - Each scene is written once ([`scene`]), and each contender draws it the fastest way that it
//!   offers ([`contenders`]). Rust contenders share one build, for the default target CPU.
//! - A frame's time runs from its first drawing call until its pixels are finished. Its submit time
//!   stops at the last drawing call or, on a GPU, once the queue has the frame. Loading, moving
//!   bodies, computing points and formatting strings are not timed. Nothing is shown or read back.
//! - Every contender runs in each [`variant`]: on one thread and on all, on Vulkan and on GL, or in
//!   a browser with a GPU and without. They take turns in short rounds, and a round goes through
//!   all the scenes, so that a slow spell on the machine cannot spoil all the turns of one. A turn
//!   is worth its median, and a contender its best turn in any variant, for frame time and submit
//!   time apart ([`race`]). That matters on an emulated GPU, where GL shades vertices on the
//!   calling thread and Vulkan does not.
//! - Frame 0 of each is first compared with that of our CPU renderer ([`likeness`]). One that
//!   differs is not timed, and the run fails.
//! - A ratio is a peer's time over ours: above 1, we are faster.
//!
//! Blend2D and SDL3 take part when `BLEND2D_DIR` and `SDL3_DIR` name the prefixes where they are
//! installed. The GPU suite's peers need the feature `gpu-peers` and the web suite needs `web`,
//! which `cargo xtask` turns on. The web suite also needs Node.js, and Chromium at
//! `/usr/bin/chromium` or where `CHROMIUM` says. The Lua suite needs `love` and, with no display,
//! `xvfb-run`.

mod cases;
mod cold;
mod contenders;
mod likeness;
mod race;
mod report;
mod trace;
mod variant;

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use fellswoop_bench_scenes::{self as scene, picture};
use serde::Serialize;

use crate::{
    cases::Case,
    contenders::Contender,
    race::{Race, Workload},
    scene::{Kind, Scene},
    trace::Trace,
    variant::{Api, Browser, Variant},
};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/bench");

/// Time Fellswoop beside its peers
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// The renderers to time
    #[arg(long, value_enum, default_value_t = Suite::Cpu)]
    suite: Suite,
    /// Run only this scene, case or trace; may be repeated
    #[arg(long = "scene", value_name = "NAME")]
    scenes: Vec<String>,
    /// Draw N things: bodies, the tiles of all three layers, or the points of all 20 lines
    #[arg(long)]
    n: Option<usize>,
    /// Multiply each scene's N, usually by 0.01 or 10. The map grows under the same view, and the
    /// chart packs its points into the same width
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = positive)]
    scale: f64,
    /// Start the random numbers from S
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    /// The turns that each contender gets
    #[arg(long, default_value = "6")]
    rounds: NonZero<usize>,
    /// Run the CPU or the Lua suite on this many threads; may be repeated [default: one and all]
    #[arg(long)]
    threads: Vec<NonZero<u16>>,
    /// Run the GPU suite on this API; may be repeated
    #[arg(long = "api", value_name = "API", value_enum, default_values_t = [Api::Vulkan, Api::Gl])]
    apis: Vec<Api>,
    /// Run the web suite in this browser; may be repeated
    #[arg(long = "browser", value_name = "BROWSER", value_enum)]
    #[arg(default_values_t = [Browser::Gpu, Browser::NoGpu])]
    browsers: Vec<Browser>,
    /// Run only contenders whose name contains this, without comparing pictures; may be repeated
    #[arg(long, value_name = "CONTENDER")]
    only: Vec<String>,
    /// Run the fourteen further cases in place of the nine scenes
    #[arg(long, conflicts_with = "traces")]
    cases: bool,
    /// Time the first frame of a new process, setting up included
    #[arg(long)]
    first_frame: bool,
    /// Keep the CPU renderers from using AVX-512
    #[arg(long)]
    avx2: bool,
    /// Run the JSON traces in this folder in place of the nine scenes
    #[arg(long, value_name = "DIR")]
    traces: Option<PathBuf>,
    /// The folder that holds sprites.png, smoke.png and tiles.png
    #[arg(long, value_name = "DIR", default_value = ASSETS)]
    assets: PathBuf,
    /// Save each contender's frame 0 in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write each contender's best time to this file
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Suite {
    Cpu,
    Gpu,
    Web,
    Lua,
}

fn positive(text: &str) -> Result<f64> {
    let number: f64 = text.parse()?;
    ensure!(number.is_finite() && number > 0.0, "must be above 0");
    Ok(number)
}

impl Options {
    fn variants(&self) -> Result<Vec<Variant>> {
        let mut variants: Vec<_> = match self.suite {
            Suite::Cpu | Suite::Lua if self.threads.is_empty() => {
                let all = thread::available_parallelism()?.get().try_into()?;
                [1, all].map(Variant::Threads).into()
            }
            Suite::Cpu | Suite::Lua => {
                self.threads.iter().map(|count| Variant::Threads(count.get())).collect()
            }
            Suite::Gpu => self.apis.iter().copied().map(Variant::Api).collect(),
            Suite::Web => self.browsers.iter().copied().map(Variant::Browser).collect(),
        };
        variants.dedup();
        Ok(variants)
    }

    /// What to say when a peer that could draw the workloads was not built.
    fn missing_peers(&self) -> Option<&'static str> {
        match self.suite {
            _ if self.traces.is_some() => None,
            Suite::Cpu if !cfg!(blend2d) => {
                Some("BLEND2D, THE FASTEST PEER, DID NOT RUN. Set BLEND2D_DIR to its prefix.")
            }
            Suite::Gpu if !cfg!(feature = "gpu-peers") => {
                Some("NO PEER RAN. Build with `--features gpu-peers`.")
            }
            Suite::Gpu if !cfg!(sdl3) => Some("SDL3 DID NOT RUN. Set SDL3_DIR to its prefix."),
            _ => None,
        }
    }

    fn workloads(&self) -> Result<Vec<Workload>> {
        let traces = self.traces.as_deref().map(Trace::all_in).transpose()?;
        let named = |name: &str| {
            if let Some(case) = Case::new(name, self.scale, self.seed, &self.assets)? {
                return Ok(Workload::Case(case));
            }
            if let Some(trace) = traces.iter().flatten().find(|trace| trace.name == name) {
                return Ok(Workload::Trace(trace.clone()));
            }
            let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name);
            self.scene(kind.with_context(|| {
                let scenes = [&Kind::ALL.map(Kind::name)[..], &cases::NAMES].concat().join(", ");
                format!("`{name}` is neither a trace nor one of {scenes}")
            })?)
        };
        match &traces {
            _ if !self.scenes.is_empty() => self.scenes.iter().map(|name| named(name)).collect(),
            _ if self.cases => cases::NAMES.into_iter().map(named).collect(),
            Some(traces) => Ok(traces.iter().cloned().map(Workload::Trace).collect()),
            None if self.suite == Suite::Lua => {
                contenders::lua::SCENES.into_iter().map(|kind| self.scene(kind)).collect()
            }
            None => Kind::ALL.into_iter().map(|kind| self.scene(kind)).collect(),
        }
    }

    fn scene(&self, kind: Kind) -> Result<Workload> {
        let n = (self.n.unwrap_or(kind.usual_n()) as f64 * self.scale).round() as usize;
        Scene::new(kind, n, self.seed, &self.assets).map(Workload::Scene)
    }

    /// Times the contenders, and adds to `faults` those that draw another picture.
    fn race<'a>(
        &self,
        contenders: &'a [Box<dyn Contender>],
        faults: &mut Vec<String>,
    ) -> Result<Vec<Race<'a>>> {
        let mut races = Vec::new();
        for workload in self.workloads()? {
            let mut race = Race::new(workload, contenders, &self.variants()?)?;
            if let Some(folder) = &self.save {
                race.save_first_frames(folder)?;
            }
            if self.only.is_empty() {
                faults.extend(race.disqualify_unlike()?);
            }
            races.push(race);
        }

        for round in 1..=self.rounds.get() {
            eprint!("\rround {round} of {}", self.rounds);
            let run = if self.first_frame { Race::run_cold_round } else { Race::run_round };
            races.iter_mut().try_for_each(run)?;
        }
        eprintln!();
        Ok(races)
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let variants = options.variants()?;
    let mut contenders = contenders::all(options.suite, &options.assets)?;
    if options.avx2 {
        variant::AVX2_ONLY.get_or_init(|| ());
    }
    if cold::is_lane() {
        return cold::run_lane(&options.workloads()?, &contenders, &variants);
    }
    let mut ways = match options.suite {
        Suite::Lua => contenders::lua::ways(&options.assets),
        _ => Vec::new(),
    };
    for part in &options.only {
        let known = contenders.iter().chain(&ways).any(|contender| contender.name().contains(part));
        ensure!(known, "no contender has `{part}` in its name");
    }
    if !options.only.is_empty() {
        for list in [&mut contenders, &mut ways] {
            list.retain(|c| options.only.iter().any(|part| c.name().contains(part)));
        }
    }

    let mut faults = Vec::new();
    let races = options.race(&contenders, &mut faults)?;
    if !contenders.is_empty() {
        report::print(options.suite, &contenders, &variants, &races);
    }
    if let Some(path) = &options.json {
        report::save_json(options.suite, &contenders, &races, path)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    if !ways.is_empty() {
        report::print_ways(&ways, &variants, &options.race(&ways, &mut faults)?);
    }

    if let Some(warning) = options.missing_peers() {
        eprintln!("WARNING: {warning}");
    }
    ensure!(
        faults.is_empty(),
        "THESE DREW A DIFFERENT PICTURE, and were not timed. Up to 1 is alike; see --save.\n{}",
        faults.join("\n")
    );
    Ok(())
}
