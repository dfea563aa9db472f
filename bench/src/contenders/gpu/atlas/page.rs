//! The pixels of an atlas, packed in shelves.

use std::ops::Range;

use foldhash::HashMap;

use crate::picture::Picture;

/// A part of the page, and where it is drawn.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    /// Left, top, right and bottom, in pixels.
    pub to: [f32; 4],
    /// The same edges, as fractions of the page.
    pub from: [f32; 4],
}

impl Stamp {
    pub fn moved(self, x: f32, y: f32) -> Self {
        let [left, top, right, bottom] = self.to;
        Self { to: [left + x, top + y, right + x, bottom + y], ..self }
    }

    /// With the half pixel around it into which bilinear sampling spreads it.
    pub fn with_fringe(self) -> Self {
        let grown = |[left, top, right, bottom]: [f32; 4], x: f32, y: f32| {
            [left - x, top - y, right + x, bottom + y]
        };
        let (u, v) = (0.5 / Page::WIDTH as f32, 0.5 / Page::HEIGHT as f32);
        Self { to: grown(self.to, 0.5, 0.5), from: grown(self.from, u, v) }
    }
}

pub struct Page {
    /// RGBA with straight alpha, which is what these peers blend by default.
    pixels: Vec<[u8; 4]>,
    changed: bool,
    /// By height, the top left of the free room on the last such shelf.
    shelves: HashMap<usize, [usize; 2]>,
    /// The top of the next shelf.
    floor: usize,
}

impl Page {
    /// Not a power of two, or an emulated GPU would find a stamp's rows in one set of its cache.
    pub const WIDTH: usize = 1040;
    pub const HEIGHT: usize = 4096;
    /// The clear pixels between stamps, so that each has a border for bilinear sampling to reach.
    const GAP: usize = 2;

    pub fn new() -> Self {
        let pixels = vec![[0; 4]; Self::WIDTH * Self::HEIGHT];
        Self { pixels, changed: true, shelves: HashMap::default(), floor: Self::GAP }
    }

    /// The whole page, if it has changed since the last call.
    pub fn take_changes(&mut self) -> Option<&[u8]> {
        std::mem::take(&mut self.changed).then_some(self.pixels.as_flattened())
    }

    /// Adds a picture less its clear border, which would only cost time to fill.
    pub fn add(&mut self, picture: &Picture) -> Stamp {
        let Some(ink @ [left, top, right, bottom]) = ink_bounds(picture) else {
            return Stamp::default();
        };
        let (width, height) = (right - left, bottom - top);
        let [x, y] = self.find_room(width, height);
        for (row, from) in picture.pixels.chunks(picture.width).skip(top).take(height).enumerate() {
            let to = &mut self.pixels[(y + row) * Self::WIDTH + x..][..width];
            to.copy_from_slice(&from[left..right]);
            vello_common::pixmap::unpremultiply_rgba8(to.as_flattened_mut());
        }
        self.bleed(x - 1..x + width + 1, y - 1..y + height + 1);
        self.changed = true;

        let [u0, u1] = [x, x + width].map(|x| x as f32 / Self::WIDTH as f32);
        let [v0, v1] = [y, y + height].map(|y| y as f32 / Self::HEIGHT as f32);
        Stamp { to: ink.map(|edge| edge as f32), from: [u0, v0, u1, v1] }
    }

    /// Gives clear pixels the colour of their most opaque neighbour. With straight alpha, bilinear
    /// sampling would otherwise draw a black edge.
    fn bleed(&mut self, columns: Range<usize>, rows: Range<usize>) {
        for at in rows.flat_map(|y| columns.clone().map(move |x| y * Self::WIDTH + x)) {
            if self.pixels[at][3] == 0 {
                let rows = [at - Self::WIDTH, at, at + Self::WIDTH];
                let around =
                    rows.into_iter().flat_map(|middle| &self.pixels[middle - 1..=middle + 1]);
                if let Some(&[r, g, b, _]) = around.max_by_key(|[.., alpha]| alpha) {
                    self.pixels[at] = [r, g, b, 0];
                }
            }
        }
    }

    fn find_room(&mut self, width: usize, height: usize) -> [usize; 2] {
        let free = self.shelves.entry(height).or_insert([Self::WIDTH, 0]);
        if free[0] + width + Self::GAP > Self::WIDTH {
            *free = [Self::GAP, self.floor];
            self.floor += height + Self::GAP;
            assert!(self.floor <= Self::HEIGHT, "the atlas is full");
        }
        let room = *free;
        free[0] += width + Self::GAP;
        room
    }
}

/// The left, top, right and bottom of the pixels that are not clear.
fn ink_bounds(picture: &Picture) -> Option<[usize; 4]> {
    let inked = picture.pixels.iter().enumerate().filter(|(_, [.., alpha])| *alpha > 0);
    inked
        .map(|(i, _)| (i % picture.width, i / picture.width))
        .map(|(x, y)| [x, y, x + 1, y + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}
