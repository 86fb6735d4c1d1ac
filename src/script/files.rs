//! What a script may read: the files that it is given, and those under its folder. Nothing else leads to the disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use url::Url;

use super::{Program, is_script};
use crate::diagnostic::wording::script::{FILE_MISSING, FILE_OUTSIDE, FILE_REMOTE, FILE_UNUSABLE};
use crate::diagnostic::{Diagnostic, Error, Text, fill};
use crate::language::Source;
use crate::language::files::{self, Unsaved};
use crate::page::{Refusal, Root, words};

const LARGEST_FILE: usize = 64 << 20;
const MOST_MENTIONED: usize = 256;
/// Stands for the folder in an address. It has a parent, so that `..` can be seen to leave it.
const TOP: &str = "script://here/folder/";

const NOT_BASE64: Text = Text::new("its data is not valid Base64", "其中的数据不是有效的 Base64");

#[derive(Clone)]
pub enum File {
    /// Findings about a shader with this text point into this source.
    Text(Arc<Source>),
    Bytes(Arc<[u8]>),
}

#[derive(Clone)]
pub struct Folder {
    root: Root,
    /// An editor's text, which is read in place of the file.
    unsaved: Unsaved,
}

/// A file that has been read.
#[derive(Clone)]
pub struct Found {
    /// As findings name it.
    pub name: String,
    pub address: Url,
    pub bytes: Arc<[u8]>,
    pub on_disk: Option<PathBuf>,
}

impl File {
    fn bytes(&self) -> Arc<[u8]> {
        match self {
            Self::Text(source) => source.text().as_bytes().into(),
            Self::Bytes(bytes) => bytes.clone(),
        }
    }
}

impl Folder {
    /// The script's own, unless a wider one is named.
    pub fn of(script: &Path, named: Option<&Path>, unsaved: &Unsaved) -> Result<Self, Error> {
        let real = script.canonicalize().unwrap_or_default();
        Ok(Self { root: Root::of_page(script, named.or(real.parent()))?, unsaved: unsaved.clone() })
    }
}

impl Found {
    pub fn text(&self) -> String {
        encoding_rs::UTF_8.decode(&self.bytes).0.into()
    }
}

impl Program {
    pub(super) fn address(&self) -> Url {
        let inside = self.folder.as_ref().map_or("/main.js".to_owned(), |folder| folder.root.page_address());
        Url::parse(&format!("{TOP}{}", &inside[1..])).expect("its parts are escaped")
    }

    /// Reads what these words name, as seen from the module at `base`.
    pub(super) fn read(&self, base: &Url, asked: &str) -> Result<Found, Box<Diagnostic>> {
        let unusable = |cause: Text| Box::new(fill!(FILE_UNUSABLE, name = words(asked), cause = cause));
        if let Ok(inline) = data_url::DataUrl::process(asked) {
            let (bytes, _) = inline.decode_to_vec().map_err(|_| unusable(NOT_BASE64))?;
            return Ok(Found {
                name: "data:".into(),
                address: base.clone(),
                bytes: bytes.into(),
                on_disk: None,
            });
        }
        let address = resolve(base, asked)?;
        let beside = self.address().make_relative(&address).unwrap_or_default();
        let beside = percent_decode_str(&beside).decode_utf8_lossy();
        if let Some((name, file)) = self.provided.iter().find(|(name, _)| *name == beside) {
            let name = if let File::Text(source) = file { source.path() } else { name }.to_owned();
            return Ok(Found { name, address, bytes: file.bytes(), on_disk: None });
        }
        let (folder, path) = self.locate(&address).map_err(|refusal| match refusal {
            Refusal::Missing(_) => fill!(FILE_MISSING, name = words(asked)),
            Refusal::Hidden | Refusal::Outside => fill!(FILE_OUTSIDE, name = words(asked)),
        })?;
        let name = folder.root.name(&path);
        let bytes = match folder.unsaved.get(&name) {
            Some(text) => text.as_bytes().into(),
            None => files::read_bytes(&path, LARGEST_FILE, |bytes| Ok(bytes.into()))
                .map_err(|Error(cause)| unusable(cause))?,
        };
        Ok(Found { name, address, bytes, on_disk: Some(path) })
    }

    fn locate(&self, address: &Url) -> Result<(&Folder, PathBuf), Refusal> {
        let inside = address.path().strip_prefix("/folder/").ok_or(Refusal::Outside)?;
        let folder = self.folder.as_ref().ok_or(Refusal::Missing(PathBuf::new()))?;
        Ok((folder, folder.root.locate(inside)?))
    }

    /// The script's file, and those that it or its modules name in quotes. Finding them runs nothing.
    pub fn mentioned_files(&self) -> Vec<PathBuf> {
        let Some(folder) = &self.folder else { return Vec::new() };
        let own = self.locate(&self.address()).map(|(_, path)| path).unwrap_or_default();
        let (mut all, mut unread) = (vec![own], vec![(self.address(), self.main.text().to_owned())]);
        while let Some((module, text)) = unread.pop() {
            let is_name = |piece: &&str| {
                let extension = piece.rsplit_once('.').map_or("", |(_, extension)| extension);
                piece.len() < 200
                    && !piece.contains(['\n', '('])
                    && extension.starts_with(char::is_alphabetic)
            };
            for piece in text.split(['"', '\'', '`']).filter(is_name) {
                let base = if is_script(Path::new(piece)) { &module } else { &self.address() };
                let located = resolve(base, piece).ok().and_then(|address| self.locate(&address).ok());
                let Some((_, path)) = located.filter(|(_, path)| path.is_file() && !all.contains(path))
                else {
                    continue;
                };
                if all.len() < MOST_MENTIONED {
                    let imported = is_script(&path).then(|| self.read(base, piece).ok()).flatten();
                    unread.extend(imported.map(|found| (found.address.clone(), found.text())));
                    all.push(path);
                }
            }
        }
        let others = all[1..].iter().map(|path| folder.root.name(path).into());
        [self.main.path().into()].into_iter().chain(others).collect()
    }
}

fn resolve(base: &Url, asked: &str) -> Result<Url, Box<Diagnostic>> {
    let joined = match asked.strip_prefix('/').filter(|rest| !rest.starts_with('/')) {
        Some(from_top) => Url::parse(TOP).and_then(|top| top.join(from_top)),
        None => base.join(asked),
    };
    let name = words(asked);
    match joined {
        Ok(mut address) if address.scheme() == base.scheme() && address.host() == base.host() => {
            address.set_query(None);
            address.set_fragment(None);
            Ok(address)
        }
        // One letter is a drive.
        Ok(address) if address.scheme() != "file" && address.scheme().len() > 1 => {
            Err(fill!(FILE_REMOTE, name = name).into())
        }
        _ => Err(fill!(FILE_OUTSIDE, name = name).into()),
    }
}
