//! Finds room for pictures in the pages of the atlas.

use etagere::{AllocId, AtlasAllocator, size2};

use super::{Capacity, OutOfRoom};
use crate::shader::{PAGE, PIECE_STEP};

/// A part of a picture that lies in one page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    /// Its top left within the picture.
    pub start: [u32; 2],
    /// Its width and height.
    pub size: [u32; 2],
    /// Its left, top and page in the atlas.
    pub origin: [u32; 3],
    id: AllocId,
}

/// Room in the atlas, until it is given back. A picture that is larger than a page has several
/// pieces, row by row, which overlap by a texel.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    /// Its width and height.
    pub size: [u32; 2],
    /// None, if it has no pixels.
    pub pieces: Vec<Piece>,
}

pub(crate) struct Atlas {
    pages: Vec<AtlasAllocator>,
    most_pages: usize,
    /// The texture reaches only as far as the pictures do, so a few small ones take little.
    pub capacity: Capacity,
}

impl Atlas {
    pub(crate) fn new(most_pages: u32) -> Self {
        Self { pages: Vec::new(), most_pages: most_pages as usize, capacity: Capacity::default() }
    }

    /// What the room holds is left over from before.
    pub(crate) fn allocate(&mut self, size: [u32; 2]) -> Result<Picture, OutOfRoom> {
        let step = if size[0].max(size[1]) > PAGE { PIECE_STEP } else { PAGE };
        let starts = |axis: usize| (0..size[axis]).step_by(step as usize);
        let mut picture = Picture { size, pieces: Vec::new() };
        for start in starts(1).flat_map(|y| starts(0).map(move |x| [x, y])) {
            let size = [0, 1].map(|axis| (size[axis] - start[axis]).min(PAGE));
            let Some((origin, id)) = self.find_room(size) else {
                self.free(picture);
                return Err(OutOfRoom);
            };
            picture.pieces.push(Piece { start, size, origin, id });
        }
        self.keep(&picture);
        Ok(picture)
    }

    /// Makes this frame's texture large enough to hold a picture.
    pub(crate) fn keep(&mut self, picture: &Picture) {
        for &Piece { origin: [x, y, page], size: [width, height], .. } in &picture.pieces {
            self.capacity.need([x + width, y + height, page + 1]);
        }
    }

    pub(crate) fn free(&mut self, picture: Picture) {
        for piece in picture.pieces {
            self.pages[piece.origin[2] as usize].deallocate(piece.id);
        }
    }

    fn find_room(&mut self, [width, height]: [u32; 2]) -> Option<([u32; 3], AllocId)> {
        (0..self.most_pages).find_map(|page| {
            if page == self.pages.len() {
                self.pages.push(AtlasAllocator::new(size2(PAGE as i32, PAGE as i32)));
            }
            let room = self.pages[page].allocate(size2(width as i32, height as i32))?;
            let corner = room.rectangle.min;
            Some(([corner.x as u32, corner.y as u32, page as u32], room.id))
        })
    }
}
