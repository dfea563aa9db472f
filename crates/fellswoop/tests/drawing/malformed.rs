//! Bytes that are not commands end the frame with their offset. What came before is drawn.

use fastrand::Rng;
use fellswoop::{
    Canvas, DecodeError, Frame,
    wire::{self, Opcode},
};

use crate::{
    harness::{arbitrary::Arbitrary, *},
    reference::rect_coverage,
};

const DOT: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

/// Plays a rectangle and then `tail`, which must draw nothing, and gives the error.
fn error_after_a_rectangle(tail: &[u8]) -> DecodeError {
    let bytes = [&[0x10], DOT.map(f32::to_le_bytes).as_flattened(), tail].concat();
    let mut screen = Screen::new(2, 1);
    let error = screen.play(&Frame::from_bytes(bytes)).unwrap_err();
    screen.picture().assert_coverage(0.0, rect_coverage(DOT));
    error
}

fn arbitrary_bytes(rng: &mut Rng) -> Vec<u8> {
    let mut canvas = Canvas::new();
    Arbitrary::new(rng).record(&mut canvas, 30);
    canvas.frame().bytes().to_vec()
}

#[test]
fn an_unknown_opcode_ends_the_frame() {
    for_each((0..=255).filter(|&code| Opcode::find(code).is_none()), |opcode| {
        let error = error_after_a_rectangle(&[opcode, 0x28]);
        assert_eq!(error, DecodeError::UnknownOpcode { opcode, offset: 17 });
    });
}

#[test]
fn a_command_cut_short_anywhere_is_named() {
    for_seeds(20, |rng| {
        let bytes = arbitrary_bytes(rng);
        for (offset, command) in wire::decode(&bytes).map(Result::unwrap) {
            for kept in 1..command.size() {
                let error = DecodeError::Truncated { command: command.name(), offset };
                assert_eq!(wire::decode(&bytes[..offset + kept]).last(), Some(Err(error)));
            }
        }
    });
}

#[test]
fn a_length_that_runs_past_the_end_is_an_error() {
    let cut = |command| DecodeError::Truncated { command, offset: 17 };
    assert_eq!(error_after_a_rectangle(b"\x01\xff\xffred"), cut("set_fill"));
    assert_eq!(error_after_a_rectangle(b"\xb2\xff\xff\xff\xff...."), cut("fill_circles"));
    assert_eq!(cut("arc").to_string(), "`arc` at byte 17 is cut short");
}

#[test]
fn damaged_and_random_bytes_draw_what_comes_before_the_error() {
    for_seeds(600, |rng| {
        let mut bytes = arbitrary_bytes(rng);
        for _ in 0..rng.pick(&[1, 5, 2000]) {
            let index = rng.usize(..bytes.len());
            bytes[index] = rng.u8(..);
        }
        bytes.truncate(rng.usize(..=bytes.len()));

        let [mut damaged, mut sound] = [(); 2].map(|()| Screen::new(40, 40));
        let error = damaged.play(&Frame::from_bytes(bytes.clone())).err();
        let end = error.map_or(bytes.len(), |error| error.offset());
        assert_eq!(error.is_some(), end < bytes.len());
        sound.play(&Frame::from_bytes(bytes[..end].to_vec())).unwrap();
        damaged.picture().assert_same(&sound.picture());
    });
}

#[test]
fn a_frame_that_breaks_within_a_surface_leaves_the_next_on_the_main_target() {
    let mut screen = Screen::new(1, 1);
    screen.play(&Frame::from_bytes(vec![0x80, 0, 0, 1, 0, 1, 0, 0xff])).unwrap_err();
    screen.draw(|c| c.fill_rect(0.0, 0.0, 1.0, 1.0)).assert_blocks("K");
}
