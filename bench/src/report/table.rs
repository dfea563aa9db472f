//! One measure of every lane, with our ratio to the fastest peer.

use super::{Measure, fastest};
use crate::{contenders::Contender, race::Race, variant::Variant};

/// How the names of our own contenders start.
const OURS: &str = "fellswoop";

pub struct Table<'a> {
    pub contenders: &'a [Box<dyn Contender>],
    pub variants: &'a [Variant],
    pub races: &'a [Race<'a>],
}

impl Table<'_> {
    pub fn print(&self, title: &str, measure: Measure) {
        let variants: Vec<_> = self.variants.iter().map(Variant::to_string).collect();
        println!("{title} on {}; ratio = fastest peer / ours", variants.join(" / "));
        self.print_row("scene", "n", str::to_owned, "ratio");

        let mut ratios = Vec::new();
        for race in self.races {
            let ours = fastest(race, measure, |name| name.starts_with(OURS));
            let peer = fastest(race, measure, |name| !name.starts_with(OURS));
            let ratio = peer.zip(ours).map(|((_, peer), (_, ours))| peer / ours);
            ratios.extend(ratio);

            let (scene, n) = (race.workload.name(), race.workload.n().to_string());
            let ratio = ratio.map_or("-".into(), |ratio| format!("{ratio:.2}×"));
            self.print_row(scene, &n, |contender| self.cell(race, contender, measure), &ratio);
        }

        if ratios.len() > 1 {
            let logs: f64 = ratios.iter().map(|ratio| ratio.ln()).sum();
            let mean = (logs / ratios.len() as f64).exp();
            self.print_row("geometric mean", "", |_| String::new(), &format!("{mean:.2}×"));
        }
    }

    fn cell(&self, race: &Race, contender: &str, measure: Measure) -> String {
        let figure = |&variant: &Variant| {
            let mut lanes = race.lanes.iter();
            let lane = lanes.find(|l| (l.contender.name(), l.variant) == (contender, variant));
            format!("{:>6}", lane.map_or("-".into(), |lane| three_digits(lane.best_ms(measure))))
        };
        self.variants.iter().map(figure).collect::<Vec<_>>().join(" /")
    }

    fn print_row(&self, scene: &str, n: &str, cell: impl Fn(&str) -> String, ratio: &str) {
        let width = 8 * self.variants.len() + 4;
        let cells: String =
            self.contenders.iter().map(|c| format!("{:>width$}", cell(c.name()))).collect();
        println!("{scene:<22}{n:>8}{cells}{ratio:>9}");
    }
}

fn three_digits(ms: f64) -> String {
    let decimals = (2.0 - ms.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{ms:.decimals$}")
}
