//! Aseprite's own files.

use fellswoop_assets::{Files, Sheet};
use fellswoop_record::{Anchor, Color};

use crate::{aseprite_file::*, sheets::art};

const GROUP: u16 = 1;
const TILES: u16 = 2;

fn try_load(bytes: Vec<u8>) -> Result<Sheet, String> {
    Files::from_iter([("a.ASE", bytes)]).load_sheet("a.ASE").map_err(|error| error.to_string())
}

fn load(size: [u16; 2], flags: u32, frames: &[Vec<Vec<u8>>]) -> Sheet {
    try_load(file(size, 32, flags, frames)).unwrap()
}

/// The pixels that [`art`] writes so.
fn rgba(codes: &str) -> Vec<u8> {
    codes.bytes().flat_map(|code| [code, 0, 0, if code == b'.' { 0 } else { 255 }]).collect()
}

fn plain_layer() -> Vec<u8> {
    layer(VISIBLE, 0, 0, 0, 255)
}

fn first_pixel(sheet: &Sheet) -> Color {
    sheet.bank().cell_image(0).unwrap().pixels().unwrap()[0]
}

fn animated() -> Vec<u8> {
    let frames = [
        vec![
            plain_layer(),
            layer(VISIBLE, TILES, 0, 0, 255),
            tileset(2, [1, 1], &rgba(".t")),
            tag(1, 3, 1, 1),
            slice_with_pivot([1, 0], [1, 2]),
            Cel::at(0, -1, -1).image([3, 2], &rgba("abcdef")),
        ],
        vec![],
        vec![
            Cel::at(0, 3, 1).image([2, 2], &rgba("ghij")),
            Cel::at(1, 1, 0).tiles([2, 1], &[0, 1]),
        ],
        vec![Cel::at(0, -1, -1).link(0)],
    ];
    file([4, 2], 32, 1, &frames)
}

#[test]
fn frames_have_their_cels_links_durations_tags_and_pivot() {
    let sheet = try_load(animated()).unwrap();
    assert_eq!(art(&sheet), ["ef.. ....", ".... ....", "..t. ...g", "ef.. ...."]);
    assert_eq!(sheet.bank().cells()[0], sheet.bank().cells()[3]);
    let tag = sheet.animation("t").unwrap();
    assert_eq!([0.39, 0.4, 0.7, 5.0].map(|time| tag.cell_at(time)), [3, 2, 1, 1]);
    assert_eq!((sheet.timeline().duration(), sheet.pivot(3)), (1.0, Anchor::BOTTOM_CENTER));
}

#[test]
fn hidden_groups_and_reference_layers_are_left_out_and_a_z_index_reorders() {
    let chunks = vec![
        plain_layer(),
        plain_layer(),
        layer(0, GROUP, 0, 0, 255),
        layer(VISIBLE, 0, 1, 0, 255),
        layer(VISIBLE | 64, 0, 0, 0, 255),
        plain_layer(),
        Cel { z_index: 1, ..Cel::at(0, 0, 0) }.image([1, 1], &rgba("a")),
        Cel::at(1, 0, 0).image([3, 1], &rgba("bbb")),
        Cel::at(3, 0, 0).image([3, 1], &rgba("ccc")),
        Cel::at(4, 0, 0).image([3, 1], &rgba("ddd")),
        Cel::at(5, 0, 0).image([3, 1], &rgba("..e")),
    ];
    assert_eq!(art(&load([3, 1], 1, &[chunks])), ["abe"]);
}

#[test]
fn the_opacities_of_cel_layer_and_group_count_as_the_header_says() {
    let chunks = [vec![
        layer(VISIBLE, GROUP, 0, 0, 51),
        layer(VISIBLE, 0, 1, 0, 85),
        Cel { opacity: 150, ..Cel::at(1, 0, 0) }.image([1, 1], &rgba("a")),
    ]];
    assert_eq!([0, 1, 3].map(|flags| first_pixel(&load([1, 1], flags, &chunks)).a), [150, 50, 10]);
}

