//! What compiling a shader and linking a program produce.

use std::sync::Arc;

use super::uniform::{Scalar, Type};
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
    pub writes_color: bool,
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

/// The inputs that the driver kept, each list in the driver's order.
#[derive(Debug, Default)]
pub struct Interface {
    pub attributes: Vec<ActiveAttribute>,
    pub uniforms: Vec<ActiveUniform>,
    pub blocks: Vec<ActiveBlock>,
}

#[derive(Debug)]
pub struct ActiveAttribute {
    pub name: String,
    pub ty: Type,
    /// A matrix takes one location for each column, from this one on.
    pub location: u32,
}

#[derive(Debug)]
pub struct ActiveUniform {
    /// Without the `[0]` that drivers put after an array's name.
    pub name: String,
    pub ty: Type,
    pub array_length: Option<u32>,
    pub member: Option<BlockMember>,
}

/// Where a uniform lies in its block, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct BlockMember {
    pub block: u32,
    pub offset: i32,
    pub array_stride: i32,
    pub matrix_stride: i32,
}

#[derive(Debug)]
pub struct ActiveBlock {
    pub name: String,
    pub size: usize,
}

impl ActiveUniform {
    /// How many numbers it holds in all.
    pub fn word_count(&self) -> usize {
        self.ty.components() * self.array_length.unwrap_or(1) as usize
    }

    pub fn is_sampler(&self) -> bool {
        matches!(self.ty.scalar, Scalar::Sampler(_))
    }
}

impl Interface {
    /// The attribute that reads this location.
    pub fn attribute_at(&self, location: u32) -> Option<&ActiveAttribute> {
        self.attributes
            .iter()
            .find(|input| (input.location..input.location + u32::from(input.ty.columns)).contains(&location))
    }

    /// The index and array element that a name such as `u_colors[2]` stands for.
    pub fn find_uniform(&self, name: &str) -> Option<(usize, u32)> {
        let subscripted = name.strip_suffix(']').and_then(|name| name.rsplit_once('['));
        let (base, element) = match subscripted {
            Some((base, element)) => (base, Some(element.parse().ok()?)),
            None => (name, None),
        };
        let index = self.uniforms.iter().position(|uniform| uniform.name == base)?;
        let length = self.uniforms[index].array_length.unwrap_or(0);
        element.is_none_or(|element| element < length).then_some((index, element.unwrap_or(0)))
    }
}
