//! Reads a report that has more to say than a count, in the order that `js/bridge.js` lists it.

use std::cell::Cell;

use fellswoop_record::{
    Fault, Report, ResourceError, Skipped, path::PathError, resource::Id, wire::DecodeError,
};

use crate::bridge::Bridge;

#[cold]
pub(crate) fn read_report(js: &Bridge, report: &mut Report) -> Result<(), DecodeError> {
    report.commands = count(js);
    report.skipped_count = count(js);
    for _ in 0..count(js) {
        report.skipped.push(Skipped { offset: count(js), command: name(js), fault: fault(js) });
    }
    if count(js) == 0 { Ok(()) } else { Err(decode_error(js)) }
}

fn fault(js: &Bridge) -> Fault {
    let number = || js.next_number();
    match name(js) {
        "BadValue" => Fault::BadValue { text: js.next_text(), expected: name(js) },
        "OutOfRange" => Fault::OutOfRange(name(js)),
        "NegativeRadius" => PathError::NegativeRadius.into(),
        "RadiusCount" => PathError::RadiusCount(count(js)).into(),
        "UnknownId" => ResourceError::Unknown { kind: name(js), id: Id(number()) }.into(),
        "UnknownCell" => ResourceError::UnknownCell { cell: number(), cells: count(js) }.into(),
        "UnknownPalette" => {
            ResourceError::UnknownPalette { palette: number() as u8, palettes: count(js) }.into()
        }
        "UnknownLayer" => {
            ResourceError::UnknownLayer { layer: count(js), layers: count(js) }.into()
        }
        "ImageTooLarge" => {
            ResourceError::ImageTooLarge { width: number(), height: number() }.into()
        }
        "UnknownGradient" => Fault::UnknownGradient(number() as u16),
        "UnknownSurface" => Fault::UnknownSurface(number() as u16),
        "EmptyImage" => Fault::EmptyImage,
        "SurfaceInBake" => Fault::SurfaceInBake,
        "MalformedBake" => Fault::MalformedBake(decode_error(js)),
        "TooManyBakedPixels" => Fault::TooManyBakedPixels,
        "SavesTooDeep" => Fault::SavesTooDeep,
        _ => Fault::Rejected(js.next_text()),
    }
}

fn decode_error(js: &Bridge) -> DecodeError {
    match (count(js), js.next_number() as u8, name(js)) {
        (offset, opcode, "") => DecodeError::UnknownOpcode { opcode, offset },
        (offset, _, command) => DecodeError::Truncated { command, offset },
    }
}

fn count(js: &Bridge) -> usize {
    js.next_number() as usize
}

/// One of the script's literals. Each is leaked once, which spares the wasm a second copy of them
/// all.
fn name(js: &Bridge) -> &'static str {
    struct Name(&'static str, Option<&'static Name>);
    thread_local!(static NEWEST: Cell<Option<&'static Name>> = const { Cell::new(None) });

    let text = js.next_text();
    let mut known = std::iter::successors(NEWEST.get(), |name| name.1);
    let name = known.find(|name| name.0 == text).unwrap_or_else(|| {
        let name = &*Box::leak(Box::new(Name(text.leak(), NEWEST.get())));
        NEWEST.set(Some(name));
        name
    });
    name.0
}
