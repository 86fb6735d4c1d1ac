//! `--edit`: a step's shaders as files of the learner's own.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::course::{StepId, files};
use crate::diagnostic::{Error, Text, fill};
use crate::gl::Api;

const CANNOT_COPY: Text =
    Text::new("cannot copy the shaders into {folder}: {cause}", "无法把着色器复制到 {folder}：{cause}");
const NOT_A_FOLDER: Text = Text::new(
    "`--edit` takes a folder, and {folder} is a file",
    "`--edit` 需要一个文件夹，而 {folder} 是文件",
);

/// Where the copy of one of a step's files is, made now if it is missing.
///
/// Its name, such as `10.1-two-buffers.webgl1.frag`, lets every step and API share one folder.
pub fn copy(id: StepId, api: Api, embedded: &str, folder: &Path) -> Result<PathBuf, Error> {
    let name = embedded.rsplit('/').next().unwrap_or(embedded);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let path = folder.join(format!("{}.{stem}.{}.{extension}", id.lesson().number, api.name()));
    if folder.is_file() {
        return Err(Error(fill!(NOT_A_FOLDER, folder = folder.display())));
    }
    // `save` would replace a file that an editor writes at this moment. This cannot.
    let written = fs::create_dir_all(folder).and_then(|()| File::create_new(&path)).and_then(|mut file| {
        let text = files::text(embedded).unwrap_or_default();
        file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))
    });
    match written {
        Err(cause) if cause.kind() != ErrorKind::AlreadyExists => {
            Err(Error(fill!(CANNOT_COPY, folder = folder.display(), cause = cause)))
        }
        _ => Ok(path),
    }
}
