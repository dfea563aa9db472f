//! Gives the results, as tables and as JSON.

mod json;
mod ratio;
mod table;

use std::time::Duration;

pub use json::save_json;
use ratio::Ratio;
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
    let measures = [("ms to submit", SUBMIT), ("ms a frame", FRAME)];
    for &(unit, measure) in if suite == Suite::Cpu { &measures[1..] } else { &measures } {
        let names: Vec<_> = variants.iter().map(Variant::to_string).collect();
        print!("{unit} on {}", names.join(" / "));
        let mut table = Table::new(races);
        contenders.iter().for_each(|c| table.add_times(c.name(), variants, measure));
        if suite != Suite::Web {
            print!("; ratio = fastest peer / ours");
            table.add_ratio(&Ratio::overall(measure));
        }
        println!("\n{table}");
    }
    if suite == Suite::Web {
        let mut table = Table::new(races);
        ratio::WEB.iter().for_each(|ratio| table.add_ratio(ratio));
        println!("{}\n{table}", ratio::WEB_LEGEND);
    }
    print_adapters(races);
    print_absences(races);
}

/// The Lua suite's other ways to draw, beside one another.
pub fn print_ways(ways: &[Box<dyn Contender>], variants: &[Variant], races: &[Race]) {
    let names: Vec<_> = variants.iter().map(Variant::to_string).collect();
    let tables =
        [("ms to submit", SUBMIT, ratio::UNCHANGED), ("ms a frame", FRAME, ratio::INDEXED)];
    for (unit, measure, ratio) in tables {
        let mut table = Table::new(races);
        ways.iter().for_each(|way| table.add_times(way.name(), variants, measure));
        table.add_ratio(&ratio);
        println!("\nOur ways to draw: {unit} on {}\n{table}", names.join(" / "));
    }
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

/// The best of the lanes that are `wanted`, and its figure.
fn fastest<'a>(
    race: &'a Race,
    measure: Measure,
    wanted: impl Fn(&Lane) -> bool,
) -> Option<(&'a Lane<'a>, f64)> {
    let lanes = race.lanes.iter().filter(|lane| wanted(lane));
    lanes.map(|lane| (lane, lane.best_ms(measure))).min_by(|(_, a), (_, b)| a.total_cmp(b))
}
