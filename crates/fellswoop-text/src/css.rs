//! Reads and writes the CSS `font` shorthand, without allocating to read it.

use std::fmt::Write;

use crate::style::{Selection, Slant, Traits};

/// The size of a canvas's first font, in pixels. Relative sizes are measured against it.
pub(crate) const DEFAULT_SIZE: f32 = 10.0;

/// CSS turns a NUL into U+FFFD, so no family's name holds one.
pub(crate) const FAMILY_SEPARATOR: char = '\0';

const WEIGHTS: &[(&str, u16)] = &[("bold", 700), ("bolder", 700), ("lighter", 100)];

const SLANTS: &[(&str, Slant)] = &[("italic", Slant::Italic), ("oblique", Slant::Oblique)];

pub(crate) const WIDTHS: &[(&str, u16)] = &[
    ("ultra-condensed", 500),
    ("extra-condensed", 625),
    ("condensed", 750),
    ("semi-condensed", 875),
    ("normal", 1000),
    ("semi-expanded", 1125),
    ("expanded", 1250),
    ("extra-expanded", 1500),
    ("ultra-expanded", 2000),
];

const SIZES: &[(&str, f32)] = &[
    ("xx-small", 9.0),
    ("x-small", 10.0),
    ("small", 13.0),
    ("medium", 16.0),
    ("large", 18.0),
    ("x-large", 24.0),
    ("xx-large", 32.0),
    ("xxx-large", 48.0),
    ("smaller", DEFAULT_SIZE / 1.2),
    ("larger", DEFAULT_SIZE * 1.2),
];

/// Pixels to the unit. `ex` and `ch` take the half em that CSS gives a font with no such measure.
const UNITS: &[(&str, f64)] = &[
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("pc", 16.0),
    ("in", 96.0),
    ("cm", 96.0 / 2.54),
    ("mm", 96.0 / 25.4),
    ("q", 96.0 / 101.6),
    ("em", DEFAULT_SIZE as f64),
    ("rem", 16.0),
    ("ex", DEFAULT_SIZE as f64 / 2.0),
    ("ch", DEFAULT_SIZE as f64 / 2.0),
    ("%", DEFAULT_SIZE as f64 / 100.0),
];

const ANGLE_UNITS: &[&str] = &["deg", "grad", "rad", "turn"];
const GENERIC_FAMILIES: &[&str] =
    &["serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui"];
const RESERVED_WORDS: &[&str] =
    &["inherit", "initial", "unset", "revert", "revert-layer", "default"];
const SYSTEM_FONTS: &[&str] =
    &["caption", "icon", "menu", "message-box", "small-caption", "status-bar"];

/// Gives the size in pixels and the rest of the request, whose names are stored in `families`.
pub(crate) fn parse<'f>(css: &str, families: &'f mut String) -> Option<(f32, Selection<&'f str>)> {
    let css = if is_one_of(css.trim_ascii(), SYSTEM_FONTS) { "medium sans-serif" } else { css };
    let mut input = Input { rest: css };
    let (mut slant, mut weight, mut width, mut small_caps) = (None, None, None, false);

    let mut token = input.token();
    for _ in 0..4 {
        let is_repeat = match token {
            (None, word) if word.eq_ignore_ascii_case("normal") => false,
            (None, word) if word.eq_ignore_ascii_case("small-caps") => {
                std::mem::replace(&mut small_caps, true)
            }
            (Some(number @ 1.0..=1000.0), "") => weight.replace(number.round() as u16).is_some(),
            (Some(_), _) => break,
            (None, word) => match [WEIGHTS, WIDTHS].map(|table| look_up(table, word)) {
                [Some(value), _] => weight.replace(value).is_some(),
                [_, Some(value)] => width.replace(value).is_some(),
                _ => {
                    let Some(value) = look_up(SLANTS, word) else { break };
                    slant.replace(input.with_angle(value)).is_some()
                }
            },
        };
        if is_repeat {
            return None;
        }
        token = input.token();
    }

    let size = match token {
        (None, word) => look_up(SIZES, word)?,
        (Some(number), unit) => length(number, unit)?,
    };
    if input.eat('/') && !is_line_height(input.token()) {
        return None;
    }
    families.clear();
    input.family(families)?;
    while input.eat(',') {
        families.push(FAMILY_SEPARATOR);
        input.family(families)?;
    }
    let traits = Traits {
        weight: weight.unwrap_or(Traits::NORMAL.weight),
        width: width.unwrap_or(Traits::NORMAL.width),
        slant: slant.unwrap_or(Slant::Upright),
    };
    input.rest.is_empty().then_some((size, Selection { families, traits, small_caps }))
}

