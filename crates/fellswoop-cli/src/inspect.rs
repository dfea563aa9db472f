//! `fellswoop inspect`: a frame's commands as text, and where its bytes go.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};

use crate::{
    input::{Flush, Input},
    script::{Playback, is_script},
};

#[derive(clap::Args)]
pub struct Inspect {
    /// A capture (.fsw), raw commands (.bin), a trace (.json), or a script (.lua) for its first frame
    input: PathBuf,
}

impl Inspect {
    pub fn run(self) -> Result<()> {
        let input = match is_script(&self.input) {
            true => {
                let (capture, _) = Playback::start(&self.input, |_| ())?.step(true)?;
                Input::from_capture(capture.expect("it was wanted"), self.input.display())
            }
            false => Input::load(&self.input, Default::default())?,
        };
        let mut out = BufWriter::new(io::stdout().lock());
        for (index, flush) in input.flushes().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            let size = input.size.map_or(String::new(), |size| format!("{size} pixels, "));
            writeln!(out, "{gap}{}: {size}{} bytes", flush.label, flush.frame.bytes().len())?;
            list(flush, &mut out)?;
        }
        Ok(())
    }
}

/// What comes before a fault is still listed and totalled.
fn list(Flush { label, frame }: &Flush, out: &mut impl Write) -> Result<()> {
    let mut totals = Totals::default();
    let mut decoded = Ok(());
    writeln!(out, "\n{:>9}  command", "offset")?;
    for command in frame.commands() {
        match command {
            Ok((offset, command)) => {
                writeln!(out, "{offset:>9}  {command}")?;
                totals.add(frame.bytes()[offset], command.name(), command.size());
            }
            Err(error) => decoded = Err(error),
        }
    }
    totals.write(out)?;
    out.flush()?;
    decoded.with_context(|| label.clone())
}

/// By opcode and its name.
#[derive(Default)]
struct Totals(BTreeMap<(u8, &'static str), Total>);

#[derive(Default)]
struct Total {
    count: usize,
    bytes: usize,
}

impl Totals {
    fn add(&mut self, opcode: u8, name: &'static str, bytes: usize) {
        let total = self.0.entry((opcode, name)).or_default();
        total.count += 1;
        total.bytes += bytes;
    }

    /// A table, with the most bytes first.
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut rows: Vec<_> = self.0.iter().collect();
        rows.sort_by_key(|(_, total)| Reverse(total.bytes));
        writeln!(out, "\n{:>9}  {:>9}  opcode", "count", "bytes")?;
        let mut all = Total::default();
        for ((opcode, name), Total { count, bytes }) in rows {
            writeln!(out, "{count:>9}  {bytes:>9}  0x{opcode:02x} {name}")?;
            all.count += count;
            all.bytes += bytes;
        }
        writeln!(out, "{:>9}  {:>9}  total", all.count, all.bytes)
    }
}
