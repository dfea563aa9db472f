//! Checks and times the contenders on one workload.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::{
    contenders::{Contender, Entry},
    likeness,
    picture::Picture,
    scene::Scene,
    trace::Trace,
};

/// A round ends once it has had both this much time and this many frames.
const ROUND_TIME: Duration = Duration::from_millis(80);
const ROUND_FRAMES: usize = 3;

pub enum Workload {
    Scene(Scene),
    Trace(Trace),
}

impl Workload {
    pub fn name(&self) -> &str {
        match self {
            Self::Scene(scene) => scene.kind.name(),
            Self::Trace(trace) => &trace.name,
        }
    }

    pub fn n(&self) -> usize {
        match self {
            Self::Scene(scene) => scene.n,
            Self::Trace(trace) => trace.call_count,
        }
    }

    fn enter(&self, contender: &dyn Contender, threads: u16) -> Entry {
        match self {
            Self::Scene(scene) => contender.enter_scene(scene, threads),
            Self::Trace(trace) => contender.enter_trace(trace, threads),
        }
        .with_context(|| format!("{} cannot set up {}", contender.name(), self.name()))
    }
}

/// The median frame of a round.
#[derive(Clone, Copy, Serialize)]
pub struct Timing {
    pub contender: &'static str,
    pub threads: u16,
    pub frame_ms: f64,
    pub submit_ms: f64,
}

pub fn fastest<'a>(timings: impl IntoIterator<Item = &'a Timing>) -> Option<Timing> {
    timings.into_iter().copied().min_by(|a, b| a.frame_ms.total_cmp(&b.frame_ms))
}

/// One contender at one thread count.
struct Lane<'a> {
    contender: &'a dyn Contender,
    threads: u16,
    first_frame: Picture,
    rounds: Vec<Timing>,
}

impl Lane<'_> {
    /// Starts afresh, so that only one renderer at a time holds memory and threads.
    fn run_round(&mut self, workload: &Workload) -> Result<()> {
        let Some(mut renderer) = workload.enter(self.contender, self.threads)? else {
            return Ok(());
        };
        // Frame 0 fills the caches.
        renderer.submit();
        renderer.finish();

        let mut frames = Vec::new();
        let round = Instant::now();
        while frames.len() < ROUND_FRAMES || round.elapsed() < ROUND_TIME {
            renderer.advance();
            let start = Instant::now();
            renderer.submit();
            let submitted = start.elapsed();
            renderer.finish();
            frames.push((start.elapsed(), submitted));
        }
        frames.sort_unstable();
        let (frame, submit) = frames[frames.len() / 2];
        self.rounds.push(Timing {
            contender: self.contender.name(),
            threads: self.threads,
            frame_ms: frame.as_secs_f64() * 1e3,
            submit_ms: submit.as_secs_f64() * 1e3,
        });
        Ok(())
    }
}

pub struct Race<'a> {
    pub workload: Workload,
    lanes: Vec<Lane<'a>>,
}

impl<'a> Race<'a> {
    /// Gives a lane to every contender that can draw `workload`, and has it draw frame 0.
    pub fn new(
        workload: Workload,
        contenders: &'a [Box<dyn Contender>],
        thread_counts: &[u16],
    ) -> Result<Self> {
        let mut lanes = Vec::new();
        for contender in contenders.iter().map(Box::as_ref) {
            for &threads in thread_counts {
                if let Some(mut renderer) = workload.enter(contender, threads)? {
                    let first_frame = renderer.draw_picture();
                    lanes.push(Lane { contender, threads, first_frame, rounds: Vec::new() });
                }
            }
        }
        Ok(Self { workload, lanes })
    }

    pub fn save_first_frames(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        for Lane { contender, threads, first_frame, .. } in &self.lanes {
            let (scene, contender) = (self.workload.name(), contender.name());
            let path = folder.join(format!("{scene}.{contender}.{threads}.png"));
            first_frame.save(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    /// Removes the lanes whose frame 0 is unlike the first lane's, and describes each.
    pub fn disqualify_unlike(&mut self) -> Vec<String> {
        let Some(first) = self.lanes.first() else { return Vec::new() };
        let (reference, expected) = (first.contender.name(), first.first_frame.clone());
        let mut faults = Vec::new();
        self.lanes.retain(|Lane { contender, threads, first_frame, .. }| {
            let score = likeness::difference(&expected, first_frame);
            if score > 1.0 {
                let (scene, contender) = (self.workload.name(), contender.name());
                faults.push(format!(
                    "{scene}: {contender} (threads: {threads}) is {score:.2} from {reference}"
                ));
            }
            score <= 1.0
        });
        faults
    }

    pub fn run_round(&mut self) -> Result<()> {
        self.lanes.iter_mut().try_for_each(|lane| lane.run_round(&self.workload))
    }

    /// The best round of each lane.
    pub fn timings(&self) -> Vec<Timing> {
        self.lanes.iter().filter_map(|lane| fastest(&lane.rounds)).collect()
    }
}
