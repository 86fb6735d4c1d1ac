//! Pieces that several panels are made of. None of them knows the desk.

pub mod code;
pub mod contrast;
pub mod diagnosis;
pub mod icons;
pub mod listing;
pub mod loupe;
pub mod prose;

use crate::gl::Api;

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
