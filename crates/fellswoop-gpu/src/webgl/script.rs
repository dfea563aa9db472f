//! A packet as the numbers that `js/webgl.js` reads: each action, and then its arguments.

use crate::packet::{DrawCall, Factor, Packet, Step, Surface, Write};

#[repr(u32)]
enum Action {
    /// A texture, and its width, height and layers.
    Resize,
    /// A texture, a left, top and layer, a width and height, and an address.
    Write,
    /// An address and a length.
    Uniforms,
    /// A texture, a width and height, whether to clear, and to what.
    Pass,
    /// Four factors, and whether to subtract.
    Blend,
    /// Flags, the index of the uniforms, indices and instances.
    Draw,
    /// Twice a texture with a left, top and layer, and then a width and height.
    Copy,
    /// Puts the target on the canvas.
    Show,
}

/// It comes after the [`Surface`]s.
const TABLE: u32 = 3;

pub(super) fn write(packet: &Packet, target: Option<[u16; 2]>, script: &mut Vec<u32>) {
    script.clear();
    let mut add = |action: Action, arguments: &[&[u32]]| {
        script.push(action as u32);
        arguments.iter().for_each(|words| script.extend_from_slice(words));
    };
    let atlas = Surface::Atlas as u32;
    add(Action::Resize, &[&[TABLE], &packet.table_size]);
    add(Action::Resize, &[&[atlas], &packet.atlas_size]);
    add(Action::Resize, &[&[Surface::Workbench as u32], &packet.workbench_size]);
    if let Some([width, height]) = target.map(|size| size.map(|side| side.max(1).into())) {
        add(Action::Resize, &[&[Surface::Target as u32, width, height, 1]]);
    }
    let writes = packet.table_writes().map(|write| (TABLE, write));
    for (texture, Write { origin, size, bytes }) in
        writes.chain(packet.atlas_writes().map(|write| (atlas, write)))
    {
        add(Action::Write, &[&[texture], &origin, &size, &[address(bytes)]]);
    }
    let uniforms = bytemuck::cast_slice(&packet.uniforms);
    add(Action::Uniforms, &[&[address(uniforms), uniforms.len() as u32]]);

    let mut current = None;
    for step in &packet.steps {
        match *step {
            Step::Copy { from, to, size } => {
                add(Action::Copy, &[&[from.0 as u32], &from.1, &[to.0 as u32], &to.1, &size])
            }
            Step::Pass { onto, size, clear, ref draws } => {
                add(
                    Action::Pass,
                    &[
                        &[onto as u32],
                        &size,
                        &[clear.is_some().into(), clear.unwrap_or_default().0],
                    ],
                );
                for index in draws.clone() {
                    let DrawCall { blend, flags, indices, instances, .. } = packet.draws[index];
                    if current.replace(blend) != Some(blend) {
                        let [color, alpha] =
                            [blend.color, blend.alpha].map(|pair| pair.map(gl_factor));
                        add(Action::Blend, &[&color, &alpha, &[blend.subtracts.into()]]);
                    }
                    add(Action::Draw, &[&[flags, index as u32, indices, instances]]);
                }
            }
        }
    }
    if target.is_some() {
        add(Action::Show, &[]);
    }
}

fn address(bytes: &[u8]) -> u32 {
    bytes.as_ptr().expose_provenance() as u32
}

/// The values of GL's constants.
fn gl_factor(factor: Factor) -> u32 {
    match factor {
        Factor::Zero => 0,
        Factor::One => 1,
        Factor::OneMinusSource => 0x301,
        Factor::SourceAlpha => 0x302,
        Factor::OneMinusSourceAlpha => 0x303,
        Factor::DestinationAlpha => 0x304,
        Factor::OneMinusDestinationAlpha => 0x305,
        Factor::Destination => 0x306,
    }
}
