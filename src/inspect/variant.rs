//! Instrumented copies of the program in use, given the same inputs.

use std::rc::Rc;
use std::sync::Arc;

use crate::gl::{Compiled, Linked, Program, UniformLocation};
use crate::language::Source;
use crate::language::instrument::{Mode, Site};

/// What a copy writes.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    /// A mark on each pixel covered, whatever the fragment shader would do.
    Cover,
    /// What the vertex shader gives in this mode.
    Vertex(Mode),
    Fragment(Mode),
}

pub struct Variant {
    pub program: Program,
    pub ask: Option<UniformLocation>,
    pub sites: Vec<Site>,
    pub spreads: bool,
}

#[derive(Default)]
pub struct Variants {
    pub(super) built: Vec<(Arc<Linked>, Purpose, Rc<Variant>)>,
    /// A fragment shader whose copy reads an input that the driver had dropped from the original.
    pub(super) starved: Option<Arc<Compiled>>,
    /// A source in the recording, and the shader to instrument in its place.
    pub(super) stand_in: Option<(Arc<Source>, Arc<Compiled>)>,
}

impl Variants {
    /// What outlives a context.
    pub fn without_programs(&self) -> Self {
        Self { built: Vec::new(), starved: self.starved.clone(), stand_in: self.stand_in.clone() }
    }
}
