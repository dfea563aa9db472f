//! How large a texture should be, as its use rises and falls.

/// A texture shrinks only to the most that it has held in this many frames.
const PERIOD: u32 = 120;

/// A width and a height that are powers of two, and a number of layers.
#[derive(Debug, Default)]
pub(crate) struct Capacity {
    size: [u32; 3],
    peak: [u32; 3],
    frames: u32,
}

impl Capacity {
    /// Makes room, in this frame, for a box from the origin.
    pub(crate) fn need(&mut self, [width, height, layers]: [u32; 3]) {
        // Layers are large, so they come in steps of a quarter or less.
        let step = (layers.next_power_of_two() / 8).max(1);
        let roomy =
            [width.next_power_of_two(), height.next_power_of_two(), layers.next_multiple_of(step)];
        self.peak = std::array::from_fn(|axis| self.peak[axis].max(roomy[axis]));
    }

    /// The size for this frame.
    pub(crate) fn end_frame(&mut self) -> [u32; 3] {
        self.need([1; 3]);
        self.size = std::array::from_fn(|axis| self.size[axis].max(self.peak[axis]));
        self.frames += 1;
        if self.frames == PERIOD {
            let volume = |size: [u32; 3]| size.into_iter().map(u64::from).product::<u64>();
            // One that had only just grown would soon grow again.
            if volume(self.peak) * 3 <= volume(self.size) {
                self.size = self.peak;
            }
            (self.peak, self.frames) = Default::default();
        }
        self.size
    }
}
