//! The fonts installed on the machine, listed once a process and read only when chosen.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, OnceLock};

use fontdb::{Database, FaceInfo, Family, ID, Source, Style};
use skrifa::font::Blob;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use crate::css::WIDTHS;
use crate::face::{Face, mismatch};
use crate::fonts::Map;
use crate::itemize::Cluster;
use crate::style::{Slant, Traits};

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::scan);

struct Catalog {
    database: Database,
    /// Sorted by name, so that ties do not depend on the order of a directory.
    faces: Vec<(FaceInfo, OnceLock<Coverage>)>,
    /// The faces of a collection, and all typesetters, share one copy of a file.
    files: Mutex<Map<PathBuf, Blob>>,
}

impl Catalog {
    fn scan() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        // macOS's LastResort claims every character, and draws a box for each.
        let faces = database.faces().filter(|face| !face.post_script_name.contains("LastResort"));
        let mut faces: Vec<_> = faces.map(|face| (face.clone(), OnceLock::new())).collect();
        faces.sort_by(|(a, _), (b, _)| a.post_script_name.cmp(&b.post_script_name));
        Self { database, faces, files: Mutex::default() }
    }
}

/// What a face can draw, kept so that a search need not open every file again.
#[derive(Default)]
struct Coverage {
    characters: Vec<RangeInclusive<u32>>,
    is_color: bool,
}

impl Coverage {
    fn read(file: &[u8], index: u32) -> Option<Self> {
        let font = FontRef::from_index(file, index).ok()?;
        let has_any =
            |tags: &[&[u8; 4]]| tags.iter().any(|t| font.table_data(Tag::new(t)).is_some());
        let is_color = has_any(&[b"COLR", b"CBDT", b"sbix"]);
        if !is_color && !has_any(&[b"glyf", b"CFF ", b"CFF2"]) {
            return None;
        }
        let mut characters: Vec<RangeInclusive<u32>> = Vec::new();
        for (code, _) in font.charmap().mappings().filter(|&(_, glyph)| glyph != GlyphId::NOTDEF) {
            match characters.last_mut() {
                Some(last) if code.wrapping_sub(1) == *last.end() => *last = *last.start()..=code,
                _ => characters.push(code..=code),
            }
        }
        Some(Self { characters, is_color })
    }

    fn has(&self, c: char) -> bool {
        let index = self.characters.partition_point(|range| *range.end() < c.into());
        self.characters.get(index).is_some_and(|range| range.contains(&c.into()))
    }
}

/// The best face of a named or generic family.
pub(crate) fn named(family: &str, wanted: Traits) -> Option<ID> {
    // The configured choice for a generic family is often not installed.
    let (family, stand_ins): (_, &[&str]) = match family {
        "serif" => (Family::Serif, &["Times New Roman", "DejaVu Serif", "Liberation Serif"]),
        "sans-serif" => (Family::SansSerif, &["Arial", "DejaVu Sans", "Liberation Sans"]),
        "monospace" => (Family::Monospace, &["Menlo", "DejaVu Sans Mono", "Liberation Mono"]),
        "cursive" => (Family::Cursive, &[]),
        "fantasy" => (Family::Fantasy, &[]),
        name => (Family::Name(name), &[]),
    };
    [CATALOG.database.family_name(&family)].iter().chain(stand_ins).find_map(|family| {
        let members =
            CATALOG.faces.iter().map(|(face, _)| face).filter(|face| {
                face.families.iter().any(|(name, _)| name.eq_ignore_ascii_case(family))
            });
        members.min_by_key(|face| mismatch(wanted, traits(face))).map(|face| face.id)
    })
}

/// The best face of any family that can draw the cluster.
pub(crate) fn for_cluster(cluster: Cluster, wanted: Traits) -> Option<ID> {
    let candidates = CATALOG.faces.iter().filter_map(|(face, coverage)| {
        let coverage = coverage.get_or_init(|| {
            CATALOG.database.with_face_data(face.id, Coverage::read).flatten().unwrap_or_default()
        });
        cluster.suits(coverage.is_color, |c| coverage.has(c)).then_some((face, coverage.is_color))
    });
    let best = candidates.min_by_key(|&(face, is_color)| {
        let is_sans = face.post_script_name.contains("Sans");
        (is_color, mismatch(wanted, traits(face)), face.monospaced, !is_sans)
    });
    best.map(|(face, _)| face.id)
}

/// The file is read, not mapped: a mapping would fault if the font were replaced while in use.
pub(crate) fn load(id: ID) -> Option<Face> {
    let (Source::File(path), index) = CATALOG.database.face_source(id)? else { return None };
    let mut files = CATALOG.files.lock().ok()?;
    if !files.contains_key(&path) {
        files.insert(path.clone(), std::fs::read(&path).ok()?.into());
    }
    Face::new(files[&path].clone(), index).ok()
}

fn traits(face: &FaceInfo) -> Traits {
    let (_, width) = WIDTHS[usize::from(face.stretch.to_number()) - 1];
    let slant = match face.style {
        Style::Normal => Slant::Upright,
        Style::Oblique => Slant::Oblique,
        Style::Italic => Slant::Italic,
    };
    Traits { weight: face.weight.0, width, slant }
}
