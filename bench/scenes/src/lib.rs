//! The benchmark's nine scenes: their data and movement here, and their drawing calls on a
//! [`Painter`]. This is all that its native suites share with its page, so it builds for wasm too.

mod body;
mod cells;
pub mod ours;
mod paint;
pub mod picture;
mod sheet;
mod tile_map;

use std::{f64::consts::PI, ops::Range, path::Path};

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use body::{Body, Random};
pub use cells::Cells;
pub use paint::{BACKGROUND, Color, Disc, HUES, Painter, Point, Spinner, Sprite, WHITE};
pub use sheet::Sheet;
pub use tile_map::TileMap;

pub const WIDTH: u16 = 1280;
pub const HEIGHT: u16 = 720;

const CHART_LINES: usize = 20;
const ROCK_CORNERS: usize = 12;

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Kind {
    Bunnies,
    Spinners,
    Smoke,
    Tilemap,
    Destroids,
    Scatter,
    Chart,
    Labels,
    Mixed,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Bunnies,
        Self::Spinners,
        Self::Smoke,
        Self::Tilemap,
        Self::Destroids,
        Self::Scatter,
        Self::Chart,
        Self::Labels,
        Self::Mixed,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bunnies => "bunnies",
            Self::Spinners => "spinners",
            Self::Smoke => "smoke",
            Self::Tilemap => "tilemap",
            Self::Destroids => "destroids",
            Self::Scatter => "scatter",
            Self::Chart => "chart",
            Self::Labels => "labels",
            Self::Mixed => "mixed",
        }
    }

    pub fn usual_n(self) -> usize {
        match self {
            Self::Bunnies | Self::Scatter => 100_000,
            Self::Spinners | Self::Smoke => 20_000,
            Self::Tilemap => 512 * 512 * TileMap::LAYERS,
            Self::Destroids => 2_060,
            Self::Chart => CHART_LINES * 2_000,
            Self::Labels => 2_000,
            Self::Mixed => 10_000,
        }
    }

    pub fn sheet_files(self) -> &'static [&'static str] {
        match self {
            Self::Bunnies | Self::Spinners => &["sprites.png"],
            Self::Smoke => &["smoke.png"],
            Self::Tilemap => &["tiles.png"],
            Self::Mixed => &["sprites.png"; 8],
            Self::Destroids | Self::Scatter | Self::Chart | Self::Labels => &[],
        }
    }
}

/// All that it takes to make a scene's frame 0 again, in another process.
#[derive(Deserialize, Serialize)]
pub struct Recipe {
    kind: Kind,
    n: usize,
    seed: u32,
    sheets: Vec<Sheet>,
}

/// A scene at one frame.
#[derive(Clone)]
pub struct Scene {
    pub kind: Kind,
    pub n: usize,
    /// The images that a painter loads beforehand. Sprites name them by index.
    pub sheets: Vec<Sheet>,
    /// Empty in all scenes but `tilemap`.
    pub map: TileMap,
    pub seed: u32,
    pub frame: usize,
    pub bodies: Vec<Body>,
    /// This frame's points and strings, worked out ahead because they are no renderer's work.
    pub points: Vec<Point>,
    pub texts: Vec<String>,
}

impl Scene {
    /// Frame 0 of a scene with `n` things in it. Its sheets come from the folder `assets`.
    pub fn new(kind: Kind, n: usize, seed: u32, assets: &Path) -> Result<Self> {
        let sheets = kind.sheet_files().iter().map(|file| Sheet::load(&assets.join(file)));
        Ok(Self::from_recipe(Recipe { kind, n, seed, sheets: sheets.collect::<Result<_>>()? }))
    }

    pub fn from_recipe(Recipe { kind, n, seed, sheets }: Recipe) -> Self {
        let mut random = Random(seed);
        let (tiles, bodies) = match kind {
            Kind::Tilemap => (n, 0),
            Kind::Chart => (0, 0),
            _ => (0, n),
        };
        let mut scene = Self {
            kind,
            n,
            sheets,
            map: TileMap::new(tiles, &mut random),
            seed,
            frame: 0,
            bodies: (0..bodies).map(|_| Body::new(&mut random)).collect(),
            points: Vec::new(),
            texts: Vec::new(),
        };
        scene.lay_out();
        scene
    }

    pub fn recipe(&self) -> Recipe {
        Recipe { kind: self.kind, n: self.n, seed: self.seed, sheets: self.sheets.clone() }
    }

    pub fn advance(&mut self) {
        self.frame += 1;
        self.bodies.iter_mut().for_each(Body::advance);
        self.lay_out();
    }

    fn lay_out(&mut self) {
        let (n, t) = (self.n, self.frame);
        match self.kind {
            Kind::Destroids => {
                let [_, rocks, ..] = self.destroids_parts();
                self.points = rocks.flat_map(|i| self.rock(i)).collect();
                self.texts = vec![format!("SCORE {t}")];
            }
            Kind::Chart => self.points = (0..CHART_LINES).flat_map(|j| self.line(j)).collect(),
            Kind::Labels => {
                self.texts = (0..n).map(|i| format!("unit {}", (i + t) % 10_000)).collect();
            }
            Kind::Mixed if t == 0 => {
                self.texts = (0..n).step_by(10).map(|i| i.to_string()).collect();
            }
            _ => {}
        }
    }

    /// The bodies that are stars, rocks, shots and sparks. Each keeps its share at any N.
    pub fn destroids_parts(&self) -> [Range<usize>; 4] {
        let scaled = |index: usize| (index * self.n).div_ceil(Kind::Destroids.usual_n());
        [0..800, 800..860, 860..1060, 1060..2060].map(|part| scaled(part.start)..scaled(part.end))
    }

    fn rock(&self, i: usize) -> [Point; ROCK_CORNERS] {
        let Body { x, y, u, .. } = self.bodies[i];
        std::array::from_fn(|k| {
            let radius = f64::from(20.0 + 40.0 * u) * (0.8 + 0.2 * ((7 * k + i) as f64).sin());
            let (sin, cos) = (k as f64 * PI / 6.0 + 0.01 * self.frame as f64).sin_cos();
            [f64::from(x) + radius * cos, f64::from(y) + radius * sin]
        })
    }

    pub fn points_per_line(&self) -> usize {
        (self.n / CHART_LINES).max(2)
    }

    /// Line `j` of the chart. It spans the view, however many points it has.
    fn line(&self, j: usize) -> impl Iterator<Item = Point> {
        let (j, t) = (j as f64, self.frame as f64);
        let spacing = f64::from(WIDTH) / self.points_per_line() as f64;
        (0..self.points_per_line()).map(|k| k as f64).map(move |k| {
            let wave = 14.0 * (0.05 * (k + t) + j).sin() + 3.0 * (1.3 * k).sin();
            [spacing * k, 36.0 * j + 18.0 + wave]
        })
    }
}
