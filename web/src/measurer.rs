//! Measures text with the browser.

use fellswoop_record::{Frame, Measurer, TextMetrics, resource::Resource};

use crate::bridge::Bridge;

pub(crate) struct BrowserMeasurer {
    js: Bridge,
    /// How many of the frame's attachments have been searched for fonts, once it has been measured.
    searched: Option<usize>,
}

impl BrowserMeasurer {
    pub(crate) fn new(js: Bridge) -> Self {
        Self { js, searched: None }
    }
}

impl Measurer for BrowserMeasurer {
    fn measure(&mut self, recorded: &Frame, text: &str) -> TextMetrics {
        let searched = self.searched.replace(recorded.attachments().len());
        for resource in recorded.attachments().iter().skip(searched.unwrap_or(0)) {
            if cfg!(feature = "resources")
                && let Resource::Font(font) = resource
            {
                self.js.preload_font(font.family(), font.data());
            }
        }
        let mut metrics = [0.0; 7];
        self.js.measure(recorded.bytes(), searched.is_none(), text, &mut metrics);
        bytemuck::cast(metrics)
    }

    fn rewind(&mut self) {
        self.searched = None;
    }
}
