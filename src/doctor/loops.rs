//! Loops that a software driver ended early, which leaves a wrong picture with no other sign.

use super::case::{Case, Drawn};
use crate::diagnostic::wording::lint::LOOP_CUT_SHORT;
use crate::diagnostic::{Diagnostic, Error, fill};
use crate::gl::Compiled;
use crate::inspect::{self, Fragment, Replay};
use crate::language::Stage;
use crate::language::instrument::{Cut, Mode};
use crate::language::turns::LLVMPIPE_TURNS;

/// It costs nothing unless a shader's loop headers allow that many turns.
pub fn cut_short(case: &Case) -> Option<Diagnostic> {
    let draws = case.draws().flat_map(|drawn| drawn.shaders().map(move |shader| (drawn, shader)));
    let suspects: Vec<_> = draws.filter(|(_, shader)| shader.may_be_cut).collect();
    if suspects.is_empty() {
        return None;
    }
    let found = inspect::replay(case.recording, |replay| {
        Ok(suspects.iter().find_map(|(drawn, shader)| Some((*shader, cut(replay, drawn, shader).ok()??))))
    });
    let (Compiled { source, .. }, Cut { offset }) = found.ok()??;
    let keyword = source.text()[offset..].bytes().take_while(u8::is_ascii_alphanumeric).count();
    Some(fill!(LOOP_CUT_SHORT, limit = LLVMPIPE_TURNS).at(source.place(offset..offset + keyword)))
}

fn cut(replay: &mut Replay, drawn: &Drawn, shader: &Compiled) -> Result<Option<Cut>, Error> {
    if shader.stage == Stage::Vertex {
        return Ok(replay.positions(drawn.index, usize::MAX)?.into_iter().find_map(Cut::read));
    }
    let read = |pixel| if let Fragment::Color(color) = pixel { Cut::read(color) } else { None };
    Ok(replay.fragments(drawn.index, Mode::Cut, &[])?.pixels.into_iter().find_map(read))
}
