//! `--edit`: a step's shaders as files of the learner's own.

use std::path::{Path, PathBuf};

use crate::course::{StepId, comments};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::gl::Api;
use crate::save;

const NOT_A_FOLDER: Text = Text::new(
    "`--edit` takes a folder, and {folder} is a file",
    "`--edit` 需要一个文件夹，而 {folder} 是文件",
);

/// Where the copy of one of a step's files is, made now if it is missing.
///
/// Its name, such as `10.1-two-buffers.webgl1.frag`, lets every step and API share one folder.
pub fn copy(id: StepId, api: Api, embedded: &str, folder: &Path, lang: Lang) -> Result<PathBuf, Error> {
    let name = embedded.rsplit('/').next().unwrap_or(embedded);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let path = folder.join(format!("{}.{stem}.{}.{extension}", id.lesson().number, api.name()));
    if folder.is_file() {
        return Err(Error(fill!(NOT_A_FOLDER, folder = folder.display())));
    }
    save::create_if_missing(&path, comments::files_in(lang)(embedded).unwrap_or_default())?;
    Ok(path)
}
