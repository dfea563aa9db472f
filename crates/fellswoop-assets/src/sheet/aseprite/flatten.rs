//! Makes one picture of a frame's layers.

use aseprite_loader::binary::blend_mode::BlendMode;
use fellswoop_record::{Color, Trim};

use super::{
    blend::blend,
    cel::{Cel, Unpacker},
    document::{Document, Frame},
};
use crate::{
    level::product,
    sheet::{
        Cause,
        layout::{Area, Piece},
    },
};

/// All that decides a frame's pixels, so that frames that are alike are flattened once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Look {
    /// The numbers of the cels that show, from the back.
    cels: Vec<usize>,
    palette: usize,
}

impl Look {
    pub(super) fn of(document: &Document<'_>, frame: &Frame) -> Result<Self, Cause> {
        let mut shown = Vec::new();
        for number in frame.cels.clone() {
            let cel = &document.cels[number];
            let layer = document.layers.get(usize::from(cel.layer_index));
            let layer = layer.ok_or("a cel is in a layer that is not there")?;
            if layer.is_shown {
                let place = (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index);
                let groups = layer.groups.iter().map(|&group| (group as i32, 0));
                shown.push((groups.chain([place]).collect::<Vec<_>>(), document.original(number)?));
            }
        }
        shown.sort();
        Ok(Self { cels: shown.into_iter().map(|(_, cel)| cel).collect(), palette: frame.palette })
    }
}

/// A frame, ready to be flattened.
pub(super) struct Stack<'a> {
    document: &'a Document<'a>,
    cels: Vec<Cel<'a>>,
    palette: usize,
    /// The box round its cels.
    pub piece: Piece,
}

impl<'a> Stack<'a> {
    pub(super) fn new(document: &'a Document<'a>, look: &Look) -> Result<Self, Cause> {
        let cels = look.cels.iter().map(|&number| Cel::new(document, number));
        let mut cels: Vec<_> = cels.collect::<Result<_, _>>()?;
        let whole @ [width, height] =
            [document.header.width, document.header.height].map(u32::from);
        cels.retain(|cel| edges(cel, whole).is_some());
        let union = |a: [u32; 4], b: [u32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let [left, top, right, bottom] =
            cels.iter().filter_map(|cel| edges(cel, whole)).reduce(union).unwrap_or_default();
        let piece =
            Piece { size: [right - left, bottom - top], trim: Trim { left, top, width, height } };
        Ok(Self { document, cels, palette: look.palette, piece })
    }

    /// The most pixels that flattening holds at once, and how many it goes through.
    pub(super) fn cost(&self) -> [u64; 2] {
        let area = u64::from(self.piece.size[0]) * u64::from(self.piece.size[1]);
        let (mut open, mut held, mut work) = (&[][..], 0, 0_u64);
        for Cel { layer, size: [width, height], .. } in &self.cels {
            let (own, depth) = (width.saturating_mul(*height), layer.groups.len());
            let opened = depth - shared_len(open, &layer.groups);
            held = held.max(own.saturating_add(area * depth as u64));
            work = work.saturating_add(own).saturating_add(area * opened as u64);
            open = &layer.groups;
        }
        [held, work]
    }

    /// Kept indices cannot be mixed, so then the topmost is taken, as when Aseprite exports them.
    pub(super) fn flatten(
        &self,
        unpacker: &mut Unpacker<'_>,
        keeps_indices: bool,
        mut target: Area<'_>,
    ) -> Result<(), Cause> {
        let mixing =
            |mode, opacity| if keeps_indices { (BlendMode::Normal, 255) } else { (mode, opacity) };
        self.flatten_within(0, &self.cels, &mixing, unpacker, &mut target)
    }

    /// `cels` lie within the same `depth` groups.
    fn flatten_within(
        &self,
        depth: usize,
        cels: &[Cel<'_>],
        mixing: &impl Fn(BlendMode, u8) -> (BlendMode, u8),
        unpacker: &mut Unpacker<'_>,
        target: &mut Area<'_>,
    ) -> Result<(), Cause> {
        let group_of = |cel: &Cel<'_>| cel.layer.groups.get(depth).copied();
        for cels in cels.chunk_by(|a, b| group_of(a).is_some() && group_of(a) == group_of(b)) {
            let Some(group) = group_of(&cels[0]).map(|group| &self.document.layers[group]) else {
                let Cel { layer, chunk, .. } = cels[0];
                self.paint(
                    cels[0],
                    mixing(layer.mode, product(layer.opacity, chunk.opacity)),
                    unpacker,
                    target,
                )?;
                continue;
            };
            let [stride, height] = self.piece.size.map(|side| side as usize);
            let mut texels = vec![Color::TRANSPARENT; stride * height];
            self.flatten_within(
                depth + 1,
                cels,
                mixing,
                unpacker,
                &mut Area { texels: &mut texels, stride },
            )?;
            let (mode, opacity) = mixing(group.mode, group.opacity);
            for (below, above) in target.texels.chunks_mut(target.stride).zip(texels.chunks(stride))
            {
                for (below, &above) in below.iter_mut().zip(above) {
                    *below = blend(mode, *below, above, opacity);
                }
            }
        }
        Ok(())
    }

    fn paint(
        &self,
        cel: Cel<'_>,
        (mode, opacity): (BlendMode, u8),
        unpacker: &mut Unpacker<'_>,
        target: &mut Area<'_>,
    ) -> Result<(), Cause> {
        let trim = self.piece.trim;
        let Some([left, top, right, bottom]) = edges(&cel, [trim.width, trim.height]) else {
            return Ok(());
        };
        let hidden = [cel.chunk.x, cel.chunk.y].map(|at| usize::from(at.min(0).unsigned_abs()));
        let size = [right - left, bottom - top].map(|side| side as usize);
        let stride = target.stride;
        let texels =
            &mut target.texels[(top - trim.top) as usize * stride + (left - trim.left) as usize..];
        unpacker.unpack(cel, self.palette, [hidden, size], |x, y, color| {
            let below = &mut texels[y * stride + x];
            *below = blend(mode, *below, color, opacity);
        })
    }
}

/// The left, top, right and bottom of the part of a cel that is within the sprite, if any is.
fn edges(cel: &Cel<'_>, whole: [u32; 2]) -> Option<[u32; 4]> {
    let span = |start: i16, axis: usize| {
        let ends = [0, cel.size[axis] as i64].map(|offset| i64::from(start) + offset);
        Some(ends.map(|at| at.clamp(0, whole[axis].into()) as u32)).filter(|[low, high]| low < high)
    };
    let ([left, right], [top, bottom]) = (span(cel.chunk.x, 0)?, span(cel.chunk.y, 1)?);
    Some([left, top, right, bottom])
}

fn shared_len(a: &[usize], b: &[usize]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
