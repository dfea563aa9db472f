//! An asteroids game, for the keyboard or for two thumbs.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(fellswoop::app::run(destroids::config(), destroids::Destroids::new(1)?)?)
}
