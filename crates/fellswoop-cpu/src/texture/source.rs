//! Chooses between a cell and a reduction of it.

use std::sync::Arc;

use fellswoop_record::Cell;
use fellswoop_scene::list::Quad;
use kurbo::Affine;

use super::{Reduction, Texels, Texture};

/// The texels to sample: a cell or, when that is drawn small and smooth, a reduction of it.
pub(crate) struct Source<'a> {
    texture: &'a Texture,
    reduction: Option<Arc<Reduction>>,
    /// Where they lie in [`texels`](Self::texels).
    pub cell: Cell,
    /// From the original cell's coordinates to theirs.
    pub scale: Affine,
}

impl<'a> Source<'a> {
    /// `to_cell` takes pixels to the cell's coordinates.
    #[inline(always)]
    pub(crate) fn new(texture: &'a Texture, cell: Cell, to_cell: &Affine, smooth: bool) -> Self {
        match smooth.then(|| Reduction::size_for([cell.width, cell.height], to_cell)).flatten() {
            None => Self { texture, reduction: None, cell, scale: Affine::IDENTITY },
            Some(size @ [width, height]) => Self {
                texture,
                reduction: Some(texture.reduced(cell, size)),
                cell: Cell::new(0, 0, width, height),
                scale: Affine::scale_non_uniform(
                    f64::from(width) / f64::from(cell.width),
                    f64::from(height) / f64::from(cell.height),
                ),
            },
        }
    }

    /// Changes the quad to read from the reduction, if there is one.
    #[inline(always)]
    pub(crate) fn of_quad(texture: &'a Texture, quad: &mut Quad) -> Self {
        let source = Self::new(texture, quad.cell, &quad.to_source, quad.sampling.smooth);
        if source.reduction.is_some() {
            quad.cell = source.cell;
            quad.source = source.scale.transform_rect_bbox(quad.source);
            quad.to_source = source.scale * quad.to_source;
        }
        source
    }

    #[inline(always)]
    pub(crate) fn texels(&self) -> Texels<'_> {
        self.reduction.as_ref().map_or(self.texture.texels(), |reduction| reduction.texels())
    }
}
