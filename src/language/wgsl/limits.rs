//! naga recurses once for each operator in a chain and each `else`. These limits keep that on the stack.

use crate::diagnostic::wording::source::{WGSL_FAILED, WGSL_LIMIT};
use crate::diagnostic::{Diagnostic, fill};
use crate::language::Source;
use crate::language::files::scan::{pieces, without_comments};

const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 1000;
/// Only the pages that are touched cost memory.
const STACK_BYTES: usize = 256 << 20;

/// Runs `work` on a large stack, unless the source is past a limit.
pub fn guarded<T: Send>(
    source: &Source,
    work: impl FnOnce() -> Result<T, Box<Diagnostic>> + Send,
) -> Result<T, Box<Diagnostic>> {
    if let Some(offset) = excess(source.text()) {
        let limit = fill!(WGSL_LIMIT, size = MAX_BYTES >> 20, depth = MAX_DEPTH);
        return Err(limit.at(source.place(offset..offset + 1)).into());
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| Err(fill!(WGSL_FAILED).into()))
    })
}

/// Where the text first goes past a limit.
fn excess(text: &str) -> Option<usize> {
    if text.len() > MAX_BYTES {
        return Some(MAX_BYTES);
    }
    // For each open bracket: the depth at it, and that of its deepest argument so far.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let (mut offset, mut depth, mut elses) = (0, 0, 0);
    for piece in pieces(&without_comments(text)) {
        match (piece, open.last_mut()) {
            ("(" | "[", _) => {
                depth += 1;
                open.push((depth, depth));
            }
            (",", Some((start, deepest))) => (*deepest, depth) = (depth.max(*deepest), *start),
            (")" | "]", _) => depth = open.pop().map_or(depth, |(_, deepest)| depth.max(deepest)),
            (";" | "{" | "}" | ",", _) => depth = 0,
            ("+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<" | ">" | "!" | "~" | ".", _) => depth += 1,
            ("else", _) => elses += 1,
            ("fn", _) => elses = 0,
            _ => {}
        }
        if depth.max(elses) > MAX_DEPTH {
            return Some(offset);
        }
        offset += piece.len();
    }
    None
}
