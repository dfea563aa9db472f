//! Smaller copies of cells, so that a picture drawn small does not shimmer.
//!
//! Each cell is reduced by itself, and each axis by its own factor: a whole sheet's mipmaps would
//! mix neighbouring cells.

use std::sync::{Arc, PoisonError, RwLock};

use fellswoop_record::Cell;
use fellswoop_scene::list::reduction;
use foldhash::HashMap;
use kurbo::Affine;

use super::{PADDING, Texels, Texture};

/// A cell at another size.
pub(crate) struct Reduction {
    data: Vec<u32>,
    pub size: [u32; 2],
}

impl Reduction {
    /// The size to reduce a picture to, for a transform from pixels to its texels. `None` if it is
    /// right as it is.
    #[inline(always)]
    pub(crate) fn size_for(size: [u32; 2], to_source: &Affine) -> Option<[u32; 2]> {
        let reduced = reduction(to_source)?;
        Some([0, 1].map(|axis| size[axis].div_ceil(reduced[axis])))
            .filter(|&reduced| reduced != size)
    }

    pub(crate) fn texels(&self) -> Texels<'_> {
        Texels { data: &self.data, stride: self.size[0] as usize }
    }

    /// Averages the texels that fall in each new one.
    fn new(source: Texels<'_>, cell: Cell, size: [u32; 2]) -> Self {
        let share =
            |i: u32, of: u32, side: u32| (i * side / of) as usize..((i + 1) * side / of) as usize;
        let mut data = Vec::with_capacity((size[0] * size[1]) as usize + PADDING);
        let mut sums = vec![0_u32; cell.width as usize * 4];
        for y in 0..size[1] {
            let rows = share(y, size[1], cell.height);
            sums.fill(0);
            for row in rows.clone() {
                let texels =
                    &source.data[(cell.y as usize + row) * source.stride + cell.x as usize..];
                let channels: &[u8] = bytemuck::cast_slice(texels);
                sums.iter_mut()
                    .zip(channels)
                    .for_each(|(sum, &channel)| *sum += u32::from(channel));
            }
            data.extend((0..size[0]).map(|x| {
                let columns = &sums.as_chunks::<4>().0[share(x, size[0], cell.width)];
                let scale = ((columns.len() * rows.len()) as f64).recip();
                let total =
                    |channel: usize| columns.iter().map(|sum| u64::from(sum[channel])).sum::<u64>();
                u32::from_le_bytes(
                    [0, 1, 2, 3].map(|channel| (total(channel) as f64 * scale + 0.5) as u8),
                )
            }));
        }
        data.resize(data.len() + PADDING, 0);
        Self { data, size }
    }
}

/// Made by whichever thread needs one first.
#[derive(Default)]
pub(super) struct Reductions(RwLock<Cache>);

#[derive(Default)]
struct Cache {
    by_cell: HashMap<(Cell, [u32; 2]), Arc<Reduction>>,
    texels: usize,
}

impl Reductions {
    pub(super) fn clear(&mut self) {
        if !self.0.get_mut().is_ok_and(|cache| cache.by_cell.is_empty()) {
            *self = Self::default();
        }
    }

    /// Starts again if they have come to outweigh the texture.
    pub(super) fn trim(&mut self, [width, height]: [usize; 2]) {
        if self.0.get_mut().is_ok_and(|cache| cache.texels > 4 * width * height + (1 << 18)) {
            self.clear();
        }
    }
}

impl Texture {
    /// `size` is no larger than the cell.
    pub(crate) fn reduced(&self, cell: Cell, size: [u32; 2]) -> Arc<Reduction> {
        let cache = &self.reductions.0;
        if let Some(found) =
            cache.read().unwrap_or_else(PoisonError::into_inner).by_cell.get(&(cell, size))
        {
            return found.clone();
        }
        let Cache { by_cell, texels } = &mut *cache.write().unwrap_or_else(PoisonError::into_inner);
        let make = || {
            let reduction = Reduction::new(self.texels(), cell, size);
            *texels += reduction.data.len();
            Arc::new(reduction)
        };
        by_cell.entry((cell, size)).or_insert_with(make).clone()
    }
}
