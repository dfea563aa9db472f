use fellswoop::{
    Color, Image,
    resource::Id,
    wire::{Array, Command},
};
use serde_json::Value;

use crate::{BLUE, Folder, RED, TRACE, commands, pixels};

const CLEAR: Color = Color::TRANSPARENT;

fn size(image: &Image) -> (u32, u32) {
    (image.width(), image.height())
}

/// Two flushes, of which the second inherits pixels, a fill and a transform.
fn two_flushes() -> Folder {
    let folder = Folder::new();
    let first = commands(|canvas| {
        canvas.set_fill("red");
        canvas.fill_rect(0.0, 0.0, 1.0, 1.0);
        canvas.set_fill("blue");
        canvas.translate(2.0, 0.0);
    });
    folder.write("0.bin", first);
    folder.write("1.bin", commands(|canvas| canvas.fill_rect(0.0, 0.0, 1.0, 1.0)));
    folder
}

#[test]
fn a_trace_is_drawn_at_its_own_size_unless_another_is_given() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    let image = folder.render("a.json");
    assert_eq!(size(&image), (6, 4));
    assert_eq!(pixels(&image), [RED, RED, RED, CLEAR, CLEAR, CLEAR].repeat(4));
    assert_eq!(pixels(&folder.render("a.json --size 4x1 --backend cpu")), [RED, RED, RED, CLEAR]);
}

#[test]
fn a_trace_saved_on_windows_draws_the_same() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    folder.write("B.JSON", format!("\u{feff}{}\r\n", TRACE.replace('\n', "\r\n")));
    folder.quietly("render a.json -o a.png");
    folder.quietly("render B.JSON -o B.PNG");
    assert_eq!(folder.read("a.png"), folder.read("B.PNG"));
}

#[test]
fn the_png_has_straight_alpha() {
    let folder = Folder::new();
    folder.write("a.json", TRACE.replace("red", "#ff000080"));
    assert_eq!(pixels(&folder.render("a.json"))[0], Color::rgba(255, 0, 0, 128));
}

#[test]
fn raw_files_are_successive_flushes() {
    let folder = two_flushes();
    assert_eq!(pixels(&folder.render("0.bin 1.bin --size 3x1")), [RED, CLEAR, BLUE]);
    assert_eq!(size(&folder.render("0.bin")), (1280, 720));
}

#[test]
fn an_empty_file_draws_nothing() {
    let folder = Folder::new();
    folder.write("empty.bin", "");
    assert_eq!(pixels(&folder.render("empty.bin --size 1x1")), [CLEAR]);
}

#[test]
fn a_capture_holds_all_that_its_frame_inherits() {
    let folder = two_flushes();
    folder.quietly("render 0.bin 1.bin --size 3x1 -o a.fsw");
    folder.quietly("render a.fsw --frames 2 -o again.fsw");
    folder.write("renamed.bin", folder.read("a.fsw"));
    for capture in ["a.fsw", "again.fsw", "renamed.bin"] {
        assert_eq!(pixels(&folder.render(capture)), [RED, CLEAR, BLUE], "{capture}");
    }
}

