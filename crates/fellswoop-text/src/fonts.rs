//! The fonts that a typesetter has, and which of them draws a given cluster.

use std::sync::Arc;

use foldhash::fast::FixedState;
use kurbo::BezPath;
use skrifa::font::Blob;

use crate::css::FAMILY_SEPARATOR;
use crate::face::{Face, FontError, mismatch};
use crate::instance::{Instance, InstanceId, Recipe};
use crate::itemize::{Cluster, Presentation};
use crate::line::{GlyphKey, Ink};
use crate::style::{SelectionId, Styles, Traits};
#[cfg(feature = "system-fonts")]
use crate::system;

/// A map that costs nothing to create: a random seed would allocate.
pub(crate) type Map<K, V> = std::collections::HashMap<K, V, FixedState>;

/// The ink of this many glyphs is remembered, in 2 MiB, before starting again.
const MAX_INKS: usize = 50_000;

/// An index into [`Fonts::faces`].
type FaceId = usize;

/// A face under the name that it was added with.
struct Added {
    family: String,
    face: FaceId,
}

/// The fonts found for one selection.
#[derive(Default)]
struct Choice {
    primary: Option<(FaceId, InstanceId)>,
    /// In order of preference. Left until the primary face lacks something, since a later family
    /// may set off a scan of the system's fonts.
    fallbacks: Option<Box<[FaceId]>>,
}

#[derive(Default)]
pub(crate) struct Fonts {
    pub styles: Styles,
    faces: Vec<Face>,
    files: Vec<(String, Arc<[u8]>)>,
    added: Vec<Added>,
    /// Regular and bold.
    #[cfg(feature = "default-font")]
    embedded: [Option<FaceId>; 2],
    #[cfg(feature = "system-fonts")]
    installed: Map<fontdb::ID, Option<FaceId>>,
    /// By selection.
    choices: Vec<Choice>,
    instances: Vec<Instance>,
    instance_ids: Map<(FaceId, Recipe), InstanceId>,
    inks: Map<GlyphKey, Option<Ink>>,
    scratch: BezPath,
}

impl Fonts {
    /// Says whether the file is new.
    pub fn add(&mut self, family: &str, data: Arc<[u8]>) -> Result<bool, FontError> {
        let is_same = |(name, bytes): &(String, Arc<[u8]>)| {
            name.eq_ignore_ascii_case(family) && (Arc::ptr_eq(bytes, &data) || *bytes == data)
        };
        if self.files.iter().any(is_same) {
            return Ok(false);
        }
        let faces = Face::all_in(&Blob::Shared(Arc::new(data.clone())))?;
        let name = |face: &Face| match family {
            "" => face.family_name().ok_or(FontError::Unnamed),
            _ => Ok(family.to_owned()),
        };
        let names = faces.iter().map(name).collect::<Result<Vec<_>, _>>()?;
        for (family, face) in names.into_iter().zip(faces) {
            let face = self.keep(face);
            self.added.push(Added { family, face });
        }
        self.files.push((family.to_owned(), data));
        self.choices.clear();
        Ok(true)
    }

    /// The first family that exists, or else `sans-serif`, or else any font at all.
    #[inline]
    pub fn primary(&mut self, selection: SelectionId) -> Option<InstanceId> {
        self.primary_face(selection).map(|(_, instance)| instance)
    }

    /// The first font that has all of the cluster, or failing that its base, or else the primary.
    pub fn for_cluster(&mut self, selection: SelectionId, cluster: Cluster) -> Option<InstanceId> {
        let (face, primary) = self.primary_face(selection)?;
        if cluster.suits(self.faces[face].is_color, |c| self.faces[face].has(c)) {
            return Some(primary);
        }
        let traits = self.styles.selection(selection).traits;
        let fallbacks = match self.choice(selection).fallbacks.take() {
            Some(fallbacks) => fallbacks,
            None => self.list_fallbacks(selection),
        };
        let either = Cluster { presentation: Presentation::Any, ..cluster };
        let attempts = [cluster, cluster.base(), either, either.base()];
        let face = attempts.into_iter().find_map(|it| self.face_for(it, &fallbacks, traits));
        self.choice(selection).fallbacks = Some(fallbacks);
        face.and_then(|face| self.instantiate(face, traits)).or(Some(primary))
    }

    /// `None` only for an id from another typesetter.
    pub fn get(&self, id: InstanceId) -> Option<&Instance> {
        self.instances.get(usize::from(id.0))
    }

    pub fn ink(&mut self, key: GlyphKey) -> Option<Ink> {
        if self.inks.len() == MAX_INKS {
            self.inks.clear();
        }
        let instance = &self.instances[usize::from(key.instance().0)];
        *self.inks.entry(key).or_insert_with(|| instance.ink(key.glyph(), &mut self.scratch))
    }

    #[inline]
    fn choice(&mut self, selection: SelectionId) -> &mut Choice {
        let index = selection.0 as usize;
        if index >= self.choices.len() {
            self.choices.resize_with(index + 1, Choice::default);
        }
        &mut self.choices[index]
    }

