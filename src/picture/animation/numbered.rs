//! File names with a place for the frame's number, as in `f%04d.png`.

use std::path::{Path, PathBuf};

pub struct Numbered {
    pattern: PathBuf,
    before: String,
    digits: usize,
    after: String,
}

impl Numbered {
    pub fn parse(pattern: &Path) -> Option<Self> {
        let name = pattern.file_name()?.to_str()?;
        name.rmatch_indices('%').find_map(|(percent, _)| {
            let (digits, after) = name[percent + 1..].split_once('d')?;
            let digits = if digits.is_empty() { 0 } else { digits.parse::<u8>().ok()?.into() };
            Some(Self {
                pattern: pattern.into(),
                before: name[..percent].into(),
                digits,
                after: after.into(),
            })
        })
    }

    pub fn path(&self, index: u32) -> PathBuf {
        let Self { before, digits, after, .. } = self;
        self.pattern.with_file_name(format!("{before}{index:0digits$}{after}"))
    }
}
