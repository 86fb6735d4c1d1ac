//! Looks inside the last frame of a session.

use std::sync::Arc;

use super::{Plan, Session};
use crate::diagnostic::Error;
use crate::inspect::{self, Probe, Query, Replay, Shown};
use crate::language::Source;
use crate::language::instrument::keep_inputs;
use crate::picture::Picture;
use crate::scene::Shaders;

impl Session {
    /// What the fragment shader computed at a pixel of `picture`, the last frame.
    ///
    /// Here `query.draw` is a draw's number in the frame, from 1.
    pub fn probe(&self, query: &Query, picture: &Picture) -> Result<Probe, Error> {
        let mut probe = self.inspect(query.draw, |replay, draw| replay.probe(&Query { draw, ..*query }))?;
        if !probe.offscreen && query.x < picture.width() && query.y < picture.height() {
            probe.color = picture.pixel(query.x, query.y);
        }
        Ok(probe)
    }

    /// A variable of the fragment shader over the whole of the last frame, or of its draw with this number.
    pub fn show(&self, name: &str, number: Option<usize>) -> Result<Shown, Error> {
        self.inspect(number, |replay, draw| replay.show(name, draw))
    }

    /// A driver drops inputs that do not reach the colour, and the scene then never sets them. When `look`
    /// turns out to read one, the scene is run again with a shader that keeps them.
    fn inspect<T: Send>(
        &self,
        number: Option<usize>,
        look: impl Fn(&mut Replay, Option<usize>) -> Result<T, Error> + Sync,
    ) -> Result<T, Error> {
        let look_in = |session: &Session, stand_in: Option<_>| {
            let recording = session.gl().recording();
            let draw = number.map(|number| inspect::nth_draw(&recording, number)).transpose()?;
            inspect::replay(&recording, |replay| {
                if let Some((kept, original)) = stand_in {
                    replay.stand_in(kept, original);
                }
                Ok((look(replay, draw)?, replay.starved_shader()))
            })
        };
        let (found, starved) = look_in(self, None)?;
        let Some(original) = starved else { return Ok(found) };
        let Some(kept) = keep_inputs(&original.source, &original.analysis).map(Arc::new) else {
            return Ok(found);
        };
        if self.plan.scripted.is_some() {
            return Ok(found);
        }
        let shaders = self.plan.shaders.as_ref().map(|shaders| swapped(shaders, &original.source, &kept));
        let mut again = Session::start(&Plan { shaders, ..self.plan.clone() }, &self.last_frame)?;
        again.draw(&self.last_frame);
        Ok(if again.is_running() { look_in(&again, Some((kept, original)))?.0 } else { found })
    }
}

fn swapped(shaders: &Shaders, old: &Arc<Source>, new: &Arc<Source>) -> Shaders {
    Shaders {
        fragment: if shaders.fragment == *old { new } else { &shaders.fragment }.clone(),
        passes: shaders.passes.iter().map(|(name, pass)| (name.clone(), swapped(pass, old, new))).collect(),
        ..shaders.clone()
    }
}
