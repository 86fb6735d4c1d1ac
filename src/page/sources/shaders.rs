//! Finds a shader's lines in the user's files: in a template string, a script tag, a list of strings or a file.

use std::sync::Arc;

use super::{Sources, TextFile};
use crate::diagnostic::{Diagnostic, Place, Text};
use crate::language::Source;

/// Stands for the file of lines that are in none of the user's.
const UNPLACED: &str = "<shader>";
/// A line with fewer bytes, such as `}`, says nothing of where it is from.
const SHORTEST_CLUE: usize = 6;
/// How many lines that hold the same words are tried.
const MOST_TRIES: usize = 200;
/// In bytes: how much text may be searched for one shader.
const MOST_SEARCHED: usize = 1 << 28;

const GIVEN_HERE: Text = Text::new("in the shader's text", "着色器文本中的位置");

impl Sources {
    pub fn shader(&self, text: &str) -> Source {
        place_shader(text, &self.own)
    }

    pub fn relocate(&self, finding: &mut Diagnostic, given_at: impl Fn(&str) -> Option<Place>) {
        relocate(finding, &self.own, given_at);
    }
}

/// The text with each line tied to where the user wrote it.
pub fn place_shader(text: &str, files: &[Arc<TextFile>]) -> Source {
    let plain = Source::new(UNPLACED, text);
    let lines: Vec<&str> = plain.text().split('\n').collect();
    let origins = origins(&lines, files);
    let Some((main, _)) = origins.iter().rev().flatten().next() else { return plain };
    let mut source = Source::empty(&main.name);
    for ((line, origin), number) in lines.iter().zip(&origins).zip(1..) {
        source.push_line(line, Some(origin.map_or((UNPLACED, number), |(file, line)| (&file.name, line))));
    }
    source
}

/// Widens the places in a shader's lines to the lines of the file, which may hold quotes and more.
/// A matrix's finding gets the lines that its numbers come from.
/// `given_at` tells where the shader that has a certain line was given to WebGL.
pub fn relocate(finding: &mut Diagnostic, files: &[Arc<TextFile>], given_at: impl Fn(&str) -> Option<Place>) {
    if let Some(place) = finding.place.as_ref().filter(|place| place.file == UNPLACED)
        && let Some(call) = given_at(&place.line_text)
    {
        finding.related.insert(0, (place.clone(), GIVEN_HERE));
        (finding.place, finding.replacement) = (Some(call), None);
    }
    for place in finding.place.iter_mut().chain(finding.related.iter_mut().map(|(place, _)| place)) {
        let words = place.line_text.trim();
        let file = files.iter().find(|file| file.name == place.file);
        let Some(line) = file.and_then(|file| file.line(place.line)) else { continue };
        let Some(start) = line.find(words).filter(|_| !words.is_empty()) else { continue };
        let indent = place.line_text.chars().take_while(|c| c.is_whitespace()).count() as u32;
        place.column = (place.column + line[..start].chars().count() as u32).saturating_sub(indent).max(1);
        place.line_text = line.to_owned();
    }
    super::origins::add_origins(finding, files);
}

/// Whether a finding is about a line of a shader that the user did not write.
pub fn is_unplaced(finding: &Diagnostic) -> bool {
    finding.place.as_ref().is_some_and(|place| place.file == UNPLACED)
}