    #[inline]
    fn primary_face(&mut self, selection: SelectionId) -> Option<(FaceId, InstanceId)> {
        self.choice(selection).primary.or_else(|| self.choose_primary(selection))
    }

    #[cold]
    fn choose_primary(&mut self, selection: SelectionId) -> Option<(FaceId, InstanceId)> {
        let (families, traits) = self.request(selection);
        let mut families = families.split(FAMILY_SEPARATOR).chain(["sans-serif"]);
        let face = families
            .find_map(|family| self.named(family, traits).first().copied())
            .or_else(|| self.list_fallbacks(selection).first().copied())?;
        let primary = Some((face, self.instantiate(face, traits)?));
        self.choice(selection).primary = primary;
        primary
    }

    fn list_fallbacks(&mut self, selection: SelectionId) -> Box<[FaceId]> {
        let (families, traits) = self.request(selection);
        let mut faces: Vec<_> =
            families.split(FAMILY_SEPARATOR).flat_map(|name| self.named(name, traits)).collect();
        let listed = faces.len();
        faces.extend(self.added.iter().map(|added| added.face));
        faces[listed..].sort_by_key(|&face| mismatch(traits, self.faces[face].nearest(traits)));
        faces.extend(self.embedded(traits));
        // An emoji font has digits and symbols too, but should not draw them unasked.
        faces[listed..].sort_by_key(|&face| self.faces[face].is_color);
        faces.into()
    }

    fn request(&self, selection: SelectionId) -> (String, Traits) {
        let selection = self.styles.selection(selection);
        (selection.families.to_owned(), selection.traits)
    }

    /// The faces of one family, best first. Of two that match alike, the later added wins.
    fn named(&mut self, family: &str, traits: Traits) -> Vec<FaceId> {
        let is_named = |name: &str| name.eq_ignore_ascii_case(family);
        if cfg!(feature = "default-font") && (is_named("sans-serif") || is_named("DejaVu Sans")) {
            return self.embedded(traits);
        }
        let members = self.added.iter().rev().filter(|added| is_named(&added.family));
        let mut faces: Vec<_> = members.map(|added| added.face).collect();
        faces.sort_by_key(|&face| mismatch(traits, self.faces[face].nearest(traits)));
        #[cfg(feature = "system-fonts")]
        if faces.is_empty() {
            faces.extend(system::named(family, traits).and_then(|id| self.installed(id)));
        }
        faces
    }

    #[cfg_attr(not(feature = "system-fonts"), expect(unused_variables, reason = "ranks those"))]
    fn face_for(&mut self, cluster: Cluster, faces: &[FaceId], traits: Traits) -> Option<FaceId> {
        let found = faces.iter().copied().find(|&face| {
            let face = &self.faces[face];
            cluster.suits(face.is_color, |c| face.has(c))
        });
        #[cfg(feature = "system-fonts")]
        let found = found.or_else(|| self.installed(system::for_cluster(cluster, traits)?));
        found
    }

    /// Best first. The bold face lacks some characters that the regular one has.
    #[cfg(feature = "default-font")]
    fn embedded(&mut self, traits: Traits) -> Vec<FaceId> {
        let files = [dejavu::sans::regular(), dejavu::sans::bold()];
        let count = if traits.weight > 500 { 2 } else { 1 };
        for (index, file) in files.into_iter().enumerate().take(count) {
            if self.embedded[index].is_none() {
                self.embedded[index] = Face::new(file.into(), 0).ok().map(|face| self.keep(face));
            }
        }
        self.embedded[..count].iter().rev().flatten().copied().collect()
    }

    #[cfg(not(feature = "default-font"))]
    fn embedded(&mut self, _: Traits) -> Vec<FaceId> {
        Vec::new()
    }

    #[cfg(feature = "system-fonts")]
    fn installed(&mut self, id: fontdb::ID) -> Option<FaceId> {
        if let Some(&face) = self.installed.get(&id) {
            return face;
        }
        let face = system::load(id).map(|face| self.keep(face));
        self.installed.insert(id, face);
        face
    }

    fn keep(&mut self, face: Face) -> FaceId {
        self.faces.push(face);
        self.faces.len() - 1
    }

    /// Once all 65,536 ids are taken, gives the first instance that the face had, if any.
    fn instantiate(&mut self, face: FaceId, traits: Traits) -> Option<InstanceId> {
        let recipe = Recipe::new(&self.faces[face], traits);
        if let Some(&id) = self.instance_ids.get(&(face, recipe)) {
            return Some(id);
        }
        let Ok(id) = u16::try_from(self.instances.len()).map(InstanceId) else {
            let siblings = self.instance_ids.iter().filter(|((other, _), _)| *other == face);
            return siblings.map(|(_, &id)| id).min_by_key(|id| id.0);
        };
        self.instances.push(Instance::new(&self.faces[face], recipe));
        self.instance_ids.insert((face, recipe), id);
        Some(id)
    }
}

impl std::ops::Index<InstanceId> for Fonts {
    type Output = Instance;

    fn index(&self, id: InstanceId) -> &Instance {
        &self.instances[usize::from(id.0)]
    }
}
