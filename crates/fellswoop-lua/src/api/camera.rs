//! The camera.

use fellswoop_app::Camera;

use super::canvas::Easel;
use crate::binding::{Function, Object};

pub const FUNCTIONS: &[Function] = functions! {
    /// A camera that changes nothing or, given the screen's size, keeps its target in the middle.
    fn camera(width: Option<f32>, height: Option<f32>) -> Camera {
        Camera::centered([width, height].map(|side| side.unwrap_or(0.0)))
    }
};

class! {
    /// Shows the world's point `target` at the screen's point `offset`.
    Camera as Camera, "camera", [METHODS]
}

const METHODS: &[Function] = functions! { camera: Camera =>
    /// Has the canvas draw in the world's coordinates, until it is restored.
    fn apply(canvas: Object<Easel>) {
        camera.apply(&mut canvas.borrow_mut().canvas);
    }

    /// What it looks at, in the world.
    fn target() -> [f32; 2] {
        camera.target
    }

    /// Looks at a point of the world.
    fn set_target(x: f32, y: f32) {
        camera.target = [x, y];
    }

    /// Where the target appears, on the screen.
    fn offset() -> [f32; 2] {
        camera.offset
    }

    /// Sets where the target appears.
    fn set_offset(x: f32, y: f32) {
        camera.offset = [x, y];
    }

    /// How much the world is enlarged.
    fn zoom() -> f32 {
        camera.zoom
    }

    /// Sets how much the world is enlarged.
    fn set_zoom(zoom: f32) {
        camera.zoom = zoom;
    }

    /// How far the world is turned clockwise about the target, in radians.
    fn rotation() -> f32 {
        camera.rotation
    }

    /// Sets how far the world is turned.
    fn set_rotation(rotation: f32) {
        camera.rotation = rotation;
    }

    /// Where a point of the world appears.
    fn to_screen(x: f32, y: f32) -> [f32; 2] {
        camera.to_screen([x, y])
    }

    /// What lies under a point of the screen, such as the pointer.
    fn to_world(x: f32, y: f32) -> [f32; 2] {
        camera.to_world([x, y])
    }

    /// Drags the world across the screen by this much.
    fn pan(x: f32, y: f32) {
        camera.pan([x, y]);
    }

    /// Multiplies the zoom, while what is at a point of the screen stays there.
    fn zoom_at(x: f32, y: f32, factor: f32) {
        camera.zoom_at([x, y], factor);
    }

    /// The x, y, width and height of the part of the world that a screen of this size shows.
    fn visible(width: f32, height: f32) -> [f32; 4] {
        let seen = camera.visible([width, height]);
        [seen.x, seen.y, seen.width, seen.height]
    }
};
