//! What loading a sheet takes, and drawing one in many palettes.

use fastrand::Rng;
use fellswoop::{Bank, Files, Image, Sprite, encode_png};

use crate::{
    aseprite_file::*,
    harness::{samples::*, *},
    meter::Meter,
};

const MB: isize = 1 << 20;

/// The most memory that a load holds, and its error if it fails.
fn load(meter: &Meter, sheet: Vec<u8>, side: u32) -> (isize, Option<String>) {
    let page = encode_png(&Image::new(side, side).unwrap()).unwrap();
    let (files, mut error) = (Files::from_iter([("a.json", sheet), ("a.png", page)]), None);
    let usage = meter.measure(|| error = files.load_sheet("a.json").err());
    (usage.peak, error.map(|error| error.to_string()))
}

/// A thousand squares that were trimmed from the largest pictures that there may be.
fn json(side: u32) -> Vec<u8> {
    let frame = |i: u32| {
        let rect = format!(r#"{{"x": {}, "y": {}, "w": {side}, "h": {side}}}"#, i % 32, i / 32);
        let whole = r#""sourceSize": {"w": 16384, "h": 16384}"#;
        format!(r#"{{"frame": {rect}, "spriteSourceSize": {rect}, {whole}}}"#)
    };
    format!(r#"{{"frames": [{}]}}"#, (0..1000).map(frame).collect::<Vec<_>>().join(",")).into()
}

fn aseprite(frames: impl Iterator<Item = Vec<Vec<u8>>>, first: &[Vec<u8>]) -> Vec<u8> {
    let mut frames: Vec<_> = frames.collect();
    let layers = [layer(VISIBLE, 0, 0, 0, 255), layer(VISIBLE, 2, 0, 0, 255)];
    frames[0].splice(..0, layers.into_iter().chain(first.iter().cloned()));
    file([16384; 2], 32, 1, &frames)
}

#[test]
fn trimmed_frames_take_no_memory_for_their_margins() {
    let meter = Meter::new();
    let dots = (0..1000).map(|x| vec![Cel::at(0, x, 9000).image([1, 1], &[255; 4])]);
    for sheet in [json(8), aseprite(dots, &[])] {
        let (peak, error) = load(&meter, sheet, 64);
        assert!(peak < 2 * MB && error.is_none(), "{peak} {error:?}");
    }
}

#[test]
fn small_files_that_claim_a_great_many_pixels_are_refused_within_200_mb() {
    let meter = Meter::new();
    let once = |chunk| std::iter::once(vec![chunk]);
    let dot = |at| Cel::at(0, at, at).image([1, 1], &[255; 4]);
    let corners = (0..1000).map(|_| vec![dot(0), dot(2000)]);
    let one_tile = Cel::at(1, 0, 0).tiles([1, 1], &[0]);
    let many_tiles = Cel::at(1, 0, 0).tiles([256, 256], &[0; 65536]);
    for sheet in [
        json(400),
        aseprite(once(Cel::at(0, 0, 0).image([16384; 2], &[0; 64])), &[]),
        aseprite(once(Cel::at(0, 0, 0).image([4000; 2], &[0; 64])), &[]),
        aseprite(corners, &[]),
        aseprite(once(one_tile), &[tileset(u32::MAX, [64; 2], &[0; 64])]),
        aseprite(once(many_tiles), &[tileset(1, [64; 2], &[0; 64 * 64 * 4])]),
    ] {
        let (peak, error) = load(&meter, sheet, 512);
        assert!(
            peak < 200 * MB && error.as_ref().is_some_and(|e| e.contains("pixels")),
            "{peak} {error:?}"
        );
    }
}

#[test]
fn a_large_sheet_in_256_palettes_takes_memory_only_for_the_parts_that_show() {
    let (meter, rng) = (Meter::new(), &mut Rng::with_seed(0));
    let palettes: Vec<_> = (0..256).map(|_| random_palette(rng, 16)).collect();
    let sheet = Image::from_indices(4096, 4096, vec![1; 4096 * 4096], &palettes[0]).unwrap();
    let bank = Bank::grid(&sheet, 16, 16).unwrap();
    let crowd = batch(&bank, (0..=255).map(|n| Sprite::new(n.into(), 0.0, 0.0).with_palette(n)));
    let mut screen = Screen::on_cpu(16, 16, 1, None);
    let usage = meter.measure(|| {
        screen.draw(|c| {
            c.set_palettes(&palettes);
            c.draw_batch(&crowd);
            for palette in &palettes {
                c.set_palette(palette);
                c.draw_image_part(&sheet, [5.0, 5.0, 8.0, 8.0], [0.0, 0.0, 8.0, 8.0]);
                c.draw_image_part(&sheet, [5.0, 5.0, 8.0, 8.0], [0.0, 0.0, 11.0, 11.0]);
            }
        });
    });
    assert!(usage.peak < 8 * MB, "{usage:?}");
}
