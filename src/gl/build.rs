//! What compiling a shader and linking a program produce.

use std::sync::Arc;

use super::Interface;
use crate::diagnostic::Diagnostic;
use crate::language::glsl::Analysis;
use crate::language::{Source, Stage};

#[derive(Debug)]
pub struct Compiled {
    pub source: Arc<Source>,
    pub stage: Stage,
    pub analysis: Analysis,
    /// Both a browser and the driver accept it.
    pub succeeded: bool,
    pub driver_accepted: bool,
    /// What the driver was given, if a browser accepts it.
    pub translated: String,
    /// Whether its loops might take more turns than this driver allows.
    pub may_be_cut: bool,
    /// The checker's findings, then the lints.
    pub diagnostics: Vec<Diagnostic>,
    /// The driver's own words.
    pub log: String,
}

#[derive(Debug, Default)]
pub struct Linked {
    /// The shaders as they were compiled when the program was linked.
    pub shaders: Vec<Arc<Compiled>>,
    /// Both a browser and the driver accept them.
    pub succeeded: bool,
    pub driver_accepted: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// The driver's own words.
    pub log: String,
    pub interface: Interface,
}

impl Linked {
    pub fn shader(&self, stage: Stage) -> Option<&Arc<Compiled>> {
        self.shaders.iter().find(|shader| shader.stage == stage)
    }
}
