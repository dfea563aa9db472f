//! Prints a table of the results, and saves them as JSON.

use std::{fs, path::Path};

use anyhow::Result;
use serde::Serialize;

use crate::{
    Suite,
    contenders::Contender,
    race::{Timing, Workload, fastest},
};

/// How the names of our own contenders start.
const OURS: &str = "fellswoop";

/// A contender's best figure on one scene.
#[derive(Serialize)]
struct Record {
    suite: Suite,
    scene: String,
    n: usize,
    #[serde(flatten)]
    timing: Timing,
}

pub struct Report {
    suite: Suite,
    contenders: Vec<&'static str>,
    thread_counts: Vec<u16>,
    records: Vec<Record>,
    ratios: Vec<f64>,
}

impl Report {
    /// Prints the table's head.
    pub fn begin(suite: Suite, contenders: &[Box<dyn Contender>], thread_counts: &[u16]) -> Self {
        let report = Self {
            suite,
            contenders: contenders.iter().map(|contender| contender.name()).collect(),
            thread_counts: thread_counts.to_vec(),
            records: Vec::new(),
            ratios: Vec::new(),
        };
        let threads: Vec<_> = thread_counts.iter().map(u16::to_string).collect();
        println!("ms a frame on {} threads; ratio = fastest peer / ours", threads.join(" / "));
        report.print_row("scene", "n", str::to_owned, "ratio");
        report
    }

    pub fn add(&mut self, workload: &Workload, timings: &[Timing]) {
        let ours = fastest(timings.iter().filter(|timing| timing.contender.starts_with(OURS)));
        let peer = fastest(timings.iter().filter(|timing| !timing.contender.starts_with(OURS)));
        let ratio = peer.zip(ours).map(|(peer, ours)| peer.frame_ms / ours.frame_ms);
        self.ratios.extend(ratio);

        let (scene, n) = (workload.name(), workload.n());
        let ratio = ratio.map_or("-".into(), |ratio| format!("{ratio:.2}×"));
        self.print_row(scene, &n.to_string(), |contender| self.cell(contender, timings), &ratio);

        for &contender in &self.contenders {
            if let Some(timing) = fastest(timings.iter().filter(|t| t.contender == contender)) {
                self.records.push(Record { suite: self.suite, scene: scene.into(), n, timing });
            }
        }
    }

    pub fn print_mean(&self) {
        if self.ratios.len() > 1 {
            let logs: f64 = self.ratios.iter().map(|ratio| ratio.ln()).sum();
            let mean = (logs / self.ratios.len() as f64).exp();
            self.print_row("geometric mean", "", |_| String::new(), &format!("{mean:.2}×"));
        }
    }

    pub fn save_json(&self, path: &Path) -> Result<()> {
        Ok(fs::write(path, serde_json::to_string_pretty(&self.records)? + "\n")?)
    }

    fn cell(&self, contender: &str, timings: &[Timing]) -> String {
        let figure = |&threads: &u16| {
            let timing = timings.iter().find(|t| (t.contender, t.threads) == (contender, threads));
            format!("{:>6}", timing.map_or("-".into(), |timing| three_digits(timing.frame_ms)))
        };
        self.thread_counts.iter().map(figure).collect::<Vec<_>>().join(" /")
    }

    fn print_row(&self, scene: &str, n: &str, cell: impl Fn(&str) -> String, ratio: &str) {
        let width = 8 * self.thread_counts.len() + 4;
        let cells: String =
            self.contenders.iter().map(|name| format!("{:>width$}", cell(name))).collect();
        println!("{scene:<22}{n:>8}{cells}{ratio:>9}");
    }
}

fn three_digits(ms: f64) -> String {
    let decimals = (2.0 - ms.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{ms:.decimals$}")
}
