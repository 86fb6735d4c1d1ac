//! One text file of a page, and whether it is the user's own.

use std::path::Path;

use crate::diagnostic::Place;

/// In bytes. A longer line is minified, and quoting it would help no one.
const LONGEST_QUOTE: usize = 2000;

const LIBRARY_FOLDERS: [&str; 7] =
    ["node_modules", "bower_components", "vendor", "3rdparty", "third_party", "third-party", "jsm"];
/// What comes before the first dot of a library's file name.
const LIBRARIES: [&str; 13] = [
    "three",
    "p5",
    "pixi",
    "regl",
    "twgl",
    "twgl-full",
    "babylon",
    "playcanvas",
    "phaser",
    "picogl",
    "webgl-utils",
    "webgl-debug",
    "cuon-utils",
];

pub struct TextFile {
    /// As the user would name it.
    pub name: String,
    pub text: String,
    pub is_library: bool,
    line_starts: Vec<usize>,
}

impl TextFile {
    pub fn new(name: String, text: &str, is_library: bool) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { name, text, is_library, line_starts }
    }

    /// Counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        let start = *self.line_starts.get((number as usize).checked_sub(1)?)?;
        Some(
            &self.text[start..self.line_starts.get(number as usize).map_or(self.text.len(), |next| next - 1)],
        )
    }

    pub fn line_of(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset) as u32
    }

    /// The word at a position as a browser counts it: from 1, with the column in UTF-16 units.
    pub fn word_at(&self, line: u32, column: u32) -> Place {
        let bare = Place { file: self.name.clone(), line, column, ..Place::default() };
        let Some(text) = self.line(line).filter(|text| text.len() <= LONGEST_QUOTE) else { return bare };
        let mut units = 0;
        let is_before = |c: &char| {
            units += c.len_utf16() as u32;
            units < column
        };
        let before = text.chars().take_while(is_before).count();
        let word = text.chars().skip(before).take_while(|c| is_name(*c));
        Place { column: before as u32 + 1, length: word.count() as u32, line_text: text.to_owned(), ..bare }
    }

    /// These bytes, which lie on one line.
    pub fn span(&self, start: usize, length: usize) -> Place {
        let line = self.line_of(start);
        let column = self.text[self.line_starts[line as usize - 1]..start].encode_utf16().count() as u32 + 1;
        Place {
            length: self.text[start..start + length].chars().count() as u32,
            ..self.word_at(line, column)
        }
    }
}

/// Whether it can be part of a name in JavaScript.
pub fn is_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Whether a path under the root is one where a library is kept.
pub fn is_library_path(path: &str) -> bool {
    let path = path.to_lowercase();
    let stem = Path::new(&path).file_name().and_then(|name| name.to_str()?.split('.').next());
    path.split('/').any(|part| LIBRARY_FOLDERS.contains(&part))
        || path.ends_with("js") && stem.is_some_and(|stem| LIBRARIES.contains(&stem))
}
