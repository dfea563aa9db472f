//! Palette files: GIMP's `.gpl`, JASC's `.pal`, and `.hex`.

use std::path::Path;

use fellswoop_record::{Color, Palette};

use crate::{FileError, Files};

/// Reads a GIMP `.gpl`, a JASC `.pal`, or a `.hex` with one `rrggbb` a line. As in any new palette,
/// index 0 is transparent.
pub fn load_palette(path: impl AsRef<Path>) -> Result<Palette, FileError> {
    Files::disk().load_palette(path)
}

impl Files {
    /// As [`load_palette`], from these files.
    pub fn load_palette(&self, path: impl AsRef<Path>) -> Result<Palette, FileError> {
        let source = self.open(path.as_ref())?;
        if source.bytes().starts_with(b"RIFF") {
            return Err(source.invalid("it is a RIFF palette: save it as JASC, GIMP or hex"));
        }
        let colors = read_colors(source.text()?).map_err(|cause| source.invalid(cause))?;
        let count = colors.len();
        Palette::new(colors).map_err(|error| source.invalid(format_args!("{error}, not {count}")))
    }
}

/// A line that is not blank, and its number.
type Line<'a> = (&'a str, usize);

fn read_colors(text: &str) -> Result<Vec<Color>, String> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty()).peekable();
    let mut skip = |header: &str| lines.next_if(|(line, _)| line.eq_ignore_ascii_case(header));
    if skip("GIMP Palette").is_some() {
        gimp(lines)
    } else if skip("JASC-PAL").is_some() {
        jasc(lines)
    } else {
        lines.map(|line| parse(line, "a GIMP or JASC header, or a colour as rrggbb", hex)).collect()
    }
}

fn gimp<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<Color>, String> {
    let (mut colors, mut channels) = (Vec::new(), 3);
    for line @ (text, _) in lines.filter(|(text, _)| !text.starts_with('#')) {
        match text.split_once(':') {
            // Aseprite adds this. Otherwise a fourth number is the colour's name.
            Some(("Channels", names)) => channels = if names.trim() == "RGBA" { 4 } else { 3 },
            Some(("Name" | "Columns", _)) => {}
            _ => colors.push(parse(line, NUMBERS, |text| numbers(text, channels))?),
        }
    }
    Ok(colors)
}

fn jasc<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<Color>, String> {
    let count = lines.nth(1).ok_or("it ends before the number of its colours")?;
    let count: usize = parse(count, "the number of colours", |text| text.parse().ok())?;
    let colors: Result<Vec<_>, _> =
        lines.map(|line| parse(line, NUMBERS, |text| numbers(text, 4))).collect();
    match colors? {
        colors if colors.len() == count => Ok(colors),
        colors => Err(format!("it says that it has {count} colours, but has {}", colors.len())),
    }
}

const NUMBERS: &str = "red, green and blue from 0 to 255";

/// The first three numbers of a line, or up to four.
fn numbers(text: &str, most: usize) -> Option<Color> {
    let mut values = text.split_whitespace().take(most).map(|word| word.parse().ok());
    let mut next = || values.next();
    Some(Color::rgba(next()??, next()??, next()??, next().unwrap_or(Some(255))?))
}

fn hex(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let is_color = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_color).map(Color::hex)
}

fn parse<T>(
    (text, number): Line<'_>,
    expected: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, String> {
    read(text)
        .ok_or_else(|| format!("line {number}: expected {expected}, but found \"{text:.40}\""))
}
