//! Which figures are set against which.

use super::{FRAME, Measure, SUBMIT, fastest};
use crate::{
    race::{Lane, Race},
    variant::{Browser, Variant},
};

/// The best time among some of the peers' lanes, over the best among some of ours.
pub struct Ratio {
    pub heading: &'static str,
    measure: Measure,
    peer: fn(&Lane) -> bool,
    ours: fn(&Lane) -> bool,
}

impl Ratio {
    pub fn overall(measure: Measure) -> Self {
        Self { heading: "ratio", measure, peer: is_peer, ours: |lane| !is_peer(lane) }
    }

    pub fn of(&self, race: &Race) -> Option<f64> {
        let (_, peer) = fastest(race, self.measure, self.peer)?;
        let (_, ours) = fastest(race, self.measure, self.ours)?;
        Some(peer / ours)
    }
}

pub const WEB_LEGEND: &str =
    "ratios of submit times, and last of frame times with no GPU; above 1, we are faster";

/// Each of our back ends in the browser is held against the peers that it would replace.
pub const WEB: [Ratio; 5] = [
    player_against("canvas2d/player", |lane| lane.is("canvas2d")),
    player_against("web-sys/player", |lane| lane.is("web-sys")),
    player_against("interned/player", |lane| lane.is("web-sys-interned")),
    Ratio {
        heading: "fastest/webgl2",
        measure: SUBMIT,
        peer: is_peer,
        ours: |lane| lane.is("fellswoop-webgl2"),
    },
    Ratio {
        heading: "canvas2d/cpu",
        measure: FRAME,
        peer: |lane| lane.is("canvas2d") && has_no_gpu(lane),
        ours: |lane| lane.is("fellswoop-cpu") && has_no_gpu(lane),
    },
];

/// What a script gains by keeping a batch.
pub const UNCHANGED: Ratio = Ratio {
    heading: "draw_sprite/unchanged",
    measure: SUBMIT,
    peer: |lane| lane.is("draw_sprite"),
    ours: |lane| lane.is("unchanged"),
};

/// What an indexed bank costs.
pub const INDEXED: Ratio = Ratio {
    heading: "indexed/push",
    measure: FRAME,
    peer: |lane| lane.is("indexed"),
    ours: |lane| lane.is("push"),
};

const fn player_against(heading: &'static str, peer: fn(&Lane) -> bool) -> Ratio {
    Ratio { heading, measure: SUBMIT, peer, ours: |lane| lane.is("fellswoop-player") }
}

fn is_peer(lane: &Lane) -> bool {
    !lane.contender.name().starts_with("fellswoop")
}

fn has_no_gpu(lane: &Lane) -> bool {
    lane.variant == Variant::Browser(Browser::NoGpu)
}
