//! Gives the results, as tables and as JSON.

mod json;
mod table;

use std::time::Duration;

pub use json::save_json;
use table::Table;

use crate::{
    Suite,
    contenders::{Contender, Timing},
    race::{Absence, Lane, Race},
    variant::Variant,
};

type Measure = fn(&Timing) -> Duration;

const FRAME: Measure = |timing| timing.frame;
const SUBMIT: Measure = |timing| timing.submit;

pub fn print(
    suite: Suite,
    contenders: &[Box<dyn Contender>],
    variants: &[Variant],
    races: &[Race],
) {
    let table = Table { contenders, variants, races };
    if suite == Suite::Gpu {
        table.print("ms to submit", SUBMIT);
        println!();
    }
    table.print("ms a frame", FRAME);
    print_adapters(races);
    print_absences(races);
}

fn print_adapters(races: &[Race]) {
    let lanes = races.iter().flat_map(|race| &race.lanes);
    let uses = lanes
        .filter_map(|lane| Some(((lane.variant, lane.adapter.as_ref()?), lane.contender.name())));
    for ((variant, adapter), contenders) in grouped(uses) {
        println!("{variant} is {adapter}, for {}.", contenders.join(", "));
    }
}

fn print_absences(races: &[Race]) {
    let absences = races
        .iter()
        .flat_map(|race| race.absences.iter().map(|absence| (absence, race.workload.name())));
    for (Absence { contender, variant, reason }, scenes) in grouped(absences) {
        let scenes = if scenes.len() == races.len() { "all".into() } else { scenes.join(", ") };
        println!("{contender} on {variant} sits out {scenes}: {reason}.");
    }
}

/// Each key with its distinct values, in order of appearance.
fn grouped<K: PartialEq, V: PartialEq>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) if values.contains(&value) => {}
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// The best lane of the contenders whose name is `wanted`, and its figure.
fn fastest<'a>(
    race: &'a Race,
    measure: Measure,
    wanted: impl Fn(&str) -> bool,
) -> Option<(&'a Lane<'a>, f64)> {
    let lanes = race.lanes.iter().filter(|lane| wanted(lane.contender.name()));
    lanes.map(|lane| (lane, lane.best_ms(measure))).min_by(|(_, a), (_, b)| a.total_cmp(b))
}
