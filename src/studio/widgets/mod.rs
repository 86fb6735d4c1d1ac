//! Pieces that several panels are made of. They hold no state of the window.

pub mod choice;
pub mod code;
pub mod contrast;
pub mod diagnosis;
pub mod icons;
pub mod listing;
pub mod loupe;
pub mod notes;
pub mod prose;
pub mod toast;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};

use crate::gl::Api;
use crate::picture::Picture;

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn api_title(api: Api) -> &'static str {
    match api {
        Api::WebGl1 => "WebGL1",
        Api::Gles3 => "GLES3",
    }
}

/// A picture that will not change, upright and opaque.
pub fn upload(context: &Context, picture: &Picture, options: TextureOptions) -> TextureHandle {
    let size = [picture.width() as usize, picture.height() as usize];
    let pixels = picture.rows_from_top().flatten().map(|&[r, g, b, _]| Color32::from_rgb(r, g, b));
    context.load_texture("picture", ColorImage::new(size, pixels.collect()), options)
}