/// Writes the shorthand in the order that Canvas does, leaving out whatever is normal.
pub(crate) fn serialize(size: f32, selection: Selection<&str>) -> String {
    let Traits { weight, width, slant } = selection.traits;
    let weight = match weight {
        400 => None,
        700 => Some("bold".to_owned()),
        _ => Some(weight.to_string()),
    };
    let prefixes = [
        name_of(SLANTS, slant),
        selection.small_caps.then_some("small-caps"),
        weight.as_deref(),
        name_of(WIDTHS, width).filter(|&name| name != "normal"),
    ];
    let mut css: String = prefixes.into_iter().flatten().flat_map(|word| [word, " "]).collect();
    _ = write!(css, "{size}px");
    for (index, name) in selection.families.split(FAMILY_SEPARATOR).enumerate() {
        css.push_str(if index == 0 { " " } else { ", " });
        if starts_identifier(name) && name.chars().all(in_name) && !is_one_of(name, RESERVED_WORDS)
        {
            css.push_str(name);
            continue;
        }
        css.push('"');
        for c in name.chars() {
            _ = match c {
                '"' | '\\' => write!(css, "\\{c}"),
                _ if c.is_control() => write!(css, "\\{:x} ", u32::from(c)),
                _ => css.write_char(c),
            };
        }
        css.push('"');
    }
    css
}

/// A number with its unit, or a word alone. At anything else, both are empty.
type Token<'a> = (Option<f64>, &'a str);

#[derive(Clone, Copy)]
struct Input<'a> {
    rest: &'a str,
}

impl<'a> Input<'a> {
    /// Skips comments too.
    fn skip_space(&mut self) {
        self.rest = self.rest.trim_ascii_start();
        while let Some(comment) = self.rest.strip_prefix("/*") {
            self.rest = comment.split_once("*/").map_or("", |(_, rest)| rest.trim_ascii_start());
        }
    }

    fn eat(&mut self, expected: char) -> bool {
        self.skip_space();
        self.rest.strip_prefix(expected).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !keep(c)).unwrap_or(self.rest.len()))
    }

    fn next_char(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|c| _ = self.take(c.len_utf8()))
    }

    fn token(&mut self) -> Token<'a> {
        self.skip_space();
        let number = self.number();
        (number, if self.rest.starts_with('%') { self.take(1) } else { self.take_while(in_name) })
    }

    /// Takes the longest prefix that is a number, which leaves the `e` of `2em` to the unit.
    fn number(&mut self) -> Option<f64> {
        let candidate = { *self }.take_while(|c| c.is_ascii_digit() || "+-.eE".contains(c));
        let digits = candidate.trim_end_matches(|c: char| !c.is_ascii_digit());
        let number = digits.parse().ok()?;
        self.take(digits.len());
        Some(number)
    }

    /// Takes the angle that may follow `oblique`. All angles but zero slant alike.
    fn with_angle(&mut self, slant: Slant) -> Slant {
        let mut ahead = *self;
        match ahead.token() {
            (Some(angle), unit) if slant == Slant::Oblique && is_one_of(unit, ANGLE_UNITS) => {
                *self = ahead;
                if angle == 0.0 { Slant::Upright } else { slant }
            }
            _ => slant,
        }
    }

    /// Appends one name, quoted or a series of identifiers, and skips the space after it.
    fn family(&mut self, families: &mut String) -> Option<()> {
        let start = families.len();
        if let Some(quote) = ['"', '\''].into_iter().find(|&quote| self.eat(quote)) {
            self.unescape_while(families, |c| c != quote && c != '\n');
            // The end of the input closes a string, but a line break spoils it.
            if self.next_char() == Some('\n') {
                return None;
            }
            self.skip_space();
        } else {
            while starts_identifier(self.rest) {
                if families.len() > start {
                    families.push(' ');
                }
                self.unescape_while(families, in_name);
                self.skip_space();
            }
            if families.len() == start || is_one_of(&families[start..], RESERVED_WORDS) {
                return None;
            }
        }
        if is_one_of(&families[start..], GENERIC_FAMILIES) {
            families[start..].make_ascii_lowercase();
        }
        Some(())
    }

    fn unescape_while(&mut self, out: &mut String, keep: impl Fn(char) -> bool) {
        while self.rest.starts_with(|c| c == '\\' || keep(c)) {
            let c = match self.next_char() {
                Some('\\') => self.escape(),
                c => c,
            };
            out.push(c.filter(|&c| c != '\0').unwrap_or(char::REPLACEMENT_CHARACTER));
        }
    }

    /// Reads what follows a backslash.
    fn escape(&mut self) -> Option<char> {
        let digits = self.rest.bytes().take(6).take_while(u8::is_ascii_hexdigit).count();
        if digits == 0 {
            return self.next_char();
        }
        let code = u32::from_str_radix(self.take(digits), 16).ok()?;
        self.rest = self.rest.strip_prefix([' ', '\t', '\n']).unwrap_or(self.rest);
        char::from_u32(code)
    }
}

fn length(number: f64, unit: &str) -> Option<f32> {
    let scale = if number == 0.0 && unit.is_empty() { 1.0 } else { look_up(UNITS, unit)? };
    Some((number * scale) as f32).filter(|pixels| (0.0..f32::INFINITY).contains(pixels))
}

fn is_line_height(token: Token<'_>) -> bool {
    match token {
        (None, word) => word.eq_ignore_ascii_case("normal"),
        (Some(factor), "") => factor >= 0.0,
        (Some(number), unit) => length(number, unit).is_some(),
    }
}

fn in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_' || !c.is_ascii()
}

fn starts_identifier(text: &str) -> bool {
    let text = text.strip_prefix('-').unwrap_or(text);
    text.starts_with(|c: char| c == '\\' || in_name(c) && !c.is_ascii_digit())
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], value: T) -> Option<&'static str> {
    table.iter().find(|(_, other)| *other == value).map(|&(name, _)| name)
}