/// Follows the lines through the files, each time from where they go on matching for longest.
fn origins<'a>(lines: &[&str], files: &'a [Arc<TextFile>]) -> Vec<Option<(&'a TextFile, u32)>> {
    let words: Vec<&str> = lines.iter().map(|line| line.trim()).collect();
    let mut origins = vec![None; words.len()];
    let each_search: usize = files.iter().map(|file| file.text.len()).sum();
    let (mut index, mut searched) = (0, 0);
    while index < words.len() && searched < MOST_SEARCHED {
        if words[index].len() < SHORTEST_CLUE {
            index += 1;
            continue;
        }
        searched += each_search;
        let starts = files.iter().flat_map(|file| {
            file.text.match_indices(words[index]).map(move |(start, _)| (&**file, file.line_of(start)))
        });
        let runs = starts.take(MOST_TRIES).map(|(file, line)| (run(&words[index..], file, line), file, line));
        let Some((run, file, line)) = runs.min_by_key(|(run, ..)| std::cmp::Reverse(run.score)) else {
            index += 1;
            continue;
        };
        // Short lines just before it belong to it too.
        let is_before = |back: &usize| {
            let above = (line as usize).checked_sub(*back).and_then(|above| file.line(above as u32));
            origins[index - back].is_none() && above.is_some_and(|above| above.contains(words[index - back]))
        };
        let before = (1..=index).take_while(is_before).count();
        for (origin, line) in origins[index - before..index].iter_mut().zip(line - before as u32..) {
            *origin = Some((file, line));
        }
        for (origin, line) in origins[index..].iter_mut().zip(&run.lines) {
            *origin = Some((file, *line));
        }
        index += run.lines.len();
    }
    // A line with `${...}` in it matches nothing, but lies between two that do.
    for index in 1..origins.len() {
        if let (Some((file, line)), None) = (origins[index - 1], origins[index])
            && file.line(line + 1).is_some_and(|next| is_filled_in(next, words[index]))
        {
            origins[index] = Some((file, line + 1));
        }
    }
    origins
}

struct Run {
    /// For each of the shader's lines, the file's.
    lines: Vec<u32>,
    score: usize,
}

fn run(words: &[&str], file: &TextFile, first: u32) -> Run {
    let mut found = Run { lines: Vec::new(), score: 0 };
    let (mut number, mut rest) = (first, "");
    for words in words {
        // One string may hold several lines, with `\n` between them.
        let same_line =
            rest.trim_start().strip_prefix("\\n").filter(|rest| rest.contains(words) && !words.is_empty());
        let line = match same_line {
            Some(rest) => Some(rest),
            None => {
                number += u32::from(!found.lines.is_empty());
                file.line(number)
            }
        };
        let Some(line) = line else { break };
        rest = match line.split_once(words) {
            Some((before, after)) => {
                // A line that was commented out holds the same words as the one in use.
                found.score += if before.contains("//") { 1 } else { 2 } * words.len();
                after
            }
            None if is_filled_in(line, words) => "",
            None => break,
        };
        found.lines.push(number);
    }
    found
}

/// Whether `words` could be what a line of a template string became.
fn is_filled_in(line: &str, words: &str) -> bool {
    line.split_once("${").is_some_and(|(before, _)| words.starts_with(before.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_in(file: &str, shader: &str) -> Vec<u32> {
        let files = [Arc::new(TextFile::new("a.js".into(), file, false))];
        let lines: Vec<_> = shader.split('\n').collect();
        origins(&lines, &files).iter().map(|origin| origin.map_or(0, |(_, line)| line)).collect()
    }

    #[test]
    fn the_right_one_of_two_shaders_that_start_alike_is_found() {
        let file = "a = `precision lowp float;\nvoid main() {\n  red();\n}`;\nb = `precision lowp float;\nvoid main() {\n  blue();\n}`;";
        assert_eq!(lines_in(file, "precision lowp float;\nvoid main() {\n  blue();\n}"), [5, 6, 7, 8]);
    }

    #[test]
    fn joined_strings_filled_in_lines_and_a_library_s_preamble() {
        assert_eq!(
            lines_in("s = 'void main() {\\n' +\r\n  '  go();\\n}\\n';", "void main() {\n  go();\n}"),
            [1, 2, 2]
        );
        let file = "s = `\nuniform float t;\nconst int n = ${n};\nvoid main() {}`";
        let shader = "#define LIBRARY 1\nuniform float t;\nconst int n = 4;\nvoid main() {}";
        assert_eq!(lines_in(file, shader), [0, 2, 3, 4]);
    }
}
