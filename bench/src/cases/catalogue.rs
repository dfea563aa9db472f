//! What each case draws.

use std::path::Path;

use anyhow::Result;
use vello_cpu::kurbo::{BezPath, Circle, Point, Rect, RoundedRect, Shape, Vec2};

use super::{Case, Ink, Look, Mark};
use crate::{
    picture::Picture,
    scene::{Color, HEIGHT, HUES, Kind, Random, Scene, Sheet, WHITE, WIDTH},
};

pub const NAMES: [&str; 14] = [
    "backdrops",
    "large-sprites",
    "fractions",
    "4k",
    "320x180",
    "far-map",
    "tiny-batches",
    "box-clips",
    "round-clips",
    "gradients",
    "shadows",
    "big-fills",
    "big-strokes",
    "long-text",
];

const CRISP: Look = Look { scale: 1.0, smooth: false };
const PROSE: &str = "A heron stood in the shallows until the light went, judging each ripple by its \
                     quick silver back, and flew off over the mill with nothing to show for it. ";

impl Case {
    /// `scale` multiplies the number of things. `None` for a name that is not among [`NAMES`].
    pub fn new(name: &str, scale: f64, seed: u32, assets: &Path) -> Result<Option<Self>> {
        let Some(name) = NAMES.into_iter().find(|known| *known == name) else { return Ok(None) };
        let Scene { map, mut sheets, .. } =
            Scene::new(Kind::Tilemap, Kind::Tilemap.usual_n(), seed, assets)?;
        let sheets = [Sheet::load(&assets.join("sprites.png"))?, sheets.remove(0)];
        let size = match name {
            "4k" => [3840, 2160],
            "320x180" => [320, 180],
            _ => [WIDTH, HEIGHT],
        };
        let case = Self { name, size, sheets, map, images: Vec::new(), marks: Vec::new() };
        let mut artist = Artist { case, scale, random: Random(seed) };
        artist.draw();
        Ok(Some(artist.case))
    }
}

struct Artist {
    case: Case,
    scale: f64,
    random: Random,
}

impl Artist {
    fn draw(&mut self) {
        match self.case.name {
            "backdrops" => {
                self.case.images = (0..4).map(hills).collect();
                self.repeat(4, |artist, i| {
                    let left = -artist.within(0.0, 600.0).floor();
                    [Mark::Image(i % 4, Point::new(left, 0.0), CRISP)]
                });
            }
            "large-sprites" => {
                self.case.images = self.case.sheets[0].cells(WHITE).iter().map(enlarged).collect();
                self.repeat(300, |artist, i| {
                    [Mark::Image(i % 16, artist.place(256.0).floor(), CRISP)]
                });
            }
            "fractions" => self.batch(self.count(5000), Look { scale: 1.0, smooth: true }),
            "4k" => self.game(3.0, 2000),
            "320x180" => self.game(1.0, 100),
            "far-map" => self.case.marks.push(Mark::Map(0.25)),
            "tiny-batches" => (0..self.count(2500)).for_each(|_| self.batch(4, CRISP)),
            "box-clips" => self.repeat(1000, |artist, i| {
                let cell = Rect::from_origin_size(artist.place(120.0).floor(), (120.0, 22.0));
                let (at, paper) =
                    (cell.origin() + Vec2::new(4.0, 16.0), Ink::Solid(faded(hue(i), 200)));
                let text = Mark::Text {
                    text: PROSE[i % 100..][..24].into(),
                    at,
                    size: 13.0,
                    color: WHITE,
                };
                [Mark::ClipRect(cell), Mark::Rect(cell, paper), text, Mark::Unclip]
            }),
            "round-clips" => {
                self.case.images = vec![hills(0)];
                self.repeat(500, |artist, _| {
                    let disc = Circle::new(artist.place(0.0), artist.within(12.0, 40.0));
                    let picture = Mark::Image(0, Point::ZERO, CRISP);
                    [Mark::ClipPath(disc.to_path(0.01)), picture, Mark::Unclip]
                });
            }
            "gradients" => self.repeat(200, |artist, i| {
                let rect = Rect::from_origin_size(
                    artist.place(200.0),
                    (artist.within(60.0, 300.0), 120.0),
                );
                let colors = [hue(i), faded(hue(i + 3), 160), hue(i + 5)];
                [match i % 2 {
                    0 => Mark::Rect(
                        rect,
                        Ink::Linear([rect.origin(), Point::new(rect.x1, rect.y1)], colors),
                    ),
                    _ => Mark::Fill(rounded(rect, 16.0), Ink::Radial(rect.center(), 130.0, colors)),
                }]
            }),
            "shadows" => self.repeat(100, |artist, i| {
                let rect = Rect::from_origin_size(
                    artist.place(200.0),
                    (artist.within(80.0, 240.0), 100.0),
                );
                let (deviation, color) = (artist.within(2.0, 12.0), [0, 0, 0, 160]);
                let shadow = Mark::Shadow {
                    rect: rect + Vec2::new(0.0, 6.0),
                    radius: 10.0,
                    deviation,
                    color,
                };
                [shadow, Mark::Fill(rounded(rect, 10.0), Ink::Solid(hue(i)))]
            }),
            "big-fills" => {
                self.repeat(40, |artist, i| {
                    [Mark::Fill(artist.curves(), Ink::Solid(faded(hue(i), 128)))]
                });
            }
            "big-strokes" => {
                self.repeat(40, |artist, i| {
                    [Mark::Stroke(artist.curves(), artist.within(1.0, 12.0), hue(i))]
                });
            }
            "long-text" => self.repeat(48, |_, i| {
                let at = Point::new(4.0, (14 + 15 * (i % 48)) as f64);
                [Mark::Text {
                    text: PROSE.repeat(3)[i % 150..][..200].into(),
                    at,
                    size: 12.0,
                    color: WHITE,
                }]
            }),
            name => unreachable!("{name} is in the list, and has no picture"),
        }
    }

