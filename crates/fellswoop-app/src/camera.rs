//! A view of a world that is larger than the screen.

use fellswoop_record::{Canvas, Rect};

/// Shows the world's point `target` at the screen's point `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// What it looks at, in the world.
    pub target: [f32; 2],
    /// Where that appears, in canvas coordinates.
    pub offset: [f32; 2],
    /// How much the world is enlarged.
    pub zoom: f32,
    /// How far the world is turned clockwise about the target, in radians.
    pub rotation: f32,
}

impl Default for Camera {
    /// One that changes nothing.
    fn default() -> Self {
        Self { target: [0.0; 2], offset: [0.0; 2], zoom: 1.0, rotation: 0.0 }
    }
}

impl Camera {
    /// One that keeps its target in the middle of a screen of this size.
    pub fn centered(size: [f32; 2]) -> Self {
        Self { offset: size.map(|side| side / 2.0), ..Self::default() }
    }

    /// Has the canvas draw in the world's coordinates, until it is restored.
    pub fn apply(&self, canvas: &mut Canvas) {
        canvas.translate(self.offset[0], self.offset[1]);
        canvas.rotate(self.rotation);
        canvas.scale(self.zoom, self.zoom);
        canvas.translate(-self.target[0], -self.target[1]);
    }

    /// Where a point of the world appears.
    pub fn to_screen(&self, point: [f32; 2]) -> [f32; 2] {
        add(self.offset, turn(subtract(point, self.target), self.rotation, self.zoom))
    }

    /// What lies under a point of the screen, such as the pointer.
    pub fn to_world(&self, point: [f32; 2]) -> [f32; 2] {
        add(self.target, turn(subtract(point, self.offset), -self.rotation, self.zoom.recip()))
    }

    /// Drags the world across the screen by this much.
    pub fn pan(&mut self, motion: [f32; 2]) {
        self.target = self.to_world(subtract(self.offset, motion));
    }

    /// Multiplies the zoom, while what is at a point of the screen stays there.
    pub fn zoom_at(&mut self, point: [f32; 2], factor: f32) {
        self.pan(subtract(point, self.offset).map(|distance| distance * (factor.recip() - 1.0)));
        self.zoom *= factor;
    }

    /// The least upright rectangle of the world that holds all of a screen of this size.
    pub fn visible(&self, [width, height]: [f32; 2]) -> Rect {
        let corners =
            [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]].map(|at| self.to_world(at));
        let extreme = |pick: fn(f32, f32) -> f32| {
            corners.iter().fold(corners[0], |[x, y], at| [pick(x, at[0]), pick(y, at[1])])
        };
        let [x, y] = extreme(f32::min);
        let [width, height] = subtract(extreme(f32::max), [x, y]);
        Rect { x, y, width, height }
    }
}

fn add(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0] + b[0], a[1] + b[1]]
}

fn subtract(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0] - b[0], a[1] - b[1]]
}

fn turn([x, y]: [f32; 2], angle: f32, scale: f32) -> [f32; 2] {
    let (sin, cos) = angle.sin_cos();
    [(x * cos - y * sin) * scale, (x * sin + y * cos) * scale]
}
