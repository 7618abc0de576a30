//! A 2D canvas as a [`Surface`].

use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::arguments::{refuse, text};
use crate::{
    draw::{Color, Surface},
    error::Error,
};

/// Images that show the painter's own pixels, with no copy. Making one costs about as much as
/// painting it, so there is one for each size of strip, and they are kept while the pixels stay put.
#[derive(Default)]
struct Views {
    /// The address of the pixels, and the size of the module's memory. Growth empties all views.
    place: (usize, usize),
    images: Vec<((usize, usize), ImageData)>,
}

impl Views {
    fn of(&mut self, width: usize, pixels: &[Color]) -> &ImageData {
        let size = (width, pixels.len());
        // Keeping a new image can itself grow the memory, so it too is checked.
        loop {
            let place = (pixels.as_ptr().addr(), std::arch::wasm32::memory_size::<0>());
            if std::mem::replace(&mut self.place, place) != place {
                self.images.clear();
            }
            if let Some(index) = self.images.iter().position(|(its, _)| *its == size) {
                return &self.images[index].1;
            }
            let bytes = Clamped(pixels.as_flattened());
            let image = ImageData::new_with_u8_clamped_array(bytes, width as u32);
            self.images.push((size, image.expect("a strip is whole rows of pixels")));
        }
    }
}

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    views: Views,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
}

impl Canvas {
    pub fn new(value: &JsValue) -> Result<Self, Error> {
        let open = || {
            let element = value.dyn_ref::<HtmlCanvasElement>()?.clone();
            let context = element.get_context("2d").ok()??.unchecked_into();
            Some(Self { element, context, views: Views::default(), pixel_ratio: 1.0 })
        };
        open().ok_or_else(|| refuse("canvas", value, "a <canvas> with a 2D context or none yet"))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.element.width() as usize, self.element.height() as usize)
    }
}

impl Surface for Canvas {
    fn set_size(&mut self, width: usize, height: usize) {
        self.views.images.clear();
        self.element.set_width(width as u32);
        self.element.set_height(height as u32);
        for (property, pixels) in [("width", width), ("height", height)] {
            // JavaScript prints the number: Rust's float formatting would add 10 KB to the module.
            let length = text(&(pixels as f64 / self.pixel_ratio).into()) + "px";
            self.element.style().set_property(property, &length).expect("a canvas has a size");
        }
    }

    fn put(&mut self, x: usize, y: usize, width: usize, pixels: &[Color]) {
        let image = self.views.of(width, pixels);
        self.context.put_image_data(image, x as f64, y as f64).expect("a view is current");
    }
}
