//! Times Fellswoop beside its peers, on nine scenes or on recorded Canvas 2D traces.
//!
//! # Method
//!
//! - Each scene is written once ([`scene`]), and each contender draws it the fastest way that it
//!   offers ([`contenders`]). Rust contenders share one build, for the default target CPU.
//! - A frame's time runs from its first drawing call until its pixels are finished. Its submit time
//!   stops at the last drawing call. Loading, moving bodies, computing points and formatting
//!   strings are not timed.
//! - Every contender runs on one thread and on all. They take turns in short rounds, and a round
//!   goes through all the scenes, so that a slow spell on the machine cannot spoil all the turns of
//!   one. A turn is worth its median frame, and a contender its best turn at either thread count
//!   ([`race`]).
//! - Frame 0 of each is first compared with that of the first contender ([`likeness`]). One that
//!   differs is not timed, and the run fails.
//! - The ratio is the fastest peer's time over ours: above 1, we are faster.
//!
//! Blend2D takes part when `BLEND2D_DIR` names the prefix where it is installed.

mod contenders;
mod likeness;
mod picture;
mod race;
mod report;
mod scene;
mod trace;

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use serde::Serialize;

use crate::{
    race::{Race, Workload},
    report::Report,
    scene::{Kind, Scene},
    trace::Trace,
};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/bench");

/// Time Fellswoop beside its peers
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// The renderers to time
    #[arg(long, value_enum, default_value_t = Suite::Cpu)]
    suite: Suite,
    /// Run only this scene or trace; may be repeated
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
    /// Run on this many threads; may be repeated [default: one and all]
    #[arg(long)]
    threads: Vec<NonZero<u16>>,
    /// Run only contenders whose name contains this, without comparing pictures
    #[arg(long, value_name = "CONTENDER")]
    only: Option<String>,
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

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Suite {
    Cpu,
}

fn positive(text: &str) -> Result<f64> {
    let number: f64 = text.parse()?;
    ensure!(number.is_finite() && number > 0.0, "must be above 0");
    Ok(number)
}

impl Options {
    fn thread_counts(&self) -> Result<Vec<u16>> {
        let mut counts: Vec<u16> = self.threads.iter().map(|count| count.get()).collect();
        if counts.is_empty() {
            counts = vec![1, thread::available_parallelism()?.get().try_into()?];
        }
        counts.dedup();
        Ok(counts)
    }

    fn workloads(&self) -> Result<Vec<Workload>> {
        let traces = self.traces.as_deref().map(Trace::all_in).transpose()?;
        let named = |name: &String| {
            if let Some(trace) = traces.iter().flatten().find(|trace| trace.name == *name) {
                return Ok(Workload::Trace(trace.clone()));
            }
            let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name);
            self.scene(kind.with_context(|| {
                let scenes = Kind::ALL.map(Kind::name).join(", ");
                format!("`{name}` is neither a trace nor one of {scenes}")
            })?)
        };
        match &traces {
            _ if !self.scenes.is_empty() => self.scenes.iter().map(named).collect(),
            Some(traces) => Ok(traces.iter().cloned().map(Workload::Trace).collect()),
            None => Kind::ALL.into_iter().map(|kind| self.scene(kind)).collect(),
        }
    }

    fn scene(&self, kind: Kind) -> Result<Workload> {
        let n = (self.n.unwrap_or(kind.usual_n()) as f64 * self.scale).round() as usize;
        Scene::new(kind, n, self.seed, &self.assets).map(Workload::Scene)
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let workloads = options.workloads()?;
    let thread_counts = options.thread_counts()?;
    let mut contenders = contenders::all();
    if let Some(part) = &options.only {
        contenders.retain(|contender| contender.name().contains(part));
        ensure!(!contenders.is_empty(), "no contender has `{part}` in its name");
    }

    let mut races = Vec::new();
    let mut faults = Vec::new();
    for workload in workloads {
        let mut race = Race::new(workload, &contenders, &thread_counts)?;
        if let Some(folder) = &options.save {
            race.save_first_frames(folder)?;
        }
        if options.only.is_none() {
            faults.extend(race.disqualify_unlike());
        }
        races.push(race);
    }

    for round in 1..=options.rounds.get() {
        eprint!("\rround {round} of {}", options.rounds);
        races.iter_mut().try_for_each(Race::run_round)?;
    }
    eprintln!();

    let mut report = Report::begin(options.suite, &contenders, &thread_counts);
    for race in &races {
        report.add(&race.workload, &race.timings());
    }
    report.print_mean();
    if let Some(path) = &options.json {
        report.save_json(path).with_context(|| format!("cannot write {}", path.display()))?;
    }

    if !cfg!(blend2d) && options.traces.is_none() {
        eprintln!(
            "WARNING: BLEND2D, THE FASTEST PEER, DID NOT RUN. Set BLEND2D_DIR to its prefix."
        );
    }
    ensure!(
        faults.is_empty(),
        "THESE DREW A DIFFERENT PICTURE, and were not timed. Up to 1 is alike; see --save.\n{}",
        faults.join("\n")
    );
    Ok(())
}
