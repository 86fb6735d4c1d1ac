//! Decides which line stands beside which.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Line;

/// Lines less alike than this are not forms of one line.
const ALIKE: f32 = 0.45;
/// A changed stretch with more possible pairs than this is paired in order.
const MOST_PAIRS: usize = 10_000;

type Pair = [Option<usize>; 2];

pub(super) fn pairs(left: Vec<Line>, right: Vec<Line>) -> Vec<[Option<Line>; 2]> {
    let [old, new] = [&left, &right].map(|lines| lines.iter().map(Line::word_texts).collect::<Vec<_>>());
    // Blank lines match anywhere, so they would pull apart lines that belong together.
    let [old_kept, new_kept] =
        [&old, &new].map(|lines| (0..lines.len()).filter(|&at| !lines[at].is_empty()).collect::<Vec<_>>());
    let [old_words, new_words] = [(&old, &old_kept), (&new, &new_kept)]
        .map(|(lines, kept)| kept.iter().map(|&at| &lines[at]).collect::<Vec<_>>());

    let (mut pairs, mut next) = (Vec::new(), (0, 0));
    let operations = capture_diff_slices(Algorithm::Myers, &old_words, &new_words);
    let equal = operations.iter().filter(|operation| operation.tag() == DiffTag::Equal);
    for (a, b) in equal.flat_map(|operation| operation.old_range().zip(operation.new_range())) {
        let (a, b) = (old_kept[a], new_kept[b]);
        pairs.extend(changed(&old, &new, next.0..a, next.1..b));
        pairs.push([Some(a), Some(b)]);
        next = (a + 1, b + 1);
    }
    pairs.extend(changed(&old, &new, next.0..old.len(), next.1..new.len()));

    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    pairs.into_iter().map(|[a, b]| [a.and_then(|_| left.next()), b.and_then(|_| right.next())]).collect()
}

/// Pairs the lines of a changed stretch so that the pairs are as alike as can be.
fn changed(old: &[Vec<&str>], new: &[Vec<&str>], olds: Range<usize>, news: Range<usize>) -> Vec<Pair> {
    let (rows, columns) = (olds.len(), news.len());
    if rows * columns > MOST_PAIRS {
        return (0..rows.max(columns)).map(|at| [olds.clone().nth(at), news.clone().nth(at)]).collect();
    }
    let mut best = vec![vec![0.0f32; columns + 1]; rows + 1];
    for a in (0..rows).rev() {
        for b in (0..columns).rev() {
            let paired = best[a + 1][b + 1] + likeness(&old[olds.start + a], &new[news.start + b]);
            best[a][b] = paired.max(best[a + 1][b]).max(best[a][b + 1]);
        }
    }
    let (mut pairs, mut a, mut b) = (Vec::new(), 0, 0);
    while a < rows || b < columns {
        let old_alone = a < rows && best[a][b] == best[a + 1][b];
        let new_alone = !old_alone && b < columns && best[a][b] == best[a][b + 1];
        pairs.push([(!new_alone).then_some(olds.start + a), (!old_alone).then_some(news.start + b)]);
        (a, b) = (a + usize::from(!new_alone), b + usize::from(!old_alone));
    }
    pairs
}

/// From 0, for lines that should not be paired, to 1.
fn likeness(old: &[&str], new: &[&str]) -> f32 {
    let is_comment = |words: &[&str]| matches!(words, [only] if only.starts_with("//"));
    if old.is_empty() && new.is_empty() || is_comment(old) && is_comment(new) {
        return 0.1;
    }
    let operations = capture_diff_slices(Algorithm::Myers, old, new);
    let equal = operations.iter().filter(|operation| operation.tag() == DiffTag::Equal);
    let shared: usize = equal.map(|operation| operation.old_range().len()).sum();
    let contained = shared as f32 / old.len().min(new.len()).max(1) as f32;
    if contained < ALIKE { 0.0 } else { 2.0 * shared as f32 / (old.len() + new.len()) as f32 }
}
