//! Which names a PNG may be saved under.

use std::path::Path;

use crate::diagnostic::{Error, Text, fill};
use crate::save::{self, Kind};

const NOT_PNG: Text = Text::new(
    "cannot save as {path}: the picture is a PNG, so end the name in .png",
    "无法保存为 {path}：图像是 PNG 格式，文件名请以 .png 结尾",
);

pub(super) const PNG: Kind = Kind {
    noun: Text::new("a PNG picture", " PNG 图片"),
    extensions: &["png", "apng"],
    recognises: |head| head.starts_with(b"\x89PNG"),
};

/// Whether the name suits one PNG. With no extension it may be a device, such as /dev/stdout.
pub fn is_png_name(path: &Path) -> bool {
    path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png"))
}

/// [`save::check`] for one PNG.
pub fn check_png_out(path: &Path) -> Result<(), Error> {
    if !is_png_name(path) {
        return Err(Error(fill!(NOT_PNG, path = path.display())));
    }
    save::check(path, &PNG)
}