#[test]
fn no_frame_inherits_from_the_one_before() {
    let frame = commands(|canvas| {
        // Each of these finds nothing the first time.
        canvas.restore();
        canvas.draw_surface(1, 0.0, 1.0);
        canvas.record(Command::DrawNineSlice {
            image: Id(1),
            left: 0.0,
            top: 0.0,
            right: 0.0,
            bottom: 0.0,
            x: 0.0,
            y: 2.0,
            width: 1.0,
            height: 1.0,
        });

        canvas.set_global_alpha(0.5);
        canvas.translate(1.0, 0.0);
        canvas.fill_rect(0.0, 0.0, 1.0, 1.0);
        canvas.save();

        let pixels = Array::new(&[BLUE]);
        canvas.record(Command::DefineImage { id: Id(1), width: 1, height: 1, pixels });
        canvas.begin_surface(1, 4, 1);
        canvas.translate(1.0, 0.0);
        canvas.fill_rect(0.0, 0.0, 1.0, 1.0);
        canvas.end_surface();
        canvas.draw_surface(1, 0.0, 3.0);
    });
    let folder = Folder::new();
    folder.write("a.bin", frame);
    let [once, thrice] = [1, 3].map(|frames| {
        let run = folder.run(&format!("render a.bin --size 6x4 --frames {frames} -o out.png"));
        assert_eq!(run.status, Some(0), "{run:?}");
        pixels(&folder.picture()).to_vec()
    });
    assert_eq!(once.iter().filter(|&&pixel| pixel != CLEAR).count(), 2);
    assert_eq!(once, thrice);
}

#[test]
fn any_number_of_threads_gives_the_same_pixels() {
    let folder = Folder::new();
    let disc = commands(|canvas| {
        canvas.arc(200.0, 150.0, 140.5, 0.0, 7.0, false);
        canvas.fill();
    });
    folder.write("a.bin", disc);
    let [one, three] =
        [1, 3].map(|n| folder.render(&format!("a.bin --size 400x300 --threads {n}")));
    assert!(pixels(&one).contains(&Color::BLACK) && pixels(&one) == pixels(&three));
}

#[test]
fn stats_are_one_json_object_about_the_last_flush() {
    let stdout = two_flushes().quietly("render 0.bin 1.bin --frames 3 --stats -o out.png");
    assert_eq!(stdout.lines().count(), 1);
    let stats: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((&stats["commands"], &stats["bytes"]), (&1.into(), &17.into()));
    for field in ["frame_ms", "draw_calls", "uploaded_bytes"] {
        assert!(stats[field].is_number(), "{field} in {stats}");
    }
}

#[test]
fn a_skipped_call_is_a_warning_with_its_file_and_offset() {
    let folder = Folder::new();
    let frame = commands(|canvas| {
        canvas.set_fill(RED);
        canvas.arc(0.0, 0.0, -1.0, 0.0, 1.0, false);
        canvas.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    folder.write("a.bin", frame);
    let run = folder.run("render a.bin --size 1x1 -o out.png");
    assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 1), "{run:?}");
    for part in ["warning: a.bin: ", "arc", "byte 5", "negative"] {
        assert!(run.stderr.contains(part), "{run:?}");
    }
    assert_eq!(pixels(&folder.picture()), [RED]);
}

#[test]
fn a_repeated_fault_is_counted_and_does_not_drown_another() {
    let folder = Folder::new();
    let frame = commands(|canvas| {
        (0..130).for_each(|index| canvas.set_fill(if index == 50 { "rare" } else { "common" }));
    });
    folder.write("a.bin", frame);
    let stderr = folder.run("render a.bin --size 1x1 -o out.png").stderr;
    assert_eq!(["common", "rare"].map(|word| stderr.matches(word).count()), [5, 1]);
    assert!(stderr.ends_with("warning: a.bin: skipped 124 more\n"), "{stderr}");
}

#[test]
fn what_a_trace_uses_and_we_lack_is_a_warning_by_name() {
    let folder = Folder::new();
    folder.write("a.json", TRACE.replace("fillStyle", "filter"));
    let run = folder.run("render a.json -o out.png");
    assert_eq!(run.stderr, "warning: a.json: left out `filter` at calls[0]: it is not supported\n");
    assert_eq!(pixels(&folder.picture())[0], Color::BLACK);
}

#[cfg(unix)]
#[test]
fn the_picture_can_go_down_a_pipe() {
    let folder = Folder::new();
    folder.write("a.json", TRACE);
    let output = folder.command("render a.json -o /dev/stdout").output().unwrap();
    assert_eq!(size(&fellswoop::decode_image(&output.stdout).unwrap()), (6, 4));
}
