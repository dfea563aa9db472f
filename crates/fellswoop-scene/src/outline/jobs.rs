//! Runs a frame's path jobs in parallel.

use super::{Outline, OutlineId, Outliner};
use crate::{
    crew::{Crew, enlist},
    list::DisplayList,
};

/// With fewer path segments than this, one thread is done before another could wake.
const HEAVY_SEGMENTS: usize = 600;

/// The outline of every path job of the frame.
#[derive(Debug, Default)]
pub struct Outlines {
    /// One for each thread, with its own index.
    outliners: Vec<(usize, Outliner)>,
    by_job: Vec<(usize, OutlineId)>,
}

impl Outlines {
    /// Runs the list's jobs, in place of the last list's.
    pub fn make(&mut self, list: &DisplayList, crew: &Crew) {
        self.outliners
            .extend((self.outliners.len()..crew.threads()).map(|i| (i, Outliner::default())));
        self.outliners.iter_mut().for_each(|(_, outliner)| outliner.polygons.clear());
        self.by_job.resize(list.jobs.len(), Default::default());
        let is_heavy = list.jobs.iter().map(|job| job.weight(list)).sum::<usize>() > HEAVY_SEGMENTS;
        let share = list.jobs.len() / (self.outliners.len() * 16) + 1;
        let shares = list.jobs.chunks(share).zip(self.by_job.chunks_mut(share));
        crew.run(
            enlist(&mut self.outliners, is_heavy),
            shares,
            |(index, outliner), (jobs, ids)| {
                jobs.iter().zip(ids).for_each(|(job, id)| *id = (*index, outliner.run(job, list)));
            },
        );
    }

    /// By the index of its job.
    #[inline]
    pub fn get(&self, job: u32) -> Outline<'_> {
        let (outliner, id) = &self.by_job[job as usize];
        self.outliners[*outliner].1.polygons.outline(id)
    }
}
