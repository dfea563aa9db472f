//! Takes back what frames leave in a renderer, so that drawing them again gives the same picture.

use std::collections::BTreeSet;

use fellswoop::{Canvas, Frame, resource::Table, wire::Command};

/// A frame that resets the state, empties the surfaces and drops the resources of `frames`.
///
/// No command removes a gradient or a font. Those stay, which shows only if a frame names one
/// before it is made.
pub fn rewind<'a>(frames: impl Iterator<Item = &'a Frame>) -> Frame {
    let (mut surfaces, mut resources) = (BTreeSet::new(), Table::default());
    for frame in frames {
        for (_, command) in frame.commands().flatten() {
            if let Command::BeginSurface { surface, .. } = command {
                surfaces.insert(surface);
            }
            // What fails here failed in the renderer too, and so left nothing to drop.
            _ = resources.apply(frame, command);
        }
    }

    let mut canvas = Canvas::new();
    canvas.reset_state();
    for (id, _) in resources.iter() {
        canvas.record(Command::DropResource { id });
    }
    // A surface keeps its state only while it keeps its size.
    for surface in surfaces {
        canvas.begin_surface(surface, 0, 0);
    }
    canvas.into_frame()
}
