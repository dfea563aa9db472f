//! The time to the first frame: from nothing to finished pixels, with the making of the renderer and
//! the handing over of its images. Each is timed in a process of its own, so that it inherits no
//! compiled code, font cache or thread.

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use crate::{
    contenders::{Contender, Timing},
    race::Workload,
    variant::Variant,
};

/// Tells that process which lane it is.
const LANE: &str = "FELLSWOOP_BENCH_LANE";

fn name(workload: &Workload, contender: &dyn Contender, variant: Variant) -> String {
    format!("{}/{}/{variant}", workload.name(), contender.name())
}

/// Runs this program again with the same arguments, for one lane.
pub fn time(workload: &Workload, contender: &dyn Contender, variant: Variant) -> Result<Timing> {
    let lane = name(workload, contender, variant);
    let run =
        Command::new(env::current_exe()?).args(env::args_os().skip(1)).env(LANE, &lane).output()?;
    let nanoseconds = String::from_utf8_lossy(&run.stdout).trim().parse();
    let frame = Duration::from_nanos(
        nanoseconds.with_context(|| format!("{lane}: {}", String::from_utf8_lossy(&run.stderr)))?,
    );
    Ok(Timing { submit: frame, frame })
}

pub fn is_lane() -> bool {
    env::var_os(LANE).is_some()
}

/// In that process: prints the nanoseconds.
pub fn run_lane(
    workloads: &[Workload],
    contenders: &[Box<dyn Contender>],
    variants: &[Variant],
) -> Result<()> {
    let wanted = env::var(LANE)?;
    for (workload, contender) in
        workloads.iter().flat_map(|w| contenders.iter().map(move |c| (w, &**c)))
    {
        if let Some(&variant) =
            variants.iter().find(|&&variant| name(workload, contender, variant) == wanted)
        {
            let start = Instant::now();
            let mut renderer = workload.enter(contender, variant)?;
            renderer.time_frame();
            println!("{}", start.elapsed().as_nanos());
        }
    }
    Ok(())
}
