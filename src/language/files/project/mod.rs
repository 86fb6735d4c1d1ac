//! A Shadertoy project: its tabs, and what each of their channels reads. Nothing is ever fetched.

mod directives;
mod folder;
mod json;

use std::path::{Path, PathBuf};

pub(super) use directives::without_channel_lines;
pub(super) use folder::common_beside;
pub use folder::image_in;

use super::{Loader, Reading, Role, Unsaved, extension};
use crate::diagnostic::{Diagnostic, Error};
use crate::language::Source;

pub const CHANNELS: usize = 4;

#[derive(Default)]
pub struct Project {
    /// In the order in which they are drawn, the image last.
    pub tabs: Vec<Tab>,
    /// With an error among these, the sources have holes.
    pub findings: Vec<Diagnostic>,
    /// The files whose saving would change it.
    pub files: Vec<PathBuf>,
}

pub struct Tab {
    pub name: String,
    pub role: Role,
    /// A whole shader, with Common.
    pub source: Source,
    /// `None` where the project does not say.
    pub channels: [Option<Channel>; CHANNELS],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    pub input: ChannelInput,
    pub sampling: Sampling,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChannelInput {
    /// By its name.
    Tab(String),
    Keyboard,
    Image(PathBuf),
    /// Media that is not at hand, as the project names it.
    Missing(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    pub filter: Filter,
    pub repeats: bool,
    /// The site's `vflip`, which puts an image's last row at 0.
    pub is_upright: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
    Mipmap,
}

impl Channel {
    /// With the settings that the site starts from.
    pub fn of(input: ChannelInput) -> Self {
        let (filter, repeats) = match input {
            ChannelInput::Tab(_) => (Filter::Linear, false),
            ChannelInput::Keyboard => (Filter::Nearest, false),
            ChannelInput::Image(_) | ChannelInput::Missing(_) => (Filter::Mipmap, true),
        };
        Self { input, sampling: Sampling { filter, repeats, is_upright: true } }
    }
}

impl Sampling {
    /// Takes a setting in the words of the site or of VS Code's extension.
    fn set(&mut self, value: &str) {
        match value.to_ascii_lowercase().as_str() {
            "nearest" => self.filter = Filter::Nearest,
            "linear" => self.filter = Filter::Linear,
            "repeat" => self.repeats = true,
            "clamp" => self.repeats = false,
            other if other.contains("mipmap") => self.filter = Filter::Mipmap,
            _ => {}
        }
    }
}

fn is_json(path: &Path) -> bool {
    extension(path).is_some_and(|extension| extension == "json")
}

/// The project that a file is, or is a tab of. `None` for a shader that stands alone.
pub fn load(path: &Path, unsaved: &Unsaved, reading: &Reading) -> Result<Option<Project>, Error> {
    let loader = Loader { root: None, unsaved, reading };
    if is_json(path) { json::load(path, loader).map(Some) } else { folder::load(path, loader) }
}

/// An image file if it is there, and else the name to report.
fn media(path: PathBuf, name: &str) -> ChannelInput {
    let is_image =
        extension(&path).is_some_and(|it| ["png", "jpg", "jpeg", "webp", "gif", "bmp"].contains(&&*it));
    if is_image && path.is_file() {
        ChannelInput::Image(path)
    } else {
        ChannelInput::Missing(name.to_owned())
    }
}
