//! What each scene draws, as calls on a [`Painter`].

use super::{Body, HEIGHT, Kind, ROCK_CORNERS, Scene, Sheet, TileMap, WIDTH};

pub type Point = [f64; 2];
/// RGBA with straight alpha.
pub type Color = [u8; 4];

pub const BACKGROUND: Color = rgb(0x101018);
pub const WHITE: Color = rgb(0xffffff);
pub const HUES: [Color; 8] = [
    rgb(0xe6194b),
    rgb(0x3cb44b),
    rgb(0xffe119),
    rgb(0x4363d8),
    rgb(0xf58231),
    rgb(0x46f0f0),
    rgb(0xf032e6),
    rgb(0xbcf60c),
];

/// A cell at its own size, with its top left on a whole pixel.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub sheet: usize,
    pub cell: usize,
    pub x: i32,
    pub y: i32,
}

/// A cell of sheet 0 centred on a point, sampled bilinearly and multiplied by one of [`HUES`].
#[derive(Clone, Copy)]
pub struct Spinner {
    pub cell: usize,
    pub hue: usize,
    pub x: f32,
    pub y: f32,
    pub scale: f32,
    pub rotation: f32,
}

impl Spinner {
    /// The matrix, in Canvas's order, that puts a cell of this side in its place.
    pub fn transform(self, cell_side: f32) -> [f64; 6] {
        let (sin, cos) = self.rotation.sin_cos();
        let (sin, cos, half) = (sin * self.scale, cos * self.scale, cell_side / 2.0);
        let (left, top) = (self.x - half * (cos - sin), self.y - half * (sin + cos));
        [cos, sin, -sin, cos, left, top].map(f64::from)
    }
}

/// A filled circle.
#[derive(Clone, Copy)]
pub struct Disc {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub color: Color,
}

/// A renderer, as the scenes see it. Shapes are anti-aliased and blended source-over.
///
/// The provided methods draw one thing at a time. A renderer with a bulk call overrides them.
pub trait Painter {
    /// Starts a frame, cleared to [`BACKGROUND`].
    fn begin(&mut self);
    /// Gives the frame to the GPU if there is one, without waiting for it.
    fn hand_over(&mut self) {}

    fn sprite(&mut self, sprite: Sprite);
    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>);
    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color);
    fn disc(&mut self, disc: Disc);
    /// Strokes a circle.
    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color);
    /// Strokes an open path, with bevel joins and butt caps.
    fn polyline(&mut self, points: &[Point], width: f32, color: Color);
    /// Strokes a closed path, with miter joins up to a limit of 10.
    fn outline(&mut self, points: &[Point], width: f32, color: Color);
    /// Fills kerned DejaVu Sans, whose baseline starts at `(x, y)`.
    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, color: Color);

    /// Draws sprites that are all from sheet 0.
    fn sprites(&mut self, sprites: impl ExactSizeIterator<Item = Sprite>) {
        sprites.for_each(|sprite| self.sprite(sprite));
    }

    fn discs(&mut self, discs: impl ExactSizeIterator<Item = Disc>) {
        discs.for_each(|disc| self.disc(disc));
    }

    /// Draws the scene's one unchanging map, with the map pixel `camera` at the top left.
    fn tile_map(&mut self, map: &TileMap, camera: [usize; 2]) {
        map.for_each_visible(camera, [WIDTH, HEIGHT].map(usize::from), |tile| self.sprite(tile));
    }
}

impl Scene {
    /// Makes all of the frame's drawing calls, and hands them over.
    pub fn submit(&self, painter: &mut impl Painter) {
        let bodies = self.bodies.iter().enumerate();
        painter.begin();
        match self.kind {
            Kind::Bunnies | Kind::Smoke => painter.sprites(bodies.map(|(i, b)| sprite(0, i, b))),
            Kind::Spinners => painter.spinners(bodies.map(|(i, b)| spinner(i, b, self.frame))),
            Kind::Tilemap => painter.tile_map(&self.map, self.map.camera(self.frame)),
            Kind::Destroids => self.paint_destroids(painter),
            Kind::Scatter => painter.discs(bodies.map(|(i, &Body { x, y, u, .. })| Disc {
                x,
                y,
                radius: 1.5 + 2.5 * u,
                color: faded(hue(i), 0.5),
            })),
            Kind::Chart => {
                for (j, line) in self.points.chunks(self.points_per_line()).enumerate() {
                    painter.polyline(line, 1.5, hue(j));
                }
            }
            Kind::Labels => {
                for ((i, body), text) in bodies.zip(&self.texts) {
                    painter.text(text, body.x, body.y, 14.0, hue(i));
                }
            }
            Kind::Mixed => self.paint_mixed(painter),
        }
        painter.hand_over();
    }

    fn paint_destroids(&self, painter: &mut impl Painter) {
        let [stars, _, shots, sparks] = self.destroids_parts();
        for &Body { x, y, u, .. } in &self.bodies[stars] {
            painter.rect(x, y, 2.0, 2.0, faded(WHITE, 0.3 + 0.7 * u));
        }
        for rock in self.points.chunks(ROCK_CORNERS) {
            painter.outline(rock, 2.0, rgb(0xc8c8d0));
        }
        for &Body { x, y, vx, vy, .. } in &self.bodies[shots] {
            let ends = [[x, y], [x + 4.0 * vx, y + 4.0 * vy]].map(|end| end.map(f64::from));
            painter.polyline(&ends, 2.0, rgb(0xffff00));
        }
        painter.discs(sparks.map(|i| {
            let Body { x, y, u, .. } = self.bodies[i];
            Disc { x, y, radius: 1.0 + 2.0 * u, color: faded(hue(i), u) }
        }));
        painter.text(&self.texts[0], 16.0, 32.0, 24.0, WHITE);
    }

    fn paint_mixed(&self, painter: &mut impl Painter) {
        for (i, body @ &Body { x, y, u, .. }) in self.bodies.iter().enumerate() {
            painter.sprite(sprite(i % 8, i, body));
            painter.rect(x - 16.0, y - 22.0, 32.0 * u, 3.0, hue(i));
            if i % 4 == 0 {
                painter.ring(x, y, 18.0, 1.0, WHITE);
            }
            if i % 10 == 0 {
                painter.text(&self.texts[i / 10], x, y, 12.0, WHITE);
            }
        }
    }
}

fn sprite(sheet: usize, i: usize, body: &Body) -> Sprite {
    // Positions are never negative, so truncating floors them.
    Sprite { sheet, cell: i % Sheet::CELLS, x: body.x as i32 - 16, y: body.y as i32 - 16 }
}

#[expect(clippy::approx_constant, reason = "the scene is defined with 6.28")]
fn spinner(i: usize, &Body { x, y, u, .. }: &Body, frame: usize) -> Spinner {
    let (scale, rotation) = (0.5 + 1.5 * u, 6.28 * u + 0.02 * frame as f32);
    Spinner { cell: i % Sheet::CELLS, hue: i % HUES.len(), x, y, scale, rotation }
}

const fn rgb(hex: u32) -> Color {
    (hex << 8 | 0xff).to_be_bytes()
}

fn hue(i: usize) -> Color {
    HUES[i % HUES.len()]
}

fn faded([r, g, b, _]: Color, alpha: f32) -> Color {
    [r, g, b, (alpha * 255.0 + 0.5) as u8]
}
