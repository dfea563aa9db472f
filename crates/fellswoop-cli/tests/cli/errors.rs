use crate::{Folder, TRACE, commands};

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str, status: i32, message: &str) {
    folder.write("out.png", "kept");
    let run = folder.run(arguments);
    assert_eq!((run.status, run.stdout.as_str()), (Some(status), ""), "{arguments}: {run:?}");
    assert!(run.stderr.starts_with("error: ") && run.stderr.contains(message), "{run:?}");
    assert_eq!(folder.read("out.png"), b"kept");
}

#[test]
fn a_bad_input_is_named_with_its_cause_and_the_output_is_kept() {
    let folder = Folder::new();
    folder.write("good.json", TRACE);
    folder.quietly("render good.json -o good.fsw");
    let (rect, capture) = (commands(|c| c.fill_rect(0.0, 0.0, 1.0, 1.0)), folder.read("good.fsw"));
    for (name, bytes, cause) in [
        ("cut.bin", &rect[..9], "`fill_rect` at byte 0 is cut short"),
        ("odd.bin", &[0x20, 0xff], "unknown opcode 0xff at byte 1"),
        ("cut.fsw", &capture[..capture.len() - 1], "the capture is cut short"),
        ("text.fsw", b"words", "not a Fellswoop capture"),
        ("cut.json", &TRACE.as_bytes()[..30], "not valid JSON"),
        ("other.json", b"{}", "not a trace"),
        ("game.lua", b"return {}", "a script must be the only input"),
        ("map.tmx", b"<map/>", "`map` has no `width`"),
        ("notes.txt", b"words", "expected a script (.lua), a map (.tmx, .tmj)"),
    ] {
        folder.write(name, bytes);
        let arguments = format!("render good.json {name} --stats -o out.png");
        assert_refused(&folder, &arguments, 1, &format!("{name}: {cause}"));
    }
    assert_refused(&folder, "render missing.bin -o out.png", 1, "missing.bin: cannot read it");
    assert_refused(&folder, "render good.json good.fsw -o out.png", 1, "good.fsw: a capture");
}

#[test]
fn a_mistake_in_any_frame_of_a_script_gives_its_line_and_the_output_is_kept() {
    let folder = Folder::new();
    let draw = "function(canvas, _, context)\nif context:updates() == 2 then canvas.fill() end end";
    folder.write("game.lua", format!("return {{ draw = {draw} }}"));
    let message = "game.lua:2: bad self to 'fill': expected a canvas, got nothing \
        (write canvas:fill(…), not canvas.fill(…))\nstack traceback:\n";
    assert_refused(&folder, "render game.lua --frames 3 -o out.png", 1, message);
    assert_refused(&folder, "render absent.lua -o out.png", 1, "absent.lua: cannot read it");
    assert_refused(&folder, "run absent.lua --watch", 1, "absent.lua: cannot read it");
    assert_refused(&folder, "run game.lua --backend web", 2, "[possible values: auto, cpu, gpu]");
}

#[test]
fn a_bad_output_is_named_with_its_cause() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    folder.write("flat.json", TRACE.replace("6", "0"));
    assert_refused(&folder, "render a.json -o no/out.png", 1, "no/out.png: cannot write it");
    assert_refused(&folder, "render a.json -o out.jpg", 1, "out.jpg: expected a name");
    assert_refused(&folder, "render a.json -o out.gif", 1, "out.gif: only a script makes");
    assert_refused(&folder, "render flat.json -o out.png", 1, "out.png: a PNG cannot be 0×4");
}

#[test]
fn bad_options_are_explained() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    for (option, message) in [
        ("--size 640", "such as 640x360"),
        ("--size 0x5", "at least one pixel"),
        ("--size 20000x5", "past the limit of 16384"),
        ("--frames 0", "--frames"),
        ("--threads many", "--threads"),
        ("--backend web", "[possible values: cpu, gpu]"),
    ] {
        assert_refused(&folder, &format!("render a.json -o out.png {option}"), 2, message);
    }
}

#[test]
fn with_no_gpu_the_error_names_the_way_out_and_nothing_is_written() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    // No build has this API.
    let run = folder
        .command("render a.json --backend gpu -o out.png")
        .env("WGPU_BACKEND", "webgpu")
        .output()
        .unwrap();
    let message = String::from_utf8(run.stderr).unwrap();
    assert!(run.status.code() == Some(1) && message.contains("CPU renderer"), "{message}");
    assert!(!folder.0.path().join("out.png").exists());
}
