//! The shader files that a scene is given.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::language::{Source, Stage};

/// The shaders of a scene's main program, and those of any other programs it draws with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shaders {
    pub vertex: Arc<Source>,
    pub fragment: Arc<Source>,
    /// The WGSL that the two were translated from.
    pub wgsl: Option<Arc<Source>>,
    /// Further programs, by the middle part of their file names: `1-mosaic.scene.frag` is `scene`.
    pub passes: Vec<(String, Shaders)>,
}

impl Shaders {
    pub fn new(vertex: Source, fragment: Source) -> Self {
        Self { vertex: vertex.into(), fragment: fragment.into(), wgsl: None, passes: Vec::new() }
    }

    pub fn pass(&self, name: &str) -> Result<&Self, String> {
        let pass = self.passes.iter().find(|(known, _)| known == name);
        pass.map(|(_, shaders)| shaders).ok_or_else(|| format!("this step has no `{name}` shaders"))
    }

    /// Every GLSL source, the main program's first.
    pub fn sources(&self) -> impl Iterator<Item = (Stage, &Arc<Source>)> {
        let programs = [self].into_iter().chain(self.passes.iter().map(|(_, shaders)| shaders));
        programs.flat_map(|shaders| [(Stage::Vertex, &shaders.vertex), (Stage::Fragment, &shaders.fragment)])
    }
}
