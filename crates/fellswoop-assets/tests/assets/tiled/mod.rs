//! What is read from Tiled's files. What is drawn is among the `fellswoop` crate's tests.

mod contents;
mod errors;
mod places;

use fellswoop_assets::{FileError, Files, encode_png, tiled::Map};
use fellswoop_record::Image;

/// Sixteen tiles of 8×8.
const TILESET: &str =
    r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>"#;

fn tiles_png() -> Vec<u8> {
    encode_png(&Image::new(32, 32).unwrap()).unwrap()
}

/// Loads the first of some files, beside `tiles.png`.
fn load(texts: &[(&str, &str)]) -> Result<Map, FileError> {
    let mut files = Files::from_iter(texts.iter().map(|&(path, text)| (path, Vec::from(text))));
    files.insert("tiles.png", tiles_png());
    files.load_map(texts[0].0)
}

fn xml(attributes: &str, body: &str) -> String {
    format!(
        r#"<map {attributes} width="3" height="2" tilewidth="8" tileheight="8">{TILESET}{body}</map>"#
    )
}
