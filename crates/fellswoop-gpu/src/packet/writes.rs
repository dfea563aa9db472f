//! Bytes on their way to a texture.

use fellswoop_scene::list::Pixel;

use crate::shader::PAGE;

/// The table's unit.
pub(crate) type Texel = [u32; 4];

/// More staging than this is given back once a frame needs under a quarter of it.
const ALWAYS_KEPT_BYTES: usize = 4 << 20;

/// A rectangle of one layer of a texture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Write<'a> {
    /// Its left, top and layer.
    pub origin: [u32; 3],
    /// Its width and height.
    pub size: [u32; 2],
    /// Its rows, with no gaps.
    pub bytes: &'a [u8],
}

/// Runs of elements, each with a place to go.
#[derive(Debug, Default)]
pub(crate) struct Staged<Place, Element> {
    /// Each with its length.
    places: Vec<(Place, usize)>,
    elements: Vec<Element>,
}

impl<Place: Copy, Element> Staged<Place, Element> {
    pub(super) fn clear(&mut self) {
        let (used, kept) = (self.elements.len(), ALWAYS_KEPT_BYTES / size_of::<Element>());
        self.places.clear();
        self.elements.clear();
        if self.elements.capacity() > kept.max(4 * used) {
            self.elements.shrink_to(used);
        }
    }

    fn runs(&self) -> impl Iterator<Item = (Place, &[Element])> {
        let mut rest = &self.elements[..];
        self.places.iter().filter_map(move |&(place, len)| Some((place, rest.split_off(..len)?)))
    }
}

/// By address.
pub(crate) type TableWrites = Staged<u32, Texel>;

impl TableWrites {
    /// One that starts where the last ended joins it.
    #[inline]
    pub(crate) fn add(&mut self, address: u32, texels: impl IntoIterator<Item = Texel>) {
        let before = self.elements.len();
        self.elements.extend(texels);
        let added = self.elements.len() - before;
        match self.places.last_mut() {
            Some((first, len)) if *first + *len as u32 == address => *len += added,
            _ => self.places.push((address, added)),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, &[Texel])> {
        self.runs()
    }
}

/// A run of the table as rectangles: a part of a row, whole rows of a layer, and so on.
pub(super) fn table_rects(
    (mut address, mut rest): (u32, &[Texel]),
) -> impl Iterator<Item = Write<'_>> {
    std::iter::from_fn(move || {
        let origin @ [x, y, _] = [address % PAGE, address / PAGE % PAGE, address / PAGE / PAGE];
        let left = rest.len() as u32;
        let size = match x == 0 && left >= PAGE {
            true => [PAGE, (left / PAGE).min(PAGE - y)],
            false => [left.min(PAGE - x), 1],
        };
        let texels = rest.split_off(..(size[0] * size[1]) as usize)?;
        address += texels.len() as u32;
        (left > 0).then(|| Write { origin, size, bytes: bytemuck::cast_slice(texels) })
    })
}

/// By origin and size.
pub(crate) type AtlasWrites = Staged<([u32; 3], [u32; 2]), u32>;

impl AtlasWrites {
    pub(crate) fn add<Row: Iterator<Item = Pixel>>(
        &mut self,
        origin: [u32; 3],
        size: [u32; 2],
        rows: impl Iterator<Item = Row>,
    ) {
        let len = (size[0] * size[1]) as usize;
        self.places.push(((origin, size), len));
        self.elements.reserve(len);
        rows.for_each(|row| self.elements.extend(row.map(|pixel| pixel.0)));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Write<'_>> {
        self.runs().map(|((origin, size), pixels)| Write {
            origin,
            size,
            bytes: bytemuck::cast_slice(pixels),
        })
    }
}
