//! Runs one check on many inputs, and names those that fail.

use std::{
    fmt::Debug,
    panic::{AssertUnwindSafe, catch_unwind},
};

use fastrand::Rng;

#[track_caller]
pub fn for_each<T: Debug + Clone>(cases: impl IntoIterator<Item = T>, mut check: impl FnMut(T)) {
    let fails = |case: &T| catch_unwind(AssertUnwindSafe(|| check(case.clone()))).is_err();
    let failed: Vec<T> = cases.into_iter().filter(fails).take(5).collect();
    assert!(failed.is_empty(), "failed for {failed:?}");
}

/// For a longer search, `FELLSWOOP_EFFORT` multiplies the number of seeds.
#[track_caller]
pub fn for_seeds(seeds: u64, mut check: impl FnMut(&mut Rng)) {
    let effort = std::env::var("FELLSWOOP_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    for_each(0..seeds * effort, |seed| check(&mut Rng::with_seed(seed)));
}

pub fn pairs<A: Clone, B: Clone>(first: &[A], second: &[B]) -> Vec<(A, B)> {
    first.iter().flat_map(|a| second.iter().map(move |b| (a.clone(), b.clone()))).collect()
}

pub trait Random {
    fn between(&mut self, low: f32, high: f32) -> f32;
    fn pick<T: Clone>(&mut self, values: &[T]) -> T;
    fn one_in(&mut self, times: u32) -> bool;
}

impl Random for Rng {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + self.f32() * (high - low)
    }

    fn pick<T: Clone>(&mut self, values: &[T]) -> T {
        values[self.usize(..values.len())].clone()
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.u32(..times) == 0
    }
}
