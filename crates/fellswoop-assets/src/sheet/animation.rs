//! Cells that follow one another in time.

use super::{Cause, Sheet};

/// Times are whole microseconds, so that three frames of 0.1 s end exactly at 0.3.
const TICKS: f64 = 1e6;
/// The frames of all a file's tags. Tags may overlap, so a small file could ask for any number.
const MOST_TAGGED_FRAMES: usize = 1 << 22;

/// The order in which an animation shows its frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// From the first to the last.
    #[default]
    Forward,
    /// From the last to the first.
    Reverse,
    /// Forward and then back, without showing either end twice.
    PingPong,
    /// Back and then forward.
    PingPongReverse,
}

/// Gives the cell to show at a time. It keeps no clock, so any number of sprites can share one.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    name: String,
    cells: Vec<u32>,
    /// When each of those gives way to the next.
    ends: Vec<i64>,
    /// When it stops, and on which cell, unless it loops for ever.
    stop: Option<(i64, u32)>,
}

impl Animation {
    /// A loop of cells, each with the seconds that it shows for.
    pub fn new(name: impl Into<String>, frames: impl IntoIterator<Item = (u32, f64)>) -> Self {
        Self::directed(name, frames, Direction::Forward, 0)
    }

    /// Plays frames in a direction and stops after so many passes or, for 0, never. As in Aseprite,
    /// there and back is two passes.
    pub fn directed(
        name: impl Into<String>,
        frames: impl IntoIterator<Item = (u32, f64)>,
        direction: Direction,
        passes: u32,
    ) -> Self {
        let mut frames: Vec<_> = frames.into_iter().collect();
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            frames.reverse();
        }
        let (count, passes) = (frames.len() as u64, u64::from(passes));
        let mut steps = count * passes;
        if matches!(direction, Direction::PingPong | Direction::PingPongReverse) && count > 1 {
            (1..frames.len() - 1).rev().for_each(|frame| frames.push(frames[frame]));
            steps -= passes.saturating_sub(1);
        }
        let mut end = 0_i64;
        let (cells, ends): (Vec<_>, Vec<_>) = frames
            .into_iter()
            .map(|(cell, seconds)| {
                end = end.saturating_add(ticks(seconds).max(0));
                (cell, end)
            })
            .unzip();
        let stop = steps.checked_sub(1).map(|last| {
            let (loops, step) = (last / cells.len() as u64, (last % cells.len() as u64) as usize);
            (end.saturating_mul(loops as i64).saturating_add(ends[step]), cells[step])
        });
        Self { name: name.into(), cells, ends, stop }
    }

    /// Its name in the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells of one loop, in the order that they show.
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The seconds that one loop takes.
    pub fn duration(&self) -> f64 {
        self.period() as f64 / TICKS
    }

    /// The cell that shows this long after the start. One that has stopped keeps its last, and one
    /// with no frames gives 0.
    pub fn cell_at(&self, seconds: f64) -> u32 {
        let time = match (ticks(seconds), self.stop) {
            (time, Some((stop, cell))) if time >= stop => return cell,
            (time, Some(_)) => time.max(0),
            (time, None) => time,
        };
        let time = time.checked_rem_euclid(self.period()).unwrap_or(0);
        let step = self.ends.partition_point(|&end| end <= time);
        self.cells.get(step).or(self.cells.first()).copied().unwrap_or(0)
    }

    /// Whether it has stopped by then. An endless loop never has.
    pub fn is_finished(&self, seconds: f64) -> bool {
        self.stop.is_some_and(|(stop, _)| ticks(seconds) >= stop)
    }

    fn period(&self) -> i64 {
        self.ends.last().copied().unwrap_or(0)
    }
}

fn ticks(seconds: f64) -> i64 {
    (seconds * TICKS).round() as i64
}

/// Aseprite's name for a run of frames.
pub(super) struct Tag {
    pub name: String,
    pub first: usize,
    pub last: usize,
    pub direction: Direction,
    pub passes: u32,
}

impl Sheet {
    pub(super) fn add_tags(&mut self, tags: Vec<Tag>) -> Result<(), Cause> {
        let (mut room, count) = (MOST_TAGGED_FRAMES, self.labels.len());
        for Tag { name, first, last, direction, passes } in tags {
            let Some(labels) = self.labels.get(first..=last).filter(|_| first <= last) else {
                return Err(format!(
                    "the tag {name:?} runs from frame {first} to {last}, but there are {count} \
                     frames: export it with all of them, empty ones too"
                )
                .into());
            };
            room = room.checked_sub(labels.len()).ok_or_else(|| {
                format!("its tags are past the limit of {MOST_TAGGED_FRAMES} frames in all")
            })?;
            let frames = (first as u32..).zip(labels.iter().map(|label| label.seconds));
            self.animations.push(Animation::directed(name, frames, direction, passes));
        }
        Ok(())
    }
}
