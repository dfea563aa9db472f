//! The bytes of commands, and the page that lists them.

use std::fmt::Write;

use fellswoop::{
    Canvas, Frame,
    wire::{self, Command, OPCODES},
};

use crate::harness::*;

/// Batchiness's opcodes. An argument is an `f32`, unless it is marked `n` for a `u16`, `b` for a
/// flag or `s` for a string.
const INHERITED: [(u8, &str); 43] = [
    (0x01, "set_fill color:s"),
    (0x02, "set_stroke color:s"),
    (0x03, "set_line_width width"),
    (0x04, "set_font font:s"),
    (0x05, "set_text_align keyword:s"),
    (0x06, "set_text_baseline keyword:s"),
    (0x07, "set_global_alpha alpha"),
    (0x08, "set_line_cap keyword:s"),
    (0x10, "fill_rect x y width height"),
    (0x11, "stroke_rect x y width height"),
    (0x12, "clear_rect x y width height"),
    (0x20, "begin_path"),
    (0x21, "move_to x y"),
    (0x22, "line_to x y"),
    (0x23, "close_path"),
    (0x24, "arc x y radius start end anticlockwise:b"),
    (0x25, "ellipse x y radius_x radius_y rotation start end anticlockwise:b"),
    (0x26, "rect x y width height"),
    (0x27, "bezier_curve_to x1 y1 x2 y2 x y"),
    (0x28, "fill"),
    (0x29, "stroke"),
    (0x2A, "clip"),
    (0x30, "fill_text text:s x y"),
    (0x31, "stroke_text text:s x y"),
    (0x40, "save"),
    (0x41, "restore"),
    (0x42, "translate x y"),
    (0x43, "scale x y"),
    (0x44, "rotate angle"),
    (0x45, "set_transform a b c d e f"),
    (0x46, "reset_transform"),
    (0x50, "create_linear_gradient gradient:n x0 y0 x1 y1"),
    (0x51, "create_radial_gradient gradient:n x0 y0 r0 x1 y1 r1"),
    (0x52, "add_color_stop gradient:n offset color:s"),
    (0x53, "set_fill_gradient gradient:n"),
    (0x54, "set_stroke_gradient gradient:n"),
    (0x60, "draw_surface surface:n x y"),
    (0x61, "draw_surface_scaled surface:n x y width height"),
    (
        0x62,
        "draw_surface_part surface:n source_x source_y source_width source_height x y width height",
    ),
    (0x70, "set_shadow color:s blur"),
    (0x71, "clear_shadow"),
    (0x80, "begin_surface surface:n width:n height:n"),
    (0x81, "end_surface"),
];

#[test]
fn the_inherited_opcodes_keep_their_numbers_and_layout() {
    for_each(INHERITED, |(code, layout)| {
        let mut words = layout.split(' ');
        let (mut bytes, mut listing) = (vec![code], words.next().unwrap().to_owned());
        for (word, number) in words.zip(300_u16..) {
            let (name, kind) = word.split_once(':').unwrap_or((word, "f"));
            let (encoded, shown): (Vec<u8>, _) = match kind {
                "f" => ((f32::from(number) + 0.5).to_le_bytes().into(), format!("{number}.5")),
                "n" => (number.to_le_bytes().into(), number.to_string()),
                "b" => (vec![1], "true".into()),
                _ => (vec![3, 0, b'a', 0xc3, 0xa9], "\"aé\"".into()),
            };
            bytes.extend(encoded);
            write!(listing, " {name}={shown}").unwrap();
        }
        let command = only_command(&bytes);
        assert_eq!(command.to_string(), listing);
        let mut canvas = Canvas::new();
        canvas.record(command);
        assert_eq!(canvas.frame().bytes(), bytes);
    });
}

fn only_command(bytes: &[u8]) -> Command<'_> {
    let commands: Vec<_> = wire::decode(bytes).collect();
    let [Ok((0, command))] = commands[..] else { panic!("{commands:?}") };
    command
}

#[test]
fn our_own_opcodes_start_at_0x90_and_the_table_is_in_order() {
    assert_eq!(OPCODES.iter().filter(|row| row.code < 0x90).count(), INHERITED.len());
    assert!(OPCODES.is_sorted_by(|a, b| a.code < b.code));
}

#[test]
fn a_flag_is_true_unless_it_is_zero() {
    for_each([0, 1, 2, 255], |byte| {
        let bytes = [&[0x24][..], &[0; 20], &[byte]].concat();
        let Command::Arc { anticlockwise, .. } = only_command(&bytes) else { panic!() };
        assert_eq!(anticlockwise, byte != 0);
    });
}

#[test]
fn a_string_loses_its_byte_order_mark_and_has_bad_bytes_replaced() {
    let Command::SetFont { font } = only_command(b"\x04\x06\0\xef\xbb\xbfa\xffb") else { panic!() };
    assert_eq!(font.decode(), "a\u{fffd}b");

    let mut screen = Screen::new(1, 1);
    screen.play(&Frame::from_bytes(b"\x01\x06\0\xef\xbb\xbfred".into())).unwrap();
    screen.draw(|c| c.fill_rect(0.0, 0.0, 1.0, 1.0)).assert_blocks("R");
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn the_page_of_opcodes_is_up_to_date() {
    let mut page = String::from(
        "# Opcodes\n\n\
         A command is its opcode byte, then its arguments in this order, little-endian. An argument \
         with no type is an `f32`,\nand `T[]` is a `u32` count followed by that many `T`.\n\n\
         This page is generated from `wire::OPCODES`. To rewrite it, run\n\
         `FELLSWOOP_BLESS=1 cargo test -p fellswoop --test drawing page_of_opcodes`.\n\n\
         | opcode | name | arguments | effect |\n|---|---|---|---|\n",
    );
    for row in OPCODES {
        let arguments = row.arguments.iter().map(|&(name, kind)| match kind {
            "f32" => name.to_owned(),
            _ => format!("{name}:`{kind}`"),
        });
        let (arguments, effect) = (arguments.collect::<Vec<_>>().join(", "), row.effect.trim());
        writeln!(page, "| `{:02X}` | `{}` | {arguments} | {effect} |", row.code, row.name).unwrap();
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/opcodes.md");
    if std::env::var("FELLSWOOP_BLESS").is_ok_and(|bless| bless == "1") {
        std::fs::write(path, &page).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().lines().eq(page.lines());
    assert!(is_current, "docs/opcodes.md is stale: run this test with FELLSWOOP_BLESS=1");
}
