//! `fellswoop render`: flushes the inputs on one canvas, and saves the picture or a capture.

mod scripted;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    num::NonZeroU32,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use fellswoop::{Report, save_capture, save_png};
use serde_json::json;

use crate::{
    input::{Flush, Input, Size, extension},
    map::View,
    progress::Progress,
    script::is_script,
    stage::{Backend, Stage},
    warn,
};

const DEFAULT_SIZE: Size = Size { width: 1280, height: 720 };
/// A chart library may make one harmless mistake for each of its points.
const WARNINGS_PER_FAULT: usize = 5;

#[derive(clap::Args)]
pub struct Render {
    /// One script (.lua); or Tiled maps (.tmx, .tmj), captures (.fsw), raw commands (.bin) or traces
    /// (.json), flushed in turn on one canvas
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A picture (.png), a capture of the last flush (.fsw), or all of a script's frames (.gif, .apng)
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What draws the frames
    #[arg(long, default_value = "cpu")]
    backend: Backend,
    /// The size in pixels. A map is scaled to fit [default: that of the first input with one, or else 1280x720]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Run a script for this many frames. Other inputs are drawn this often, each from a clean canvas
    #[arg(long, value_name = "N", default_value = "1")]
    frames: NonZeroU32,
    /// Give a script this many updates from one frame to the next
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroU32,
    /// Show a map's animated tiles as they are at this time
    #[arg(long, value_name = "SECONDS", default_value = "0")]
    time: f64,
    /// The most threads to use, or 0 for one on each core
    #[arg(long, value_name = "N", default_value = "0")]
    threads: usize,
    /// Print the last flush's report, as one JSON object
    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Picture,
    Capture,
    Gif,
    Apng,
}

impl Render {
    pub fn run(self) -> Result<()> {
        let output = self.output.display();
        let format = match extension(&self.output).as_str() {
            // Devices and pipes have no extension.
            "png" | "" => Format::Picture,
            "fsw" => Format::Capture,
            "gif" => Format::Gif,
            "apng" => Format::Apng,
            _ => bail!("{output}: expected a name that ends in .png, .fsw, .gif or .apng"),
        };
        match (&self.inputs[..], format) {
            ([script], _) if is_script(script) => self.play(script, format),
            (_, Format::Gif | Format::Apng) => bail!("{output}: only a script makes an animation"),
            _ => self.replay(format == Format::Capture),
        }
    }

    fn replay(&self, wants_capture: bool) -> Result<()> {
        let inputs = self.load_inputs()?;
        let size = self.size.or(inputs.iter().find_map(|input| input.size)).unwrap_or(DEFAULT_SIZE);
        let flushes: Vec<_> = inputs.iter().flat_map(Input::flushes).collect();
        let (last, earlier) = flushes.split_last().expect("an input is required");

        let stage = &mut *self.backend.open(size, self.threads)?;
        let mut progress = Progress::new(self.frames.get());
        for _ in 1..self.frames.get() {
            for flush in &flushes {
                draw(stage, flush)?;
            }
            stage.restart();
            progress.advance();
        }
        drop(progress);
        for flush in earlier {
            perform(stage, flush)?;
        }
        let capture = wants_capture.then(|| stage.capture(&last.frame)).transpose()?;
        let (report, time) = perform(stage, last)?;

        match capture {
            Some(capture) => save_capture(&capture, &self.output)?,
            None => save_png(&stage.picture()?, &self.output)?,
        }
        if self.stats {
            print_stats(last.frame.bytes().len(), &report, time, stage.adapter())?;
        }
        Ok(())
    }

    fn load_inputs(&self) -> Result<Vec<Input>> {
        let load = |(index, path): (usize, &PathBuf)| {
            let input = Input::load(path, View { size: self.size, seconds: self.time })?;
            if index > 0 && input.prologue.is_some() {
                bail!("{}: a capture starts a new canvas, so it must come first", path.display());
            }
            Ok(input)
        };
        self.inputs.iter().enumerate().map(load).collect()
    }
}

/// Draws and times a flush, and warns of what it skipped.
fn perform(stage: &mut dyn Stage, flush: &Flush) -> Result<(Report, Duration)> {
    let start = Instant::now();
    let report = draw(stage, flush)?;
    let time = start.elapsed();
    warn_of_skipped(flush, report);
    Ok((report.clone(), time))
}

fn draw<'a>(stage: &'a mut dyn Stage, Flush { label, frame }: &Flush) -> Result<&'a Report> {
    stage.draw(frame).with_context(|| label.clone())
}

fn warn_of_skipped(flush: &Flush, report: &Report) {
    let mut untold = report.skipped_count;
    for (index, skipped) in report.skipped.iter().enumerate() {
        let earlier = report.skipped[..index].iter();
        if earlier.filter(|other| other.fault == skipped.fault).count() < WARNINGS_PER_FAULT {
            warn(&flush.label, skipped);
            untold -= 1;
        }
    }
    if untold > 0 {
        warn(&flush.label, format_args!("skipped {untold} more"));
    }
}

fn print_stats(
    bytes: usize,
    report: &Report,
    time: Duration,
    adapter: Option<String>,
) -> io::Result<()> {
    let mut breaks = BTreeMap::<_, usize>::new();
    report.breaks.iter().for_each(|cause| *breaks.entry(cause.to_string()).or_default() += 1);
    let stats = json!({
        "frame_ms": time.as_nanos() as f64 / 1e6,
        "bytes": bytes,
        "commands": report.commands,
        "primitives": report.primitives,
        "skipped": report.skipped_count,
        "draw_calls": report.draw_calls,
        "breaks": breaks,
        "uploaded_bytes": report.uploaded_bytes,
        "adapter": adapter,
    });
    writeln!(io::stdout(), "{stats}")
}
