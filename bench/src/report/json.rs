//! Each contender's best figures, for programs to read.

use std::{fs, path::Path};

use anyhow::Result;
use serde::Serialize;

use super::{FRAME, SUBMIT, fastest};
use crate::{
    Suite,
    contenders::Contender,
    race::{Lane, Race},
    variant::{Adapter, Variant},
};

#[derive(Serialize)]
struct Record<'a> {
    suite: Suite,
    scene: &'a str,
    n: usize,
    contender: &'static str,
    frame_ms: f64,
    #[serde(flatten)]
    frame_on: Label<'a>,
    submit_ms: f64,
    /// The variant that submits fastest need not be the one that finishes first.
    submit_on: Label<'a>,
}

/// What a figure was taken on.
#[derive(Serialize)]
struct Label<'a> {
    #[serde(flatten)]
    variant: Variant,
    #[serde(flatten)]
    adapter: Option<&'a Adapter>,
}

pub fn save_json(
    suite: Suite,
    contenders: &[Box<dyn Contender>],
    races: &[Race],
    path: &Path,
) -> Result<()> {
    let records: Vec<_> = races
        .iter()
        .flat_map(|race| contenders.iter().filter_map(move |c| record(suite, race, c.name())))
        .collect();
    Ok(fs::write(path, serde_json::to_string_pretty(&records)? + "\n")?)
}

fn record<'a>(suite: Suite, race: &'a Race, contender: &'static str) -> Option<Record<'a>> {
    let best = |measure| {
        let (Lane { variant, adapter, .. }, ms) =
            fastest(race, measure, |lane| lane.is(contender))?;
        Some((ms, Label { variant: *variant, adapter: adapter.as_ref() }))
    };
    let ((frame_ms, frame_on), (submit_ms, submit_on)) = (best(FRAME)?, best(SUBMIT)?);
    let (scene, n) = (race.workload.name(), race.workload.n());
    Some(Record { suite, scene, n, contender, frame_ms, frame_on, submit_ms, submit_on })
}