#[test]
fn every_blend_mode_has_its_formula() {
    // For (0.2, 0.4, 0.8) over (0.6, 0.4, 0.2), whose lumas are 0.384 and 0.438.
    let expected = [
        [0.2, 0.4, 0.8],
        [0.12, 0.16, 0.16],
        [0.68, 0.64, 0.84],
        [0.36, 0.32, 0.32],
        [0.2, 0.4, 0.2],
        [0.6, 0.4, 0.8],
        [0.75, 0.667, 1.0],
        [0.0, 0.0, 0.0],
        [0.24, 0.32, 0.68],
        [0.456, 0.352, 0.349],
        [0.4, 0.0, 0.6],
        [0.56, 0.48, 0.68],
        [0.315, 0.449, 0.715],
        [0.681, 0.381, 0.081],
        [0.254, 0.454, 0.854],
        [0.546, 0.346, 0.146],
        [0.8, 0.8, 1.0],
        [0.4, 0.0, 0.0],
        [1.0, 1.0, 0.25],
    ];
    for (expected, mode) in expected.into_iter().zip(0..) {
        let chunks = vec![
            plain_layer(),
            layer(VISIBLE, 0, 0, mode, 255),
            Cel::at(0, 0, 0).image([1, 1], &[153, 102, 51, 255]),
            Cel::at(1, 0, 0).image([1, 1], &[51, 102, 204, 255]),
        ];
        let Color { r, g, b, .. } = first_pixel(&load([1, 1], 1, &[chunks]));
        let is_close = |(level, unit): (u8, f32)| (f32::from(level) - unit * 255.0).abs() < 0.7;
        assert!([r, g, b].into_iter().zip(expected).all(is_close), "mode {mode}: {r} {g} {b}");
    }
}

#[test]
fn tiles_are_flipped_each_way() {
    let chunks = vec![
        layer(VISIBLE, TILES, 0, 0, 255),
        tileset(2, [2, 2], &rgba("....abcd")),
        Cel::at(0, 0, 0).tiles([6, 1], &[1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29, 1 | 5 << 29, 7]),
    ];
    assert_eq!(art(&load([12, 2], 1, &[chunks])), ["abbacdacca.. cddcabbddb.."]);
}

#[test]
fn an_indexed_file_shows_each_frames_palette_or_keeps_its_indices() {
    let frames = [
        vec![palette(0, b"abca"), plain_layer(), Cel::at(0, 0, 0).image([4, 1], &[0, 1, 2, 3])],
        vec![palette(2, b"z"), Cel::at(0, 0, 0).link(0)],
    ];
    let files = Files::from_iter([("a", file([5, 1], 8, 1, &frames)), ("b", animated())]);
    assert_eq!(art(&files.load_sheet("a").unwrap()), ["a.ca.", "a.za."]);
    let indexed = files.load_indexed_sheet("a", None).unwrap();
    assert_eq!(art(&indexed), ["a.ca.", "a.ca."]);
    assert_eq!(indexed.bank().cell_image(0).unwrap().indices().unwrap(), [0, 1, 2, 3, 1]);
    assert!(files.load_indexed_sheet("b", None).unwrap_err().to_string().contains("no palette"));

    let background =
        [palette(0, b"ab"), layer(VISIBLE | 8, 0, 0, 0, 255), Cel::at(0, 0, 0).image([1, 1], &[1])];
    assert_eq!(art(&try_load(file([1, 1], 8, 1, &[background.into()])).unwrap()), ["b"]);
}

#[test]
fn a_file_that_is_cut_short_is_refused_and_no_damage_panics() {
    let whole = animated();
    for len in 6..whole.len() {
        let message = try_load(whole[..len].into()).unwrap_err();
        assert!(message.starts_with("a.ASE: ") && message.contains("cut short"), "{message}");
    }
    for (at, value) in (0..whole.len()).flat_map(|at| [0, 1, 3, 0x80, 0xff].map(|v| (at, v))) {
        let mut damaged = whole.clone();
        damaged[at] = value;
        if let Err(message) = try_load(damaged) {
            assert!(message.starts_with("a.ASE: "), "{message}");
        }
    }
}

#[test]
fn links_that_lead_nowhere_or_round_in_a_ring_are_refused() {
    let link = |frame| Cel::at(0, 0, 0).link(frame);
    for (frames, cause) in [
        (vec![vec![plain_layer(), link(1)], vec![link(0)]], "linked to a link"),
        (vec![vec![plain_layer(), link(7)]], "not there"),
        (vec![(0..70).map(|level| layer(VISIBLE, GROUP, level, 0, 255)).collect()], "64 deep"),
    ] {
        let message = try_load(file([1, 1], 32, 1, &frames)).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
