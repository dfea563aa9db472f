//! Other people's Tiled maps, against what `tmxrasterizer` made of them.

use std::{fs, path::Path};

use fellswoop::{Canvas, Rect, load_image, load_map};

use crate::{back_end::BackEnd, conclude, pixels::compare, shared};

#[test]
fn every_map_has_the_expected_picture() {
    let Some(folder) = shared("Tiled", "formats/tiled") else { return };
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for back_end in BackEnd::all() {
        let faults = table.lines().skip(1).map(|row| {
            let columns: Vec<_> = row.split('\t').collect();
            check(&folder, &columns, back_end).err().map(|fault| format!("{}: {fault}", columns[1]))
        });
        conclude(&format!("Tiled on {back_end}"), faults.collect());
    }
}

fn check(folder: &Path, columns: &[&str], back_end: &BackEnd) -> Result<(), String> {
    let [milliseconds, x, y, width, height] = [2, 3, 4, 5, 6].map(|i| columns[i].parse().unwrap());
    let mut map = load_map(folder.join(columns[0])).map_err(|error| error.to_string())?;
    // That picture is cropped to the part that has tiles.
    let is_cropped = columns[0].contains("zstandard");
    if !is_cropped && map.bounds() != (Rect { x, y, width, height }) {
        return Err(format!("its bounds are {:?}", map.bounds()));
    }
    map.set_time(f64::from(milliseconds) / 1e3);
    let mut canvas = Canvas::new();
    canvas.set_image_smoothing_enabled(false);
    canvas.translate(-x, -y);
    map.draw(&mut canvas);
    let drawn = back_end.draw(&mut canvas, width as u32, height as u32);
    compare(&drawn, &load_image(folder.join(columns[1])).unwrap())
}