    /// A map, a crowd with a bar over every fourth, and a score.
    fn game(&mut self, scale: f64, crowd: usize) {
        self.case.marks.push(Mark::Map(scale));
        self.batch(self.count(crowd), Look { scale, smooth: false });
        self.repeat(crowd / 4, |artist, i| {
            let size = (artist.within(4.0, 32.0) * scale, 3.0 * scale);
            [Mark::Rect(Rect::from_origin_size(artist.place(0.0), size), Ink::Solid(hue(i)))]
        });
        let (at, size) = (Point::new(8.0 * scale, 20.0 * scale), 14.0 * scale as f32);
        self.case.marks.push(Mark::Text { text: "SCORE 12345".into(), at, size, color: WHITE });
    }

    fn batch(&mut self, count: usize, look: Look) {
        let sprite = |i| {
            let at = self.place(32.0 * look.scale);
            (i % Sheet::CELLS, if look.smooth { at } else { at.floor() })
        };
        let sprites = (0..count).map(sprite).collect();
        self.case.marks.push(Mark::Sprites(sprites, look));
    }

    /// A closed path of six cubic curves that wander over the whole target.
    fn curves(&mut self) -> BezPath {
        let mut path = BezPath::new();
        path.move_to(self.place(0.0));
        (0..6).for_each(|_| path.curve_to(self.place(0.0), self.place(0.0), self.place(0.0)));
        path.close_path();
        path
    }

    fn repeat<const N: usize>(
        &mut self,
        usual: usize,
        mut marks: impl FnMut(&mut Self, usize) -> [Mark; N],
    ) {
        for index in 0..self.count(usual) {
            let marks = marks(self, index);
            self.case.marks.extend(marks);
        }
    }

    fn count(&self, usual: usize) -> usize {
        (usual as f64 * self.scale).ceil() as usize
    }

    /// The top left of something this large, whose middle is anywhere on the target.
    fn place(&mut self, side: f64) -> Point {
        let [x, y] = self.case.size.map(|length| self.within(0.0, length.into()) - side / 2.0);
        Point::new(x, y)
    }

    fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.random.next())
    }
}

/// A layer of a landscape. The first is opaque, and the rest are transparent above their hills.
fn hills(layer: usize) -> Picture {
    let (width, height) = (1920, usize::from(HEIGHT));
    let pixel = |index: usize| {
        let (x, y) = ((index % width) as f64, (index / width) as f64);
        let skyline = 150.0 * layer as f64 + 70.0 * (x / 130.0 + layer as f64).sin() - 80.0;
        let alpha = (y - skyline).clamp(0.0, 1.0);
        let [r, g, b, _] =
            hue(layer).map(|level| f64::from(level) * (0.6 + 0.2 * (x * y / 900.0).sin()));
        [r, g, b, 255.0].map(|level| (level * alpha).round() as u8)
    };
    Picture { width, height, pixels: (0..width * height).map(pixel).collect() }
}

/// Eight times as large.
fn enlarged(picture: &Picture) -> Picture {
    let (width, height) = (8 * picture.width, 8 * picture.height);
    let pixel =
        |index: usize| picture.pixels[index / width / 8 * picture.width + index % width / 8];
    Picture { width, height, pixels: (0..width * height).map(pixel).collect() }
}

fn rounded(rect: Rect, radius: f64) -> BezPath {
    RoundedRect::from_rect(rect, radius).to_path(0.01)
}

fn hue(index: usize) -> Color {
    HUES[index % HUES.len()]
}

fn faded([r, g, b, _]: Color, alpha: u8) -> Color {
    [r, g, b, alpha]
}
