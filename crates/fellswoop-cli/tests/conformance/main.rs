//! Other people's tests and drawings, from the folder that `FELLSWOOP_SHARED` names.

mod back_end;
mod bitmap_fonts;
mod pictures;
mod pixels;
mod png_suite;
mod sheets;
mod tiled;
mod web_platform;

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
};

/// The path of some of the data, or `None` if `suite` has to be left out.
fn shared(suite: &str, path: &str) -> Option<PathBuf> {
    let path = env::var_os("FELLSWOOP_SHARED").map(|folder| PathBuf::from(folder).join(path));
    let found = path.filter(|path| path.exists());
    if found.is_none() {
        leave_out(suite, "FELLSWOOP_SHARED does not name a folder that has the data");
    }
    found
}

/// Says so, or under CI, fails.
fn leave_out(suite: &str, reason: &str) {
    assert!(env::var_os("CI").is_none(), "{suite}: {reason}");
    say(&format!("left out {suite}, since {reason}"));
}

/// Takes what went wrong in each case, if anything. Says how many passed, and fails unless all did.
fn conclude(suite: &str, faults: Vec<Option<String>>) {
    let cases = faults.len();
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    say(&format!("{suite}: {} of {cases} pass", cases - faults.len()));
    assert!(cases > 0 && faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Writes directly, since the harness hides what a passing test prints.
fn say(line: &str) {
    _ = io::stderr().write_all(format!("conformance: {line}\n").as_bytes());
}
