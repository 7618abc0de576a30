//! A 2D canvas as a [`Surface`].

use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::arguments::{refuse, text};
use crate::{
    draw::{Color, Surface},
    error::Error,
};

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
}

impl Canvas {
    pub fn new(value: &JsValue) -> Result<Self, Error> {
        let open = || {
            let element = value.dyn_ref::<HtmlCanvasElement>()?.clone();
            let context = element.get_context("2d").ok()??.unchecked_into();
            Some(Self { element, context, pixel_ratio: 1.0 })
        };
        open().ok_or_else(|| refuse("canvas", value, "a <canvas> with a 2D context or none yet"))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.element.width() as usize, self.element.height() as usize)
    }
}

impl Surface for Canvas {
    fn set_size(&mut self, width: usize, height: usize) {
        self.element.set_width(width as u32);
        self.element.set_height(height as u32);
        for (property, pixels) in [("width", width), ("height", height)] {
            // JavaScript prints the number: Rust's float formatting would add 10 KB to the module.
            let length = text(&(pixels as f64 / self.pixel_ratio).into()) + "px";
            self.element.style().set_property(property, &length).expect("a canvas has a size");
        }
    }

    fn put(&mut self, x: usize, y: usize, width: usize, pixels: &[Color]) {
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)
            .and_then(|image| self.context.put_image_data(&image, x as f64, y as f64))
            .expect("a canvas takes whole rows of pixels");
    }
}
