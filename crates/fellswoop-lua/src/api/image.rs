//! Images: loaded, made of pixels or baked.

use fellswoop_cpu::CpuRenderer;
use fellswoop_record::{Canvas, Cell, Color, Image, ResourceError};

use super::{canvas::Easel, palette::LivePalette};
use crate::{
    binding::{Argument, Callback, Function, Later, Mistake, Object, Slot, Type, later},
    folder::load,
};

/// An image and, if it is indexed, the palette object that it shows through by default.
#[derive(Clone)]
pub struct Picture {
    pub image: Image,
    pub palette: Option<Object<LivePalette>>,
}

impl Picture {
    /// An indexed image follows `palette`, or else a new object that has the image's own colours.
    pub fn new(image: Image, palette: Option<Object<LivePalette>>) -> Self {
        let palette =
            (image.palette()).map(|own| palette.unwrap_or_else(|| Object::new(own.clone().into())));
        Self { image, palette }
    }

    pub fn indexed(&self, palette: Object<LivePalette>) -> Result<Self, ResourceError> {
        let image = self.drawn().to_indexed(palette.borrow().get())?;
        Ok(Self::new(image, Some(palette)))
    }

    /// The colours that it shows through a palette, or else through its own.
    pub fn true_color(&self, chosen: Option<&Object<LivePalette>>) -> Result<Image, ResourceError> {
        let Some(own) = &self.palette else { return Ok(self.image.clone()) };
        Ok(self.image.to_indexed(chosen.unwrap_or(own).borrow().get())?.to_true_color())
    }

    /// A baked image has no pixels until it is drawn.
    fn drawn(&self) -> Image {
        match self.image.pixels() {
            Err(ResourceError::Baked) => CpuRenderer::with_threads(1).read_image(&self.image),
            _ => self.image.clone(),
        }
    }

    fn with_pixels(&mut self) -> &mut Image {
        if matches!(self.image.pixels(), Err(ResourceError::Baked)) {
            self.image = self.drawn();
        }
        &mut self.image
    }

    fn place_of(&self, x: u32, y: u32) -> Result<usize, ResourceError> {
        let (width, height) = (self.image.width(), self.image.height());
        if x >= width || y >= height {
            return Err(ResourceError::OutsideImage { area: Cell::new(x, y, 1, 1), width, height });
        }
        Ok(y as usize * width as usize + x as usize)
    }

    fn color_at(&mut self, place: usize) -> Result<Color, ResourceError> {
        match (self.image.indices(), &self.palette) {
            (Some(indices), Some(palette)) => Ok(palette.borrow().get().shown(indices[place])),
            _ => Ok(self.with_pixels().pixels()?[place]),
        }
    }

    pub fn bytes(&self) -> usize {
        self.image.width() as usize * self.image.height() as usize * size_of::<Color>()
    }
}

impl From<Image> for Picture {
    fn from(image: Image) -> Self {
        Self::new(image, None)
    }
}

/// The `palette` option: a palette, or `true` for the file's own.
#[derive(Clone, Default)]
pub enum Indexing {
    #[default]
    TrueColor,
    Own,
    With(Object<LivePalette>),
}

impl Indexing {
    /// What a loader takes, if the image is to be indexed.
    pub fn for_loader(&self) -> Option<Option<fellswoop_record::Palette>> {
        match self {
            Self::TrueColor => None,
            Self::Own => Some(None),
            Self::With(palette) => Some(Some(palette.borrow().get().clone())),
        }
    }

    pub fn picture(self, image: Image) -> Picture {
        Picture::new(image, if let Self::With(palette) = self { Some(palette) } else { None })
    }

    pub fn load(
        self,
        files: &fellswoop_assets::Files,
        path: &std::path::Path,
    ) -> Result<Picture, Mistake> {
        let image = match self.for_loader() {
            None => files.load_image(path)?,
            Some(palette) => files.load_indexed_image(path, palette.as_ref())?,
        };
        Ok(self.picture(image))
    }
}

impl Argument<'_> for Indexing {
    fn kind() -> String {
        Object::<LivePalette>::kind() + "|boolean"
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match slot.filter(|slot| slot.kind() == Type::Boolean).map(Slot::is_true) {
            Some(true) => Ok(Self::Own),
            Some(false) => Ok(Self::TrueColor),
            None => Object::read(slot).map(Self::With),
        }
    }
}

