//! Columns of times and ratios, with a row for each workload.

use std::fmt;

use super::{Measure, fastest, ratio::Ratio};
use crate::{race::Race, variant::Variant};

const MISSING: &str = "-";

pub struct Table<'a> {
    races: &'a [Race<'a>],
    columns: Vec<Column>,
}

struct Column {
    heading: &'static str,
    cells: Vec<String>,
    mean: Option<String>,
}

impl<'a> Table<'a> {
    pub fn new(races: &'a [Race<'a>]) -> Self {
        let cells = races.iter().map(|race| race.workload.n().to_string()).collect();
        Self { races, columns: vec![Column { heading: "n", cells, mean: None }] }
    }

    /// Adds a contender's figures, one for each variant.
    pub fn add_times(&mut self, contender: &'static str, variants: &[Variant], measure: Measure) {
        let cell = |race| {
            let figure = |&variant: &Variant| {
                let best = fastest(race, measure, |l| l.is(contender) && l.variant == variant);
                format!("{:>6}", best.map_or(MISSING.into(), |(_, ms)| three_digits(ms)))
            };
            variants.iter().map(figure).collect::<Vec<_>>().join(" /")
        };
        let cells = self.races.iter().map(cell).collect();
        self.columns.push(Column { heading: contender, cells, mean: None });
    }

    pub fn add_ratio(&mut self, ratio: &Ratio) {
        let times = |ratio: f64| format!("{ratio:.2}×");
        let ratios: Vec<_> = self.races.iter().map(|race| ratio.of(race)).collect();
        let logs: Vec<_> = ratios.iter().flatten().map(|ratio| ratio.ln()).collect();
        let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
        self.columns.push(Column {
            heading: ratio.heading,
            cells: ratios.iter().map(|ratio| ratio.map_or(MISSING.into(), times)).collect(),
            mean: (logs.len() > 1).then(|| times(mean)),
        });
    }

    fn write_row(
        &self,
        f: &mut fmt::Formatter,
        name: &str,
        cell: impl Fn(&Column) -> &str,
    ) -> fmt::Result {
        write!(f, "{name:<22}")?;
        for column in &self.columns {
            write!(f, "{:>1$}", cell(column), column.width())?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_row(f, "scene", |column| column.heading)?;
        for (row, race) in self.races.iter().enumerate() {
            self.write_row(f, race.workload.name(), |column| &column.cells[row])?;
        }
        if self.columns.iter().any(|column| column.mean.is_some()) {
            self.write_row(f, "geometric mean", |column| column.mean.as_deref().unwrap_or(""))?;
        }
        Ok(())
    }
}

impl Column {
    fn width(&self) -> usize {
        const GAP: usize = 3;
        GAP + self
            .cells
            .iter()
            .map(|cell| cell.chars().count())
            .fold(self.heading.len(), usize::max)
    }
}

fn three_digits(ms: f64) -> String {
    let decimals = (2.0 - ms.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{ms:.decimals$}")
}
