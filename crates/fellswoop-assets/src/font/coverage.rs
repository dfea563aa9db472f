//! Pages that hold only the shapes of their glyphs, in one way or another.

use fellswoop_record::{Color, Image, ResourceError};

/// Makes such a page white, with the shapes in its alpha, so that it takes any colour. A page with
/// colours of its own stays as it is. `channel` is that of a packed font's glyphs, from red.
pub(super) fn whiten(mut page: Image, channel: Option<usize>) -> Result<Image, ResourceError> {
    let pixels = page.rows_mut(0..page.height())?;
    let all = |test: fn(Color) -> bool| pixels.iter().all(|&pixel| test(pixel));
    let channel = match channel {
        Some(channel) => channel,
        // Grey, with no alpha.
        None if all(|Color { r, g, b, a }| r == g && g == b && a == 255) => 0,
        // The same shapes in every channel, or black ones.
        None if all(|Color { r, g, b, a }| [r, g, b] == [a; 3]) => 3,
        None if all(|Color { r, g, b, a }| [r, g, b] == [0; 3] || a == 0) => 3,
        None => return Ok(page),
    };
    for pixel in pixels {
        *pixel = Color { a: bytemuck::bytes_of(pixel)[channel], ..Color::WHITE };
    }
    Ok(page)
}
