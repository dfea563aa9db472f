//! Well-formed commands with senseless arguments. They come from the opcode table, so a new opcode
//! is covered as soon as it has a row.

use fastrand::Rng;
use fellswoop::{
    Canvas, CompositeOperation, LineCap, LineJoin, Repetition, TextAlign, TextBaseline,
    resource::Id,
    wire::{self, OPCODES, Opcode},
};

use super::{Random, samples::*};

const EXTREMES: [f32; 17] = [
    f32::NAN,
    f32::INFINITY,
    f32::MAX,
    1e30,
    1e18,
    2_147_483_648.0,
    1e9,
    16_777_216.0,
    65_536.0,
    32_767.5,
    4096.0,
    1e-3,
    1e-6,
    1e-15,
    1e-30,
    1e-45,
    0.0,
];

pub struct Arbitrary<'a> {
    rng: &'a mut Rng,
    stock: Stock,
    /// One number in this many is extreme.
    rarity: u32,
    bytes: Vec<u8>,
}

impl<'a> Arbitrary<'a> {
    pub fn new(rng: &'a mut Rng) -> Self {
        let mut stock = Stock::new(rng);
        if rng.one_in(3) {
            let palette = random_palette(rng, 5);
            stock.bank = random_indexed_bank(rng, 19, 13, &palette);
            stock.batch.set_bank(&stock.bank);
            stock.map = tile_map(&stock.bank, 20, 9, |_, _| rng.u32(..8));
        }
        Self { stock, rarity: rng.pick(&[2, 4, 12]), rng, bytes: Vec::new() }
    }

    /// Records calls from a random part of the table, so that rare combinations come up often.
    pub fn record(&mut self, canvas: &mut Canvas, calls: usize) {
        let is_basic = |row: &Opcode| ["fill", "stroke", "line_to"].contains(&row.name);
        let rows: Vec<_> =
            OPCODES.iter().filter(|row| is_basic(row) || self.rng.one_in(3)).collect();
        for _ in 0..calls {
            let row = self.rng.pick(&rows);
            self.bytes = vec![row.code];
            for &(name, kind) in row.arguments {
                self.argument(canvas, row.name, name, kind);
            }
            canvas.record(wire::decode(&self.bytes).next().unwrap().unwrap().1);
        }
    }

    fn argument(&mut self, canvas: &mut Canvas, command: &str, name: &str, kind: &str) {
        if let Some(element) = kind.strip_suffix("[]") {
            let count = self.rng.u32(..7);
            self.bytes.extend(count.to_le_bytes());
            return (0..count).for_each(|_| self.argument(canvas, command, name, element));
        }
        let parts: &[&str] = match kind {
            "point" => &["f32"; 2],
            "point64" => &["f64"; 2],
            "cell" => &["u32"; 4],
            "circle" => &["f32", "f32", "f32", "rgba"],
            "rect" => &["f32", "f32", "f32", "f32", "rgba"],
            "sprite" => &["f32", "f32", "f32", "f32", "f32", "anchor", "rgba", "u32"],
            _ => {
                let bytes = self.value(canvas, command, name, kind);
                return self.bytes.extend(bytes);
            }
        };
        parts.iter().for_each(|part| self.argument(canvas, command, name, part));
    }

    fn value(&mut self, canvas: &mut Canvas, command: &str, name: &str, kind: &str) -> Vec<u8> {
        match kind {
            "f32" => self.number().to_le_bytes().into(),
            "f64" => f64::from(self.number()).powi(self.rng.pick(&[1, 1, 9])).to_le_bytes().into(),
            "flag" => vec![self.rng.u8(..2)],
            "u8" => vec![self.rng.u8(..5)],
            "u16" if matches!(name, "width" | "height") => {
                self.rng.pick(&[0, 1, 2, 33, 33, 300, u16::MAX]).to_le_bytes().into()
            }
            "u16" => self.rng.u16(..2).to_le_bytes().into(),
            "u32" => self.rng.pick(&[0, 1, 1, 2, 3, 1 << 24, u32::MAX]).to_le_bytes().into(),
            "rgba" | "anchor" => self.rng.u32(..).to_le_bytes().into(),
            "id" => self.id(canvas, name).0.to_le_bytes().into(),
            "str" => {
                let text = self.text(command, name);
                [&(text.len() as u16).to_le_bytes(), text.as_bytes()].concat()
            }
            _ => panic!("`{command}` has an argument of a new type, {kind}"),
        }
    }

    fn number(&mut self) -> f32 {
        if self.rng.one_in(self.rarity) {
            return self.rng.pick(&EXTREMES) * self.rng.pick(&[1.0, 1.0, -1.0]);
        }
        let size = self.rng.between(-10.0, 70.0);
        self.rng.pick(&[size, size.round(), size / 70.0, 1.0])
    }

    fn id(&mut self, canvas: &mut Canvas, name: &str) -> Id {
        match name {
            _ if self.rng.one_in(8) => Id(self.rng.u32(..2)),
            "image" if self.rng.bool() => canvas.attach(&self.stock.bake),
            "image" | "original" => canvas.attach(self.stock.bank.image()),
            "bank" => canvas.attach(&self.stock.bank),
            "batch" => canvas.attach(&self.stock.batch),
            "map" => canvas.attach(&self.stock.map),
            "path" => canvas.attach(&self.stock.path),
            "font" => canvas.attach(&self.stock.font),
            _ => Id(self.rng.u32(..2)),
        }
    }

    fn text(&mut self, command: &str, name: &str) -> String {
        match (command, name) {
            (_, "color") => self.rng.pick(&["red", "#0f08", "rgb(1e30 0 -5 / 70%)", "?"]).into(),
            (_, "font") => format!("{}px sans-serif", self.number().abs()),
            (_, "repetition") => self.rng.pick(Repetition::ALL).as_ref().into(),
            ("set_line_cap", _) => self.rng.pick(LineCap::ALL).as_ref().into(),
            ("set_line_join", _) => self.rng.pick(LineJoin::ALL).as_ref().into(),
            ("set_text_align", _) => self.rng.pick(TextAlign::ALL).as_ref().into(),
            ("set_text_baseline", _) => self.rng.pick(TextBaseline::ALL).as_ref().into(),
            (_, "keyword") => self.rng.pick(CompositeOperation::ALL).as_ref().into(),
            _ => self.rng.pick(&["", "Ag", "e\u{301} \u{5d0}"]).into(),
        }
    }
}
