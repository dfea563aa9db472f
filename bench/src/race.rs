//! Checks and times the contenders on one workload.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use crate::{
    cases::Case,
    cold,
    contenders::{Contender, Entry, Fellswoop, SitsOut, Timing},
    likeness,
    picture::Picture,
    scene::Scene,
    trace::Trace,
    variant::{Adapter, Variant},
};

/// A round ends once it has had both this much time and this many frames.
const ROUND_TIME: Duration = Duration::from_millis(80);
const ROUND_FRAMES: usize = 3;
/// Or once it has had this much time, which only an emulated GPU comes near.
const ROUND_LIMIT: Duration = Duration::from_secs(2);

pub enum Workload {
    Scene(Scene),
    Case(Case),
    Trace(Trace),
}

impl Workload {
    pub fn name(&self) -> &str {
        match self {
            Self::Scene(scene) => scene.kind.name(),
            Self::Case(case) => case.name,
            Self::Trace(trace) => &trace.name,
        }
    }

    pub fn n(&self) -> usize {
        match self {
            Self::Scene(scene) => scene.n,
            Self::Case(case) => case.n(),
            Self::Trace(trace) => trace.call_count,
        }
    }

    pub fn enter(&self, contender: &dyn Contender, variant: Variant) -> Entry {
        match self {
            Self::Scene(scene) => contender.enter_scene(scene, variant),
            Self::Case(case) => contender.enter_case(case, variant),
            Self::Trace(trace) => contender.enter_trace(trace, variant),
        }
        .with_context(|| format!("{} cannot set up {} on {variant}", contender.name(), self.name()))
    }
}

/// One variant of one contender.
pub struct Lane<'a> {
    pub contender: &'a dyn Contender,
    pub variant: Variant,
    pub adapter: Option<Adapter>,
    first_frame: Picture,
    /// The frames of each round.
    rounds: Vec<Vec<Timing>>,
}

impl Lane<'_> {
    pub fn is(&self, contender: &str) -> bool {
        self.contender.name() == contender
    }

    /// The median of the round that was best by `measure`.
    pub fn best_ms(&self, measure: fn(&Timing) -> Duration) -> f64 {
        let median = |frames: &Vec<Timing>| {
            let mut times: Vec<_> = frames.iter().map(measure).collect();
            *times.select_nth_unstable(frames.len() / 2).1
        };
        let best = self.rounds.iter().map(median).min().expect("there is at least one round");
        best.as_secs_f64() * 1e3
    }

    /// Starts afresh, so that only one renderer at a time holds memory and threads.
    fn run_round(&mut self, workload: &Workload) -> Result<()> {
        let mut renderer = workload.enter(self.contender, self.variant)?;
        renderer.warm_up();

        let mut frames = Vec::new();
        let round = Instant::now();
        while frames.len() < ROUND_FRAMES || round.elapsed() < ROUND_TIME {
            renderer.advance();
            frames.push(renderer.time_frame());
            if round.elapsed() > ROUND_LIMIT {
                break;
            }
        }
        self.rounds.push(frames);
        Ok(())
    }
}

/// A variant of a contender that has no lane.
#[derive(PartialEq)]
pub struct Absence {
    pub contender: &'static str,
    pub variant: Variant,
    pub reason: SitsOut,
}

pub struct Race<'a> {
    pub workload: Workload,
    pub lanes: Vec<Lane<'a>>,
    pub absences: Vec<Absence>,
}

impl<'a> Race<'a> {
    /// Gives a lane to every contender that can draw `workload`, and has it draw frame 0.
    pub fn new(
        workload: Workload,
        contenders: &'a [Box<dyn Contender>],
        variants: &[Variant],
    ) -> Result<Self> {
        let (mut lanes, mut absences) = (Vec::new(), Vec::new());
        for contender in contenders.iter().map(Box::as_ref) {
            for &variant in variants {
                match workload.enter(contender, variant) {
                    Ok(mut renderer) => lanes.push(Lane {
                        contender,
                        variant,
                        adapter: renderer.adapter(),
                        first_frame: renderer.draw_picture(),
                        rounds: Vec::new(),
                    }),
                    Err(error) => {
                        let reason = error.downcast()?;
                        absences.push(Absence { contender: contender.name(), variant, reason });
                    }
                }
            }
        }
        Ok(Self { workload, lanes, absences })
    }

    pub fn save_first_frames(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let save = |name: &str, picture: &Picture| {
            let name = format!("{}.{name}.png", self.workload.name());
            let path = folder.join(name.to_lowercase().replace(' ', "-"));
            picture.save(&path).with_context(|| format!("cannot write {}", path.display()))
        };
        for Lane { contender, variant, first_frame, .. } in &self.lanes {
            save(&format!("{}.{variant}", contender.name()), first_frame)?;
        }
        save("reference", &self.reference()?)
    }

    /// Removes the lanes whose frame 0 is unlike the reference, and describes each.
    pub fn disqualify_unlike(&mut self) -> Result<Vec<String>> {
        let reference = self.reference()?;
        let mut faults = Vec::new();
        self.lanes.retain(|Lane { contender, variant, first_frame, .. }| {
            let score = likeness::difference(&reference, first_frame);
            if score > 1.0 {
                let (scene, contender) = (self.workload.name(), contender.name());
                faults.push(format!("{scene}: {contender} on {variant} is {score:.2} away"));
            }
            score <= 1.0
        });
        Ok(faults)
    }

    pub fn run_round(&mut self) -> Result<()> {
        self.lanes.iter_mut().try_for_each(|lane| lane.run_round(&self.workload))
    }

    pub fn run_cold_round(&mut self) -> Result<()> {
        self.lanes.iter_mut().try_for_each(|lane| {
            lane.rounds.push(vec![cold::time(&self.workload, lane.contender, lane.variant)?]);
            Ok(())
        })
    }

    /// Frame 0 as our CPU renderer draws it, which is the same on every machine.
    fn reference(&self) -> Result<Picture> {
        Ok(self.workload.enter(&Fellswoop, Variant::Threads(1))?.draw_picture())
    }
}
