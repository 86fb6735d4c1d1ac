//! The folder that a page may load from. Every path that a page names is read through here.

use std::path::{Component, Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use serde::{Deserialize, Serialize};

use crate::diagnostic::{Error, Text, fill};
use crate::save;

const NOT_A_FOLDER: Text = Text::new("{path} is not a folder", "{path} 不是文件夹");
const NOT_A_FILE: Text = Text::new("{path} is not a file", "{path} 不是文件");
const PAGE_OUTSIDE: Text = Text::new(
    "{page} is not under {root}, the folder given as `--root`",
    "{page} 不在 `--root` 指定的文件夹 {root} 之内",
);
const TOO_WIDE: Text = Text::new(
    "{path} holds far more than your pages; name the folder to serve, or write `glessons serve .` to serve all of it",
    "{path} 里的内容远不止你的页面；请指定要提供的文件夹，确实要全部提供就写 `glessons serve .`",
);

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Root {
    /// With no links in it.
    folder: PathBuf,
    /// The page that the user named, which is served whatever it is called.
    page: Option<PathBuf>,
    /// The page lies in a home folder or a drive's root, so nothing else is served.
    is_page_alone: bool,
    /// A folder, and how the user spelt it.
    spelling: (PathBuf, PathBuf),
}

/// Why a path is not served.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// With where it would be.
    Missing(PathBuf),
    Hidden,
    Outside,
}

impl Root {
    /// For `serve`: the named folder, or else the current one.
    pub fn of_folder(named: Option<&Path>) -> Result<Self, Error> {
        let spelt = named.unwrap_or(Path::new("."));
        let folder = real_folder(spelt)?;
        if named.is_none() && is_too_wide(&folder) {
            return Err(fill!(TOO_WIDE, path = folder.display()).into());
        }
        let spelt = spelt.strip_prefix(".").unwrap_or(spelt).to_owned();
        Ok(Self { spelling: (folder.clone(), spelt), folder, page: None, is_page_alone: false })
    }

    /// For `run`: the named folder; or else the current one if the page is under it, or the page's own.
    pub fn of_page(spelt: &Path, named: Option<&Path>) -> Result<Self, Error> {
        let page = real(spelt)?;
        let Some(own) = page.parent().filter(|_| page.is_file()) else {
            return Err(fill!(NOT_A_FILE, path = spelt.display()).into());
        };
        let folder = match named {
            Some(named) => Some(real_folder(named)?)
                .filter(|folder| page.starts_with(folder))
                .ok_or_else(|| fill!(PAGE_OUTSIDE, page = spelt.display(), root = named.display()))?,
            None => (real(Path::new(".")).ok())
                .filter(|here| {
                    own.strip_prefix(here).is_ok_and(|rest| !is_hidden(rest)) && !is_too_wide(here)
                })
                .unwrap_or_else(|| own.to_owned()),
        };
        let spelt_folder = spelt.parent().unwrap_or(spelt);
        let is_link = real(&Path::new(".").join(spelt_folder)).is_ok_and(|folder| folder != own);
        Ok(Self {
            is_page_alone: named.is_none() && is_too_wide(&folder),
            spelling: (own.to_owned(), if is_link { own } else { spelt_folder }.to_owned()),
            folder,
            page: Some(page),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The path in the address of the page that the user named.
    pub fn page_address(&self) -> String {
        self.page.as_deref().map_or("/".to_owned(), |page| self.address(page))
    }

    /// The path in the address of a file under the root.
    pub fn address(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.folder).unwrap_or(file).iter();
        parts.map(|part| format!("/{}", percent_encode(part.as_encoded_bytes(), ESCAPED))).collect()
    }

    /// The file or folder that the path in an address names.
    pub fn locate(&self, address: &str) -> Result<PathBuf, Refusal> {
        let decoded = percent_decode_str(address).decode_utf8_lossy();
        let relative = Path::new(decoded.trim_start_matches('/'));
        // On Windows a colon names a drive or a file's hidden stream.
        let is_plain = |part| matches!(part, Component::Normal(_));
        if !relative.components().all(is_plain) || cfg!(windows) && decoded.contains(':') {
            return Err(Refusal::Outside);
        }
        let path = self.folder.join(relative);
        if self.page.as_ref() == Some(&path) {
            return Ok(path);
        }
        if is_hidden(relative) {
            return Err(Refusal::Hidden);
        }
        if self.is_page_alone {
            return Err(Refusal::Outside);
        }
        let found = path.canonicalize().map_err(|_| Refusal::Missing(path))?;
        match found.strip_prefix(&self.folder) {
            Err(_) => Err(Refusal::Outside),
            Ok(rest) if is_hidden(rest) => Err(Refusal::Hidden),
            // Reading a pipe or a device might never end.
            Ok(_) if !found.is_file() && !found.is_dir() => Err(Refusal::Outside),
            Ok(_) => Ok(found),
        }
    }

    /// A file as the user would name it.
    pub fn name(&self, file: &Path) -> String {
        let (folder, spelt) = &self.spelling;
        let from_here = || Some(file.strip_prefix(real(Path::new(".")).ok()?).ok()?.to_owned());
        let name = file.strip_prefix(folder).map(|rest| spelt.join(rest)).ok().or_else(from_here);
        name.as_deref().unwrap_or(file).to_string_lossy().into_owned()
    }
}

fn real(path: &Path) -> Result<PathBuf, Error> {
    path.canonicalize().map_err(|cause| save::cannot_read(path, cause))
}

fn real_folder(path: &Path) -> Result<PathBuf, Error> {
    Some(real(path)?)
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| fill!(NOT_A_FOLDER, path = path.display()).into())
}

pub fn is_hidden(relative: &Path) -> bool {
    relative.iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
}

/// A drive's root, the home folder, or one above it.
fn is_too_wide(folder: &Path) -> bool {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    folder.parent().is_none() || home.is_some_and(|home| home.starts_with(folder))
}
