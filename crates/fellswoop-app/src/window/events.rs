//! From winit's events to ours.

use winit::{
    dpi::PhysicalPosition,
    event::{KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{KeyCode, ModifiersState, PhysicalKey},
};

use crate::{Button, Key, input::Event};

/// The desktop's pixels for one notch of a wheel, as in browsers.
const NOTCH: f32 = 100.0;

#[derive(Default)]
pub(super) struct Translator {
    modifiers: ModifiersState,
}

impl Translator {
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        density: f32,
        mut emit: impl FnMut(Event<'_>),
    ) {
        let pixel = |at: &PhysicalPosition<f64>| [at.x as f32, at.y as f32];
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // The synthetic ones are of keys that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(event, emit),
            WindowEvent::CursorMoved { position, .. } => emit(Event::Pointer(pixel(position))),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Right => Button::Right,
                    _ => return,
                };
                emit(Event::Switch { switch: button.into(), is_down: state.is_pressed() });
            }
            // winit tells how far the content moves, which is against the scroll.
            WindowEvent::MouseWheel { delta, .. } => emit(Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(x, y) => [x, y].map(|lines| -lines * NOTCH * density),
                MouseScrollDelta::PixelDelta(distance) => pixel(distance).map(|part| -part),
            })),
            WindowEvent::Touch(touch) => emit(Event::Touch {
                id: touch.id,
                pixel: pixel(&touch.location),
                is_down: matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved),
            }),
            WindowEvent::Focused(false) => emit(Event::FocusLost),
            _ => {}
        }
    }

    fn key(&self, event: &KeyEvent, mut emit: impl FnMut(Event<'_>)) {
        let (is_down, held) = (event.state.is_pressed(), self.modifiers);
        // Alt with F4 closes the window, and must not leave a capture behind.
        let is_closing = is_down && held.alt_key() && event.physical_key == KeyCode::F4;
        if let PhysicalKey::Code(code) = event.physical_key
            && !is_closing
        {
            let key = key(code);
            emit(if event.repeat {
                Event::Repeat(key)
            } else {
                Event::Switch { switch: key.into(), is_down }
            });
        }
        // Control with Alt is how Windows tells of AltGr.
        let is_shortcut = held.super_key() || held.control_key() && !held.alt_key();
        if let Some(text) = event.text.as_deref().filter(|_| is_down && !is_shortcut) {
            emit(Event::Text(text));
        }
    }
}

/// winit takes its names from the same standard, but for two.
fn key(code: KeyCode) -> Key {
    match code {
        KeyCode::SuperLeft => Key::MetaLeft,
        KeyCode::SuperRight => Key::MetaRight,
        _ => format!("{code:?}").parse().unwrap_or(Key::Unidentified),
    }
}
