//! The slips that a learner could make in a page's scripts, as edits to its text.

use std::ops::Range;

/// Words that are taken for one another.
const CONFUSED: &[(&str, &str)] = &[
    ("gl.ARRAY_BUFFER", "gl.ELEMENT_ARRAY_BUFFER"),
    ("gl.FLOAT", "gl.UNSIGNED_BYTE"),
    ("gl.UNSIGNED_SHORT", "gl.UNSIGNED_BYTE"),
    ("gl.TRIANGLES", "gl.TRIANGLE_STRIP"),
    ("gl.LINES", "gl.LINE_STRIP"),
    ("gl.RGBA", "gl.RGB"),
    ("gl.DEPTH_TEST", "gl.CULL_FACE"),
    ("gl.DEPTH_BUFFER_BIT", "gl.DEPTH_TEST"),
    ("gl.TEXTURE_MIN_FILTER", "gl.TEXTURE_MAG_FILTER"),
    ("gl.LINEAR", "gl.LINEAR_MIPMAP_LINEAR"),
    ("gl.CLAMP_TO_EDGE", "gl.REPEAT"),
    ("gl.TEXTURE0", "gl.TEXTURE1"),
    ("gl.SRC_ALPHA", "gl.ONE_MINUS_SRC_ALPHA"),
    ("gl.LEQUAL", "gl.GEQUAL"),
    ("true", "false"),
    ("Float32Array", "Array"),
    ("Float32Array", "Float64Array"),
    ("Uint8Array", "Float32Array"),
    ("Uint16Array", "Uint8Array"),
];
/// A text, and what it becomes in the wrong unit.
const UNITS: &[(&str, &str)] = &[
    ("degToRad(", "("),
    (" * Math.PI / 180", ""),
    ("size = 3;", "size = 2;"),
    ("size = 2;", "size = 3;"),
    ("stride = 0;", "stride = 3;"),
    ("count = ", "count = 3 * "),
    ("gl.TRIANGLES, 0, ", "gl.TRIANGLES, 0, 3 * "),
    ("gl.TRIANGLES, 0, ", "gl.TRIANGLES, 0, 1 / 3 * "),
    ("clearColor(", "clearColor(255 * "),
    ("clientWidth / gl.canvas.clientHeight", "clientHeight / gl.canvas.clientWidth"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Dropped,
    /// To after the next draw of its block or, with none, past the next statement.
    Moved,
    Swapped,
    Misspelt,
    Constant,
    Unit,
}

pub const KINDS: [Kind; 6] =
    [Kind::Dropped, Kind::Moved, Kind::Swapped, Kind::Misspelt, Kind::Constant, Kind::Unit];

#[derive(Clone, Debug)]
pub struct Slip {
    pub kind: Kind,
    /// The statement as it was, and as it is.
    pub was: String,
    pub is: String,
    /// Where it stands in the edited page, counting from 1.
    pub lines: Range<usize>,
    /// The edit: these lines of the page, counting from 0, become `text`.
    replaced: Range<usize>,
    text: String,
}

impl Slip {
    pub fn made_in(&self, page: &str) -> String {
        let lines: Vec<&str> = page.lines().collect();
        [&lines[..self.replaced.start], &[&self.text[..]], &lines[self.replaced.end..]].concat().join("\n")
    }
}

fn code(line: &str) -> &str {
    line.split(" //").next().filter(|code| !code.trim().starts_with("//")).unwrap_or("").trim_end()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The lines of each statement that holds no block, in the page's own scripts.
pub fn statements(page: &str) -> Vec<Range<usize>> {
    let (mut found, mut is_script, mut is_template, mut open) = (Vec::new(), false, false, None);
    for (at, line) in page.lines().enumerate() {
        let text = code(line).trim();
        if text.starts_with("<script") || text.contains("</script") {
            is_script = text == "<script>" || text == "<script type=\"module\">";
        } else if is_template || text.contains('`') {
            is_template ^= text.matches('`').count() % 2 == 1;
            open = None;
        } else if !is_script || text.contains(['{', '}']) || text.starts_with(['*', '/']) {
            open = None;
        } else if text.starts_with(char::is_alphabetic) || open.is_some() {
            let (first, depth): &mut (usize, isize) = open.get_or_insert((at, 0));
            *depth += text.matches(['(', '[']).count() as isize - text.matches([')', ']']).count() as isize;
            if text.ends_with(';') {
                found.extend((*depth == 0).then_some(*first..at + 1));
                open = None;
            }
        }
    }
    found
}

/// The arguments of the statement's first call.
fn arguments(statement: &str) -> Vec<Range<usize>> {
    let Some(open) = statement.find('(') else { return Vec::new() };
    let (mut found, mut depth, mut from) = (Vec::new(), 0, open + 1);
    for (at, character) in statement.char_indices().skip_while(|(at, _)| *at < open) {
        depth += i32::from("([".contains(character)) - i32::from(")]".contains(character));
        if depth == 0 || (depth == 1 && character == ',') {
            found.push(from..at);
            from = at + 1;
        }
        if depth == 0 {
            break;
        }
    }
    found
}

/// The statement with one of its words replaced, in each way that `other` knows.
fn reworded(statement: &str, other: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let words =
        statement.split(|character: char| !character.is_alphanumeric() && !"._\"'".contains(character));
    let edits = words.flat_map(|word| {
        let at = word.as_ptr().addr() - statement.as_ptr().addr();
        other(word)
            .into_iter()
            .map(move |new| [&statement[..at], &new, &statement[at + word.len()..]].concat())
    });
    edits.collect()
}

/// A constant, a size or a shader's name, with a letter left out. A misspelt variable or method would throw.
fn misspelt(word: &str) -> Option<String> {
    let is_constant = word.strip_prefix("gl.").is_some_and(|name| name.starts_with(char::is_uppercase));
    let is_size = [".width", ".height", "Width", "Height", ".length"].iter().any(|end| word.ends_with(end));
    let is_name = word.starts_with(['"', '\'']) && word[1..].starts_with(['a', 'u']) && word.contains('_');
    let at = word.len().checked_sub(3).filter(|_| word.is_ascii())?;
    (is_constant || is_size && word.contains('.') || is_name).then(|| [&word[..at], &word[at + 1..]].concat())
}

fn rewritten(kind: Kind, statement: &str) -> Vec<String> {
    match kind {
        Kind::Swapped => {
            let arguments = arguments(statement);
            let pairs = arguments.windows(2).map(|pair| (pair[0].clone(), pair[1].clone()));
            let differing = pairs.filter(|(a, b)| statement[a.clone()].trim() != statement[b.clone()].trim());
            let swap = |(a, b): (Range<usize>, Range<usize>)| {
                [&statement[..a.start], &statement[b.clone()], ",", &statement[a], &statement[b.end..]]
                    .concat()
            };
            differing.map(swap).collect()
        }
        Kind::Misspelt => reworded(statement, |word| Vec::from_iter(misspelt(word))),
        Kind::Constant => reworded(statement, |word| {
            let pairs = CONFUSED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            pairs.filter(|(typed, _)| *typed == word).map(|(_, other)| other.to_owned()).collect()
        }),
        Kind::Unit => {
            let fitting = UNITS.iter().filter(|(right, _)| statement.contains(right));
            fitting.map(|(right, wrong)| statement.replacen(right, wrong, 1)).collect()
        }
        Kind::Dropped | Kind::Moved => Vec::new(),
    }
}

/// Every slip of one kind that the page has room for.
pub fn slips(page: &str, kind: Kind) -> Vec<Slip> {
    let (lines, statements) = (page.lines().collect::<Vec<_>>(), statements(page));
    let text = |range: &Range<usize>| {
        lines[range.clone()].iter().map(|line| code(line)).collect::<Vec<_>>().join("\n")
    };
    let mut found = Vec::new();
    for (index, own) in statements.iter().enumerate() {
        let was = text(own);
        let slip = |is: &str, first: usize, replaced, text| {
            let lines = first + 1..first + 1 + own.len();
            Slip { kind, was: was.clone(), is: is.to_owned(), lines, replaced, text }
        };
        let declares = ["var ", "let ", "const ", "return"].iter().any(|word| was.trim().starts_with(word));
        match kind {
            Kind::Dropped | Kind::Moved if declares => {}
            Kind::Dropped => found.push(slip("", own.start, own.clone(), "\n".repeat(own.len() - 1))),
            Kind::Moved => {
                let depth = indent(lines[own.start]);
                let leaves = |line: &&str| !line.trim().is_empty() && indent(line) < depth;
                let end = own.end + lines[own.end..].iter().position(leaves).unwrap_or(0);
                let mut later = (statements[index + 1..].iter())
                    .filter(|other| other.end <= end && indent(lines[other.start]) == depth);
                let Some(past) = later.clone().find(|other| text(other).contains(".draw")).or(later.next())
                else {
                    continue;
                };
                let moved = [&lines[own.end..past.end], &lines[own.clone()]].concat().join("\n");
                found.push(slip(&was, past.end - own.len(), own.start..past.end, moved));
            }
            _ => found.extend(
                rewritten(kind, &was).into_iter().map(|is| slip(&is, own.start, own.clone(), is.clone())),
            ),
        }
    }
    found
}
