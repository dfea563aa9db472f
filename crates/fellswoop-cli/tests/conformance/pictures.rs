//! Whole drawings, rendered by the command and judged against Chromium's by `compare.py`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{back_end::BackEnd, conclude, leave_out, say, shared};

#[test]
fn every_chart_is_alike() {
    let suite = "charts";
    let Some(judge) = Judge::find(suite) else { return };
    for back_end in BackEnd::all() {
        let faults = judge.files("charts", "json").into_iter().map(|trace| {
            let name = trace.file_stem().unwrap().to_string_lossy();
            judge.fault(
                back_end,
                &name,
                std::slice::from_ref(&trace),
                &[],
                &trace.with_extension("png"),
            )
        });
        conclude(&format!("{suite} on {back_end}"), faults.collect());
    }
}

#[test]
fn the_wire_frames_are_alike() {
    let suite = "wire frames";
    let Some(judge) = Judge::find(suite) else { return };
    let (flushes, expected) = (judge.files("wire", "bin"), judge.folder.join("wire/expected.png"));
    for back_end in BackEnd::all() {
        let fault = judge.fault(back_end, "wire", &flushes, &["--size", "480x300"], &expected);
        conclude(&format!("{suite} on {back_end}"), vec![fault]);
    }
}

/// The folder of drawings, with a Python that can run its `compare.py`.
struct Judge {
    folder: PathBuf,
}

impl Judge {
    fn find(suite: &str) -> Option<Self> {
        let folder = shared(suite, "conformance")?;
        let imports = Command::new("python3").args(["-c", "import numpy, PIL"]).output();
        if !imports.is_ok_and(|output| output.status.success()) {
            leave_out(suite, "there is no python3 with numpy and Pillow");
            return None;
        }
        Some(Self { folder })
    }

    /// In order of name.
    fn files(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.join(folder)).unwrap();
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        files.retain(|path| path.extension().is_some_and(|found| found == extension));
        files.sort();
        files
    }

    /// Leaves the picture and a map of its differences in cargo's `target/tmp`, to be looked at.
    fn fault(
        &self,
        back_end: &BackEnd,
        name: &str,
        inputs: &[PathBuf],
        options: &[&str],
        expected: &Path,
    ) -> Option<String> {
        let [actual, differences] = ["png", "diff.png"].map(|ending| {
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.{back_end}.{ending}"))
        });
        let mut render = back_end.render_command();
        render.args(inputs).args(options).arg("-o").arg(&actual);
        let rendered = render.output().unwrap();
        let messages = String::from_utf8_lossy(&rendered.stderr);
        if !rendered.status.success() {
            return Some(format!("{name}: {messages}"));
        }

        let mut compare = Command::new("python3");
        compare.arg(self.folder.join("compare.py")).arg(expected).arg(&actual);
        let compared = compare.arg("--diff").arg(&differences).output().unwrap();
        let verdict = [compared.stdout, compared.stderr].concat();
        say(&format!("  {name:<24} {}", String::from_utf8_lossy(&verdict).trim_end()));
        (!compared.status.success())
            .then(|| format!("{name}: see {}\n{messages}", differences.display()))
    }
}
