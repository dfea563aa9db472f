//! Sheets in JSON, loose images, and animations.

use fellswoop_assets::{Animation, Direction, Files, Sheet, encode_png};
use fellswoop_record::{Anchor, Color, Image, Palette};

/// An image with a pixel for each character, whose code is its red. Spaces divide the rows.
fn png(art: &str) -> Vec<u8> {
    let rows: Vec<_> = art.split(' ').collect();
    let pixels = rows.concat().bytes().map(|code| Color::rgb(code, 0, 0)).collect();
    encode_png(&Image::from_pixels(rows[0].len() as u32, rows.len() as u32, pixels).unwrap())
        .unwrap()
}

/// Each cell in that notation, with a dot for what is transparent.
pub fn art(sheet: &Sheet) -> Vec<String> {
    let cell = |cell| {
        let image = sheet.bank().cell_image(cell).unwrap().to_true_color();
        let code = |pixel: &Color| if pixel.a == 0 { '.' } else { char::from(pixel.r) };
        let rows = image.pixels().unwrap().chunks(image.width() as usize);
        rows.map(|row| row.iter().map(code).collect()).collect::<Vec<String>>().join(" ")
    };
    (0..sheet.bank().cells().len() as u32).map(cell).collect()
}

fn frame([x, y, w, h]: [i64; 4], more: &str) -> String {
    format!(r#"{{"frame": {{"x": {x}, "y": {y}, "w": {w}, "h": {h}}}{more}}}"#)
}

fn trimmed([x, y, w, h]: [u32; 4], [width, height]: [u32; 2]) -> String {
    format!(
        r#", "spriteSourceSize": {{"x": {x}, "y": {y}, "w": {w}, "h": {h}}},
        "sourceSize": {{"w": {width}, "h": {height}}}"#
    )
}

fn files(json: &str) -> Files {
    Files::from_iter([("art/a.json", json.into()), ("art/a.png", png("abcd efgh ijkl"))])
}

fn load(json: &str) -> Sheet {
    files(json).load_sheet("art/a.json").unwrap()
}

#[test]
fn frames_are_turned_upright_and_get_their_margins_back() {
    let frames = [
        frame([1, 0, 2, 1], r#", "anchor": {"x": 0.5, "y": 1}"#),
        frame([1, 0, 3, 2], r#", "rotated": true"#),
        frame([0, 0, 1, 2], &(trimmed([2, 1, 1, 2], [3, 4]) + r#", "rotated": true"#)),
        frame([0, 0, 0, 0], &trimmed([0, 0, 0, 0], [2, 1])),
        // Aseprite's inner padding, and a frame that rounding has pushed past its edge.
        frame([0, 0, 4, 3], &trimmed([0, 0, 2, 1], [2, 1])),
        frame([0, 0, 2, 1], &trimmed([1, 0, 2, 1], [2, 1])),
    ];
    let sheet = load(&format!(r#"{{"frames": [{}], "meta": {{"scale": "2"}}}}"#, frames.join(",")));
    assert_eq!(art(&sheet), ["bc", "cgk bfj", "... ..b ..a ...", "..", "fg", ".ab"]);
    assert_eq!([sheet.pivot(0), sheet.pivot(1)], [Anchor::BOTTOM_CENTER, Anchor::TOP_LEFT]);
    assert_eq!((sheet.bank().size(2), sheet.scale()), (Ok([3, 4]), 2.0));
}

#[test]
fn repeated_names_keep_every_frame_and_its_duration_in_the_order_of_the_file() {
    let entries =
        [("z", 3, 50), ("a", 1, 200), ("z", 0, 1000), ("z", 2, 10)].map(|(name, x, ms)| {
            format!("{name:?}: {}", frame([x, 0, 1, 1], &format!(r#", "duration": {ms}"#)))
        });
    let tag =
        r#"{"name": "hop", "from": 1, "to": 3, "direction": "pingpong_reverse", "repeat": "2"}"#;
    let slice =
        r#"{"keys": [{"frame": 0, "bounds": {"x": 1, "y": 0}, "pivot": {"x": 0, "y": 1}}]}"#;
    let meta = format!(r#""meta": {{"frameTags": [{tag}], "slices": [{slice}]}}"#);
    let sheet = load(&format!(r#"{{"frames": {{{}}}, {meta}}}"#, entries.join(",")));
    assert_eq!(art(&sheet), ["d", "b", "a", "c"]);
    assert_eq!((sheet.cell("z"), sheet.cell("a"), sheet.name(3)), (Some(0), Some(1), Some("z")));
    let times = [0.0, 0.049, 0.05, 0.25, 1.249, 1.25, 1.26];
    assert_eq!(times.map(|time| sheet.timeline().cell_at(time)), [0, 0, 1, 2, 2, 3, 0]);
    let hop = sheet.animation("hop").unwrap();
    assert_eq!(
        (hop.cells(), hop.is_finished(2.219), hop.is_finished(2.22)),
        (&[3, 2, 1, 2][..], false, true)
    );
    assert_eq!(sheet.pivot(2), Anchor::new(1.0, 1.0));
}

#[test]
fn each_direction_plays_its_passes_and_then_holds() {
    for (count, direction, passes, expected) in [
        (3, Direction::Forward, 0, "012012012"),
        (3, Direction::Forward, 2, "012012|222"),
        (3, Direction::Reverse, 1, "210|000000"),
        (3, Direction::PingPong, 0, "012101210"),
        (3, Direction::PingPong, 1, "012|222222"),
        (3, Direction::PingPong, 2, "01210|0000"),
        (3, Direction::PingPongReverse, 3, "2101210|00"),
        (2, Direction::PingPong, 0, "010101010"),
        (1, Direction::PingPong, 2, "00|0000000"),
        (0, Direction::PingPong, 2, "000000000"),
    ] {
        let animation =
            Animation::directed("", (0..count).map(|cell| (cell, 0.1)), direction, passes);
        let mut played = String::new();
        for time in (0..9).map(|step| f64::from(step) * 0.1) {
            if animation.is_finished(time) && !played.contains('|') {
                played.push('|');
            }
            played += &animation.cell_at(time).to_string();
        }
        assert_eq!(played, expected, "{direction:?} {passes} times");
    }
    let odd = Animation::new("", [(5, 0.0), (6, 1.0), (7, 1.0)]);
    assert_eq!([0.0, -0.5, f64::NAN, 1e9 + 1.5].map(|time| odd.cell_at(time)), [6, 7, 6, 7]);
}

#[test]
fn pages_that_name_each_other_are_one_sheet_however_they_were_saved() {
    let page = |name: &str, image: &str, others: &str| {
        let frames = format!(r#""frames": {{{name:?}: {}}}"#, frame([0, 0, 2, 1], ""));
        let meta = format!(r#""meta": {{"image": {image:?}, "related_multi_packs": [{others}]}}"#);
        format!("\u{feff}{{{frames},\r\n\"animations\": {{{name:?}: [\"y\", \"x\"]}}, {meta}}}\r\n")
    };
    let files = Files::from_iter([
        ("A.JSON", page("x", r"C:\art\A.PNG", r#""more\\b.json", "A.JSON""#).into_bytes()),
        ("more/b.json", page("y", "b.png", r#""../A.JSON""#).into_bytes()),
        ("A.PNG", png("ab")),
        ("more/b.png", png("cd")),
    ]);
    let sheet = files.load_sheet("A.JSON").unwrap();
    assert_eq!(art(&sheet), ["ab", "cd"]);
    assert_eq!(sheet.animation("y").unwrap().cells(), [1, 0]);
    assert_eq!(art(&files.load_sheet("more/b.json").unwrap()), ["cd", "ab"]);

    let palette = Palette::new(b".ac".map(|code| Color::rgb(code, 0, 0))).unwrap();
    let indexed = files.load_indexed_sheet("A.JSON", Some(&palette)).unwrap();
    assert_eq!(
        (art(&indexed), indexed.bank().is_indexed()),
        (vec!["aa".into(), "cc".into()], true)
    );
}

#[test]
fn phasers_form_has_its_pages_in_one_file() {
    let page = |x| format!(r#"{{"image": "a.png", "frames": [{}]}}"#, frame([x, 1, 1, 2], ""));
    assert_eq!(
        art(&load(&format!(r#"{{"textures": [{}, {}]}}"#, page(3), page(0)))),
        ["h l", "e i"]
    );
}

#[test]
fn loose_images_are_named_by_their_files() {
    let files = Files::from_iter([("art/cat.png", png("ab")), ("art/Dog.PNG", png("c d"))]);
    let sheet = files.load_images(["art/cat.png", r"art\Dog.PNG"]).unwrap();
    assert_eq!((art(&sheet), sheet.cell("Dog")), (vec!["ab".into(), "c d".into()], Some(1)));
    assert!(files.load_images(["art/cow.png"]).unwrap_err().to_string().contains("cow.png"));
}

#[test]
fn a_broken_sheet_names_its_files_and_the_cause() {
    let one = |frame: String, more: &str| format!(r#"{{"frames": {{"hero": {frame}}}{more}}}"#);
    let fine = || frame([0, 0, 1, 1], "");
    for (json, parts) in [
        (one(fine(), r#", "meta": {"image": "b.png"}"#), ["b.png: cannot read", "named in"]),
        (one(fine(), r#", "meta": {"image": "a.json"}"#), ["names itself", "named in"]),
        (
            one(fine(), r#", "meta": {"related_multi_packs": ["a.png"]}"#),
            ["a.png: it is an image", "named in"],
        ),
        (one(frame([1, 0, 4, 1], ""), ""), ["\"hero\"", "not lie within the 4×3 image"]),
        (one(frame([0, 0, 4, 1], r#", "rotated": true"#), ""), ["\"hero\"", "1×4 at (0, 0)"]),
        (one(frame([-1, 0, 1, 1], ""), ""), ["-1 is not a whole number", "line 1"]),
        (one(frame([0, 0, 1, 1], r#", "triangles": []"#), ""), ["\"hero\"", "polygon"]),
        (one(frame([0, 0, 1, 1], &trimmed([0, 0, 1, 1], [99_999, 1])), ""), ["\"hero\"", "limit"]),
        (one(fine(), r#", "animations": {"run": ["ghost"]}"#), ["\"run\"", "\"ghost\""]),
        (
            one(fine(), r#", "meta": {"frameTags": [{"name": "t", "from": 0, "to": 1}]}"#),
            ["\"t\"", "1 frames"],
        ),
        (one(fine(), "")[..30].into(), ["EOF", "line 1"]),
        (r#"{"layers": []}"#.into(), ["no \"frames\"", "not a sheet"]),
    ] {
        let message = files(&json).load_sheet("art/a.json").unwrap_err().to_string();
        assert!(parts.iter().chain(&["a.json"]).all(|part| message.contains(part)), "{message}");
    }
}
