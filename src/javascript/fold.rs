//! Finds the calls that a loop in the scene made, so that the script can have a loop too.

use super::statement::Statement;

const LONGEST_BODY: usize = 16;
pub const FEWEST_DRAWS: usize = 3;

/// The rounds of the loop that the statements start with. Where there is none, one round of one statement.
pub fn first_loop(statements: &[Statement]) -> Vec<&[Statement]> {
    let rounds_of = |length: usize| {
        let body = statements.get(..length)?;
        let declares = |call: &Statement| call.command().is_query() || call.command().created().is_some();
        let is_round = |round: &&[Statement]| round.iter().zip(body).all(|(call, first)| call.is_like(first));
        let rounds: Vec<_> = statements.chunks_exact(length).take_while(is_round).collect();
        // A few calls that draw nothing read better one under another.
        let fewest = if body.iter().any(|call| call.command().draw().is_some()) { FEWEST_DRAWS } else { 6 };
        (rounds.len() >= fewest && !body.iter().any(declares)).then_some(rounds)
    };
    (1..=LONGEST_BODY).find_map(rounds_of).unwrap_or_else(|| vec![&statements[..1]])
}
