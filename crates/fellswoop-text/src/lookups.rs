//! Asks a font's layout tables whether, among some glyphs, they do more than kern pairs.

use skrifa::raw::collections::IntSet;
use skrifa::raw::tables::gpos::{Gpos, PairPos, PositionLookup, PositionSubtables};
use skrifa::raw::tables::gsub::Gsub;
use skrifa::raw::tables::layout::{FeatureList, LookupFlag, ScriptList};
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{Font, GlyphId, Tag};

/// The scripts among which a shaper chooses for Latin text.
const SCRIPTS: [&[u8; 4]; 3] = [b"latn", b"DFLT", b"dflt"];

/// The features that it applies, unasked, to horizontal left-to-right ASCII.
const FEATURES: [&[u8; 4]; 23] = [
    b"rvrn", b"ltra", b"ltrm", b"rand", b"trak", b"Harf", b"HARF", b"Buzz", b"BUZZ", b"abvm",
    b"blwm", b"ccmp", b"locl", b"mark", b"mkmk", b"rlig", b"calt", b"clig", b"curs", b"dist",
    b"kern", b"liga", b"rclt",
];

/// The lookups that Latin text may meet, other than those that only kern a pair of neighbours.
#[derive(Clone)]
pub(crate) struct ContextualLookups<'a> {
    substitutions: Option<(Gsub<'a>, IntSet<u16>)>,
    positions: Option<(Gpos<'a>, IntSet<u16>)>,
}

impl<'a> ContextualLookups<'a> {
    /// `None` if the font's tables are damaged, or of a kind that cannot be asked.
    pub fn new(font: &'a Font) -> Option<Self> {
        let tables = font.tables();
        // Apple's layout tables are state machines, which are not looked into.
        let opaque =
            [tables.morx_data(), tables.mort_data(), tables.kerx_data(), tables.trak_data()];
        let kerns_by_machine = tables.kern().is_ok_and(|kern| {
            kern.subtables().map_while(Result::ok).any(|subtable| subtable.is_state_machine())
        });
        if kerns_by_machine || opaque.iter().any(Option::is_some) {
            return None;
        }
        let substitutions =
            tables.gsub_data().map(|_| substitutions(tables.gsub()?)).transpose().ok()?;
        let positions = tables.gpos_data().map(|_| positions(tables.gpos()?)).transpose().ok()?;
        Some(Self { substitutions, positions })
    }

    /// Those that text made only of `glyphs` can set off. `None` if one is damaged.
    pub fn among(&self, glyphs: &IntSet<GlyphId>) -> Option<Self> {
        let mut kept = self.clone();
        // A closure also adds the lookups that these call on, which never act alone.
        if let Some((gsub, lookups)) = &mut kept.substitutions {
            let mut reached = lookups.clone();
            gsub.closure_lookups(glyphs, &mut reached).ok()?;
            lookups.intersect(&reached);
        }
        if let Some((gpos, lookups)) = &mut kept.positions {
            let mut reached = lookups.clone();
            gpos.closure_lookups(glyphs, &mut reached).ok()?;
            lookups.intersect(&reached);
        }
        Some(kept)
    }

    pub fn is_empty(&self) -> bool {
        self.substitutions.iter().all(|(_, lookups)| lookups.is_empty())
            && self.positions.iter().all(|(_, lookups)| lookups.is_empty())
    }
}

fn substitutions(gsub: Gsub<'_>) -> Result<(Gsub<'_>, IntSet<u16>), ReadError> {
    let lookups = gsub.collect_lookups(&features(gsub.script_list()?, gsub.feature_list()?)?)?;
    Ok((gsub, lookups))
}

fn positions(gpos: Gpos<'_>) -> Result<(Gpos<'_>, IntSet<u16>), ReadError> {
    let lookups = gpos.collect_lookups(&features(gpos.script_list()?, gpos.feature_list()?)?)?;
    let list = gpos.lookup_list()?.lookups();
    let is_contextual = |&index: &u16| !list.get(index.into()).is_ok_and(only_kerns_neighbours);
    Ok((gpos, lookups.iter().filter(is_contextual).collect()))
}

/// The tables' own `collect_features` would pass over a required feature with an unusual tag.
fn features(scripts: ScriptList<'_>, list: FeatureList<'_>) -> Result<IntSet<u16>, ReadError> {
    let is_default = |&index: &u16| {
        let record = list.feature_records().get(usize::from(index));
        record.is_some_and(|record| FEATURES.map(Tag::new).contains(&record.feature_tag()))
    };
    let mut features = IntSet::empty();
    for index in SCRIPTS.into_iter().filter_map(|tag| scripts.index_for_tag(Tag::new(tag))) {
        let script = scripts.get(index)?.element;
        let named = script.lang_sys_index_for_tag(Tag::new(b"dflt"));
        let named = named.map(|index| script.lang_sys(index).map(|tagged| tagged.element));
        for language in named.into_iter().chain(script.default_lang_sys()) {
            let language = language?;
            features.extend(Some(language.required_feature_index()).filter(|&it| it != u16::MAX));
            features
                .extend(language.feature_indices().iter().map(|it| it.get()).filter(is_default));
        }
    }
    Ok(features)
}

/// A pair that adjusts its second glyph also uses it up, so the next pair would depend on this one.
fn only_kerns_neighbours(lookup: PositionLookup<'_>) -> bool {
    let skips = [LookupFlag::IGNORE_BASE_GLYPHS, LookupFlag::IGNORE_LIGATURES];
    let Ok(PositionSubtables::Pair(subtables)) = lookup.subtables() else { return false };
    !skips.into_iter().any(|flag| lookup.lookup_flag().contains(flag))
        && subtables.iter().all(|subtable| match subtable {
            Ok(PairPos::Format1(pairs)) => pairs.value_format2().is_empty(),
            Ok(PairPos::Format2(classes)) => classes.value_format2().is_empty(),
            _ => false,
        })
}
