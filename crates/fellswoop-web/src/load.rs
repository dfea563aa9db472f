//! Images and fonts by URL.

use fellswoop_record::{Font, Image, limits};
use wasm_bindgen::prelude::*;

use crate::{WebError, page};

#[wasm_bindgen(module = "/js/load.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchBytes)]
    async fn fetch_bytes(url: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchImage)]
    async fn fetch_image(url: &str, longest_side: u32) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Fetched;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Fetched) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Fetched) -> u32;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Fetched) -> Vec<u8>;
}

/// Fetches a file.
pub async fn load_bytes(url: &str) -> Result<Vec<u8>, WebError> {
    Ok(fetched(url, fetch_bytes(url).await)?.bytes())
}

/// Fetches a picture in any format that the browser decodes.
pub async fn load_image(url: &str) -> Result<Image, WebError> {
    let picture = fetched(url, fetch_image(url, limits::IMAGE_SIDE).await)?;
    Image::from_rgba(picture.width(), picture.height(), &picture.bytes())
        .map_err(|error| WebError::Load { url: url.into(), cause: error.to_string() })
}

/// Fetches a TrueType or OpenType font, for `Canvas::add_font`.
pub async fn load_font(family: &str, url: &str) -> Result<Font, WebError> {
    Ok(Font::new(family, load_bytes(url).await?))
}

fn fetched(url: &str, result: Result<JsValue, JsValue>) -> Result<Fetched, WebError> {
    page::show_panics();
    result
        .map(JsValue::unchecked_into)
        .map_err(|thrown| WebError::Load { url: url.into(), cause: page::describe(&thrown) })
}
