//! `fellswoop render` for a Lua script.

use std::{path::Path, time::Duration};

use anyhow::Result;
use fellswoop::{Report, Skipped, app::BackEnd, save_bytes, save_capture, save_png};

use super::{Format, Render, print_stats};
use crate::{animation::Animation, progress::Progress, script::Playback, stage::Backend, warn};

/// A script may make a new mistake in every frame.
const MOST_WARNINGS: usize = 20;

impl Render {
    pub(super) fn play(&self, path: &Path, format: Format) -> Result<()> {
        let is_on_gpu = matches!(self.backend, Backend::Gpu);
        let mut playback = Playback::start(path, |config| {
            config.back_end = if is_on_gpu { BackEnd::Gpu } else { BackEnd::Cpu };
            config.size = self.size.map_or(config.size, |size| [size.width, size.height]);
            config.threads = self.threads;
        })?;
        let (frames, every) = (self.frames.get(), self.every.get());
        let seconds_a_frame = playback.seconds_an_update * f64::from(every);
        let mut animation = match format {
            Format::Gif => Some(Animation::gif(playback.size, seconds_a_frame)?),
            Format::Apng => Some(Animation::png(playback.size, seconds_a_frame, frames)?),
            Format::Picture | Format::Capture => None,
        };

        let (mut progress, mut warnings) = (Progress::new(frames), Warnings::default());
        let (mut capture, mut time) = (None, Duration::ZERO);
        for frame in 1..=frames {
            playback.app.skip(if frame == 1 { 0 } else { every - 1 });
            // A script that quits is drawn once more for its capture, since it gave no notice.
            let is_last = frame == frames || playback.app.has_quit();
            (capture, time) = playback.step(is_last && format == Format::Capture)?;
            warnings.give(path, playback.app.report(), &progress);
            if let Some(animation) = &mut animation {
                animation.add(&playback.app.image()?)?;
            }
            progress.advance();
            if is_last || playback.app.has_quit() && format != Format::Capture {
                break;
            }
        }
        drop(progress);

        let app = &playback.app;
        match (capture, animation) {
            (Some(capture), _) => save_capture(&capture, &self.output)?,
            (_, Some(animation)) => save_bytes(&animation.finish()?, &self.output)?,
            _ => save_png(&app.image()?, &self.output)?,
        }
        if self.stats {
            let adapter = is_on_gpu.then(|| app.context().back_end().into());
            print_stats(app.app().bytes, app.report(), time, adapter)?;
        }
        Ok(())
    }
}

/// The skipped calls that have been told of, each only once.
#[derive(Default)]
struct Warnings(Vec<Skipped>);

impl Warnings {
    fn give(&mut self, path: &Path, report: &Report, progress: &Progress) {
        for skipped in &report.skipped {
            let is_same =
                |told: &Skipped| (told.command, &told.fault) == (skipped.command, &skipped.fault);
            if self.0.len() < MOST_WARNINGS && !self.0.iter().any(is_same) {
                progress.suspend(|| warn(path.display(), skipped));
                self.0.push(skipped.clone());
            }
        }
    }
}
