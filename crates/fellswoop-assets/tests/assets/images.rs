use fellswoop_assets::{ImageError, decode_image, encode_png};
use fellswoop_record::{Color, Image, ResourceError};
use png::{BitDepth, ColorType};

/// A PNG of one row.
fn row(width: u32, color: ColorType, depth: BitDepth, transparency: &[u8], data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette([10, 20, 30, 40, 50, 60].as_slice());
    }
    if !transparency.is_empty() {
        encoder.set_trns(transparency);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn pixels(png: &[u8]) -> Vec<Color> {
    decode_image(png).unwrap().pixels().unwrap().to_vec()
}

#[test]
fn encoding_keeps_straight_alpha_exactly() {
    let colors: Vec<_> = (0..=255).map(|i| Color::rgba(255 - i, 7, i, i)).collect();
    let image = Image::from_pixels(32, 8, colors.clone()).unwrap();
    let decoded = decode_image(&encode_png(&image).unwrap()).unwrap();
    assert_eq!((decoded.width(), decoded.height()), (32, 8));
    assert_eq!(decoded.pixels().unwrap(), colors);
}

#[test]
fn every_colour_type_becomes_rgba() {
    let grey = row(2, ColorType::Grayscale, BitDepth::Two, &[], &[0b0111_0000]);
    assert_eq!(pixels(&grey), [Color::hex(0x555555), Color::WHITE]);
    let grey_alpha = row(1, ColorType::GrayscaleAlpha, BitDepth::Eight, &[], &[9, 99]);
    assert_eq!(pixels(&grey_alpha), [Color::rgba(9, 9, 9, 99)]);
    let indexed = row(2, ColorType::Indexed, BitDepth::One, &[128], &[0b0100_0000]);
    assert_eq!(pixels(&indexed), [Color::rgba(10, 20, 30, 128), Color::rgb(40, 50, 60)]);
    let deep = row(1, ColorType::Rgb, BitDepth::Sixteen, &[], &[1, 255, 2, 255, 3, 255]);
    assert_eq!(pixels(&deep), [Color::rgb(1, 2, 3)]);
}

#[test]
fn a_transparent_colour_is_matched_on_all_sixteen_bits() {
    let png = row(2, ColorType::Grayscale, BitDepth::Sixteen, &[5, 1], &[5, 1, 5, 2]);
    assert_eq!(pixels(&png), [Color::rgba(5, 5, 5, 0), Color::rgb(5, 5, 5)]);
}

#[test]
fn an_oversize_image_is_refused_from_its_header_alone() {
    let mut header = Vec::new();
    png::Encoder::new(&mut header, 2_000_000_000, 2_000_000_000).write_header().unwrap();
    let error = decode_image(&header).unwrap_err();
    assert!(matches!(error, ImageError::Resource(ResourceError::ImageTooLarge { .. })), "{error}");
}

#[test]
fn other_formats_and_cut_files_are_told_apart() {
    assert!(matches!(decode_image(b"GIF89a"), Err(ImageError::NotPng)));
    assert!(matches!(decode_image(b""), Err(ImageError::NotPng)));
    let png = encode_png(&Image::new(9, 9).unwrap()).unwrap();
    let closing_chunk = 12;
    for len in 4..png.len() - closing_chunk {
        assert!(matches!(decode_image(&png[..len]), Err(ImageError::Damaged(_))), "{len} bytes");
    }
}

#[test]
fn an_image_without_pixels_is_not_encoded() {
    assert!(matches!(encode_png(&Image::new(0, 3).unwrap()), Err(ImageError::Empty { .. })));
    let baked = Image::bake(2, 2, |_| {}).unwrap();
    assert!(matches!(encode_png(&baked), Err(ImageError::Resource(ResourceError::Baked))));
}

/// Each fixture has four plain quarters of 16×16: red, green, blue and, if it can, nothing.
#[cfg(any(feature = "jpeg", feature = "webp"))]
#[track_caller]
fn assert_quarters(bytes: &[u8], expected: [Color; 4]) {
    let image = decode_image(bytes).unwrap();
    assert_eq!((image.width(), image.height()), (32, 32));
    for (at, expected) in
        [8 * 32 + 8, 8 * 32 + 24, 24 * 32 + 8, 24 * 32 + 24].into_iter().zip(expected)
    {
        let found = image.pixels().unwrap()[at];
        let mut levels = bytemuck::bytes_of(&found).iter().zip(bytemuck::bytes_of(&expected));
        assert!(
            found.a == expected.a && (found.a == 0 || levels.all(|(a, b)| a.abs_diff(*b) <= 3)),
            "{found:?}"
        );
    }
    assert!(matches!(decode_image(&bytes[..bytes.len() - 20]), Err(ImageError::Damaged(_))));
}

#[cfg(any(feature = "jpeg", feature = "webp"))]
const QUARTERS: [Color; 4] =
    [Color::hex(0xff0000), Color::hex(0x00ff00), Color::hex(0x0000ff), Color::BLACK];

#[test]
#[cfg(feature = "jpeg")]
fn a_jpeg_may_be_progressive_grey_or_for_print_but_not_overclaim() {
    let baseline = include_bytes!("../fixtures/baseline.jpg");
    assert_quarters(baseline, QUARTERS);
    assert_quarters(include_bytes!("../fixtures/progressive.jpg"), QUARTERS);
    assert_quarters(include_bytes!("../fixtures/cmyk.jpg"), QUARTERS);
    assert_quarters(
        include_bytes!("../fixtures/grey.jpg"),
        [76, 150, 29, 0].map(|y| Color::rgb(y, y, y)),
    );

    let mut huge = *baseline;
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..][..4].copy_from_slice(&[0x3f, 0, 0x3f, 0]);
    assert!(matches!(decode_image(&huge), Err(ImageError::Overclaimed { .. })));
}

#[test]
#[cfg(feature = "webp")]
fn a_webp_may_be_lossy_or_have_alpha_but_not_overclaim() {
    let (lossless, [red, green, blue, _]) = (include_bytes!("../fixtures/lossless.webp"), QUARTERS);
    assert_quarters(include_bytes!("../fixtures/lossy.webp"), QUARTERS);
    assert_quarters(lossless, [red, green, blue, Color::TRANSPARENT]);

    let mut huge = *lossless;
    huge[21..25].copy_from_slice(&(16_000_u32 << 14 | 16_000).to_le_bytes());
    assert!(matches!(decode_image(&huge), Err(ImageError::Overclaimed { .. })));
}
