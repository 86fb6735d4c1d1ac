//! One call as it was recorded: what was asked, where, and what came of it.

use std::sync::Arc;

use super::js::Passed;
use super::{Command, Compiled, Linked, Site, Value};
use crate::diagnostic::{Diagnostic, Place};

/// One call, where it was made, and what came of it.
#[derive(Clone, Debug)]
pub struct Call {
    pub command: Command,
    pub site: Site,
    pub outcome: Outcome,
    /// What a script wrote, where the command does not tell it.
    pub passed: Option<Arc<Passed>>,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Done,
    /// WebGL forbids the call, or `Gl` cannot make it, so it changed nothing.
    Refused(Box<Diagnostic>),
    /// A script's draw went past the end of a buffer, and read zeros there as it does in Chromium.
    Overran(Box<Diagnostic>),
    Compiled(Arc<Compiled>),
    Linked(Arc<Linked>),
    Answered(Box<Value>),
}

impl Call {
    #[inline]
    pub fn new(command: Command, site: Site) -> Self {
        Self { command, site, outcome: Outcome::Done, passed: None }
    }

    /// The name that the program used, such as `drawArraysInstancedANGLE`.
    pub fn name(&self) -> &'static str {
        self.passed.as_ref().map_or_else(|| self.command.name(), |passed| passed.name)
    }

    #[inline]
    pub fn refusal(&self) -> Option<&Diagnostic> {
        match &self.outcome {
            Outcome::Refused(diagnostic) => Some(diagnostic),
            _ => None,
        }
    }

    /// What is wrong with the call, whether or not it was carried out.
    #[inline]
    pub fn fault(&self) -> Option<&Diagnostic> {
        match &self.outcome {
            Outcome::Refused(diagnostic) | Outcome::Overran(diagnostic) => Some(diagnostic),
            _ => None,
        }
    }

    pub fn failed_to_build(&self) -> bool {
        match &self.outcome {
            Outcome::Compiled(shader) => !shader.succeeded,
            Outcome::Linked(program) => !program.succeeded,
            Outcome::Done | Outcome::Refused(_) | Outcome::Overran(_) | Outcome::Answered(_) => false,
        }
    }

    /// What the call gave back to the program.
    pub fn result(&self) -> Option<Value> {
        match &self.outcome {
            Outcome::Answered(value) => Some((**value).clone()),
            Outcome::Done => self.command.created().map(Value::Object),
            _ => None,
        }
    }

    pub fn place(&self) -> Place {
        self.site.place()
    }
}
