use std::process::Stdio;

use crate::{Folder, TRACE, commands};

const LISTING: &str = r##"
   offset  command
        0  set_fill color="#fff"
        7  fill_rect x=0.0 y=0.0 width=2.0 height=2.0
       24  fill_rect x=4.0 y=0.5 width=2.0 height=2.0

    count      bytes  opcode
        2         34  0x10 fill_rect
        1          7  0x01 set_fill
        3         41  total
"##;

fn two_squares() -> Vec<u8> {
    commands(|canvas| {
        canvas.set_fill("#fff");
        canvas.fill_rect(0.0, 0.0, 2.0, 2.0);
        canvas.fill_rect(4.0, 0.5, 2.0, 2.0);
    })
}

#[test]
fn commands_are_listed_and_then_totalled() {
    let folder = Folder::new();
    folder.write("a.bin", two_squares());
    assert_eq!(folder.quietly("inspect a.bin"), format!("a.bin: 41 bytes\n{LISTING}"));
}

#[test]
fn a_malformed_tail_ends_the_listing_with_an_error() {
    let folder = Folder::new();
    folder.write("a.bin", [two_squares(), vec![0x10, 0]].concat());
    let run = folder.run("inspect a.bin");
    assert_eq!(run.stdout, format!("a.bin: 43 bytes\n{LISTING}"));
    assert_eq!(run.stderr, "error: a.bin: `fill_rect` at byte 41 is cut short\n");
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_capture_shows_its_prologue_and_then_its_frame() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    folder.write("b.bin", two_squares());
    folder.quietly("render a.json b.bin -o a.fsw");
    let listing = folder.quietly("inspect a.fsw");
    assert!(listing.starts_with("a.fsw (prologue): 6×4 pixels, "), "{listing}");
    assert!(listing.ends_with(&format!("\na.fsw (frame): 6×4 pixels, 41 bytes\n{LISTING}")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    // Far more than a pipe holds, so the listing cannot end before the pipe closes.
    folder.write("a.bin", two_squares().repeat(50_000));
    let mut command = folder.command("inspect a.bin");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
