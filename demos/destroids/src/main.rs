//! Plays Destroids, in a window or on a page.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(fellswoop::app::run(destroids::config(), destroids::Destroids::new(1)?)?)
}