options! {
    /// How to load an image.
    pub struct ImageOptions {
        /// Makes it indexed, by its own indices or the nearest colours. `true` takes the file's.
        palette: Indexing,
    }
}

pub const FUNCTIONS: &[Function] = functions! {
    /// Reads a PNG, JPEG or WebP file.
    fn load_image(path: String, options: Option<ImageOptions>) -> Later<Picture> {
        let indexing = options.unwrap_or_default().palette.unwrap_or_default();
        load(path, |files, path| indexing.load(files, path))
    }

    /// An image of colours, row by row, or else a transparent one.
    fn image(width: u32, height: u32, pixels: Option<Vec<Color>>) -> Picture {
        match pixels {
            Some(pixels) => Image::from_pixels(width, height, pixels)?.into(),
            None => Image::new(width, height)?.into(),
        }
    }

    /// An image of indices into a palette, row by row.
    fn indexed_image(
        width: u32, height: u32, indices: Vec<u8>, palette: Object<LivePalette>,
    ) -> Picture {
        let image = Image::from_indices(width, height, indices, palette.borrow().get())?;
        Picture::new(image, Some(palette))
    }

    /// An image of whatever `draw` records on a new, transparent canvas. It is drawn only once.
    fn bake(width: u32, height: u32, draw: Callback<Easel>) -> Later<Picture> {
        Image::check_size(width, height)?;
        later(move |lua, arguments| {
            let (draw, mut outcome) = (draw.among(&arguments), Ok(()));
            let image = Image::bake(width, height, |canvas: &mut Canvas| {
                outcome = Easel::lend(lua, canvas, |canvas| draw.call(canvas));
            });
            outcome.map_err(|error| Mistake::new(crate::ScriptError::from(error)))?;
            Ok(image?.into())
        })
    }
};

class! {
    /// A picture to draw, to cut into a bank, or to paint with. An edit changes no draw that is
    /// already recorded, and no bank that was cut from it.
    Picture as Image, "image", [METHODS], {
        fn weight(&self) -> usize {
            self.bytes()
        }
    }
}

const METHODS: &[Function] = functions! { picture: Picture =>
    /// The width in pixels.
    fn width() -> u32 {
        picture.image.width()
    }

    /// The height in pixels.
    fn height() -> u32 {
        picture.image.height()
    }

    /// The colour that a pixel shows. The top left is (0, 0).
    fn pixel(x: u32, y: u32) -> Color {
        picture.color_at(picture.place_of(x, y)?)?
    }

    /// The colours of all the pixels, row by row.
    fn pixels() -> Vec<Color> {
        let count = picture.bytes() / size_of::<Color>();
        (0..count).map(|place| picture.color_at(place)).collect::<Result<_, _>>()?
    }

    /// Replaces one pixel.
    fn set_pixel(x: u32, y: u32, color: Color) {
        picture.with_pixels().set_pixel(x, y, color)?;
    }

    /// Replaces a rectangle of pixels, given row by row.
    fn write(x: u32, y: u32, width: u32, height: u32, pixels: Vec<Color>) {
        picture.with_pixels().write(Cell::new(x, y, width, height), &pixels)?;
    }

    /// A pixel's index, or `nil` if the image is not indexed.
    fn index(x: u32, y: u32) -> Option<u8> {
        let place = picture.place_of(x, y)?;
        picture.image.indices().map(|indices| indices[place])
    }

    /// The palette that it shows through unless the canvas has another, or `nil`.
    fn palette() -> Option<Object<LivePalette>> {
        picture.palette.clone()
    }

    /// An indexed copy: with the same indices if it has them, and otherwise the nearest colours.
    fn to_indexed(palette: Object<LivePalette>) -> Picture {
        picture.indexed(palette)?
    }

    /// A copy that has the colours it shows now, and no palette.
    fn to_true_color() -> Picture {
        picture.true_color(None)?.into()
    }

    /// A copy that can be changed apart.
    fn clone() -> Picture {
        picture.clone()
    }
};
