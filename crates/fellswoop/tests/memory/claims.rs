//! Small files that claim a great deal are refused before they take much.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use fellswoop::{Files, Image, decode_image, encode_png};
use flate2::{Compression, Crc, write::ZlibEncoder};

use crate::{harness::*, meter::Meter};

const LITTLE: isize = 8 << 20;

#[test]
fn a_small_file_cannot_claim_a_huge_image() {
    let meter = Meter::new();
    for_each(
        [(16_384_u32, "too many for a file of"), (2_000_000_000, "past the limit")],
        |(side, cause)| {
            let (mut png, mut crc) = (encode_png(&Image::new(9, 9).unwrap()).unwrap(), Crc::new());
            png[16..24].copy_from_slice(&side.to_be_bytes().repeat(2));
            crc.update(&png[12..29]);
            png[29..33].copy_from_slice(&crc.sum().to_be_bytes());
            let usage = meter
                .measure(|| assert!(decode_image(&png).unwrap_err().to_string().contains(cause)));
            assert!(usage.peak < LITTLE, "{usage:?}");
        },
    );
}

#[test]
fn a_small_file_cannot_claim_a_huge_map() {
    let meter = Meter::new();
    let mut zeros = ZlibEncoder::new(Vec::new(), Compression::default());
    (0..32).for_each(|_| zeros.write_all(&[0; 1 << 20]).unwrap());
    let zeros = STANDARD.encode(zeros.finish().unwrap());
    let bomb = format!("<layer><data encoding='base64' compression='zlib'>{zeros}</data></layer>");
    let short = "<layer><data encoding='csv'>0,0,0</data></layer>";
    let chunk = |at| format!("<chunk x='{at}' y='{at}' width='1' height='1'>1</chunk>");
    let far_apart =
        format!("<layer><data encoding='csv'>{}{}</data></layer>", chunk(0), chunk(15_000));
    let cases = [
        ("width='4000000000' height='4000000000'", short, "past the limit"),
        ("width='16000' height='16000'", short, "past the limit"),
        ("width='4000' height='4000'", short, "expected 4000×4000 tiles, but found 3"),
        ("width='4096' height='2048'", &bomb.repeat(20), "past the limit"),
        ("width='10' height='10'", &bomb, "expected 10×10 tiles, but found more"),
        ("width='1000' height='1000'", &"<layer><data/></layer>".repeat(200), "past the limit"),
        ("width='1' height='1' infinite='1'", &far_apart, "past the limit"),
    ];
    for_each(cases, |(size, layers, cause)| {
        let map = format!("<map {size} tilewidth='8' tileheight='8'>{layers}</map>");
        let files = Files::from_iter([("a.tmx", map.into_bytes())]);
        let usage = meter.measure(|| {
            let error = files.load_map("a.tmx").unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        });
        assert!(usage.peak < LITTLE, "{usage:?}");
    });
}
