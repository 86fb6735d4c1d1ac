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

use egui::{ColorImage, Context, TextureHandle, TextureOptions};

use crate::gl::Api;
use crate::picture::{Alpha, Picture};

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
    context.load_texture("picture", ColorImage::from_rgb(size, &picture.png_samples(Alpha::Opaque)), options)
}
