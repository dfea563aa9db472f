//! Animated GIFs and PNGs, encoded a frame at a time.

use std::{cell::RefCell, io, rc::Rc};

use anyhow::Result;
use fellswoop::Image;

use crate::input::Size;

/// Browsers slow a GIF's frame to a tenth of a second if it asks for less than this.
const SHORTEST_GIF_FRAME: f64 = 2.0;
/// From 1 to 30: the share of pixels that are skipped in choosing 256 colours out of more.
const QUANTIZER_SPEED: i32 = 10;

/// It loops for ever.
pub enum Animation {
    Gif { encoder: gif::Encoder<Vec<u8>>, hundredths: f64, frames: u32 },
    Png { writer: png::Writer<Output>, output: Output, frames: u32 },
}

impl Animation {
    pub fn gif(size: Size, seconds_a_frame: f64) -> Result<Self> {
        let (width, height) = (size.width.try_into()?, size.height.try_into()?);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let hundredths = (seconds_a_frame * 100.0).max(SHORTEST_GIF_FRAME);
        Ok(Self::Gif { encoder, hundredths, frames: 0 })
    }

    pub fn png(size: Size, seconds_a_frame: f64, most_frames: u32) -> Result<Self> {
        let output = Output::default();
        let mut encoder = png::Encoder::new(output.clone(), size.width, size.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_animated(most_frames, 0)?;
        // Sixty thousandths are exact for every usual rate, but reach only to a second.
        let parts = if seconds_a_frame <= 1.0 { 60_000 } else { 100 };
        encoder.set_frame_delay((seconds_a_frame * f64::from(parts)).round() as u16, parts)?;
        Ok(Self::Png { writer: encoder.write_header()?, output, frames: 0 })
    }

    pub fn add(&mut self, picture: &Image) -> Result<()> {
        let rgba: &[u8] = bytemuck::cast_slice(picture.pixels()?);
        match self {
            Self::Gif { encoder, hundredths, frames } => {
                let (width, height) = (picture.width().try_into()?, picture.height().try_into()?);
                let rgba = &mut rgba.to_vec();
                let mut frame = gif::Frame::from_rgba_speed(width, height, rgba, QUANTIZER_SPEED);
                // Each moment is rounded, not each delay, so that the errors do not add up.
                let start_of = |frame: u32| (f64::from(frame) * *hundredths).round();
                frame.delay = (start_of(*frames + 1) - start_of(*frames)) as u16;
                frame.dispose = gif::DisposalMethod::Background;
                *frames += 1;
                Ok(encoder.write_frame(&frame)?)
            }
            Self::Png { writer, frames, .. } => {
                *frames += 1;
                Ok(writer.write_image_data(rgba)?)
            }
        }
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        match self {
            Self::Gif { encoder, .. } => Ok(encoder.into_inner()?),
            Self::Png { writer, output, frames } => {
                writer.finish()?;
                let mut bytes = output.0.take();
                set_frame_count(&mut bytes, frames);
                Ok(bytes)
            }
        }
    }
}

/// The count comes first in the file, but a script may quit early.
fn set_frame_count(png: &mut [u8], frames: u32) {
    let start = png.windows(4).position(|name| name == b"acTL").expect("the PNG is animated");
    let (chunk, checksum) = png[start..][..16].split_at_mut(12);
    chunk[4..8].copy_from_slice(&frames.to_be_bytes());
    checksum.copy_from_slice(&crc32fast::hash(chunk).to_be_bytes());
}

/// The PNG encoder never gives its writer back.
#[derive(Clone, Default)]
pub struct Output(Rc<RefCell<Vec<u8>>>);

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
