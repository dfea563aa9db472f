//! PngSuite's valid images, against the hashes of what other decoders give.

use std::{fs, path::Path};

use fellswoop::{Color, load_image};
use sha2::{Digest, Sha256};

use crate::{conclude, shared};

#[test]
fn every_image_has_the_expected_pixels() {
    let suite = "PngSuite";
    let Some(folder) = shared(suite, "formats/png") else { return };
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let faults = table.lines().skip(1).map(|row| {
        let (name, expected) = row.split_once('\t').unwrap();
        let actual = describe(&folder.join(name));
        (actual != expected).then(|| format!("{name}: {actual}"))
    });
    conclude(suite, faults.collect());
}

/// The table's other columns: width, height and a hash in which transparent pixels are black.
fn describe(path: &Path) -> String {
    let image = match load_image(path) {
        Ok(image) => image,
        Err(error) => return error.to_string(),
    };
    let mut hash = Sha256::new();
    for &Color { r, g, b, a } in image.pixels().unwrap() {
        hash.update(if a == 0 { [0; 4] } else { [r, g, b, a] });
    }
    format!("{}\t{}\t{:x}", image.width(), image.height(), hash.finalize())
}
