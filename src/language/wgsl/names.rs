//! Gives naga's GLSL the WGSL author's names, and WGSL's top-left origin and depths.

use std::collections::BTreeMap;

use naga::{AddressSpace, Binding, Handle, Module, ShaderStage, Type, TypeInner};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{HEIGHT_UNIFORM, Written, missing};
use crate::language::files::scan::pieces;
use crate::language::glsl;

#[derive(Default)]
pub struct Names {
    /// The GLSL block for each WGSL uniform variable.
    pub blocks: BTreeMap<String, String>,
    /// What each of naga's names becomes.
    renamed: FxHashMap<String, String>,
    /// The name given for each wish, so that both stages get the same.
    granted: FxHashMap<String, String>,
    taken: FxHashSet<String>,
}

impl Names {
    pub fn choose(stages: &[&Written]) -> Self {
        let mut names = Self::default();
        for stage in stages {
            // naga keeps the author's global names free. Only a struct's field may share one, harmlessly.
            let globals =
                stage.module.global_variables.iter().filter(|(_, variable)| variable.binding.is_some());
            let free: FxHashSet<&str> =
                globals.filter_map(|(_, variable)| variable.name.as_deref()).collect();
            let is_free =
                |word: &str| free.contains(word) && !word.ends_with(|last: char| last.is_ascii_digit());
            let words: FxHashSet<&str> = pieces(&stage.text).collect();
            names.taken.extend(words.into_iter().filter(|word| !is_free(word)).map(str::to_owned));
        }
        names.taken.insert(HEIGHT_UNIFORM.to_owned());
        for stage in stages {
            names.name_resources(stage);
            names.name_inputs(&stage.module);
        }
        names
    }

    pub fn apply(&self, stage: &Written) -> String {
        let from_top = format!("vec4(gl_FragCoord.x, {HEIGHT_UNIFORM} - gl_FragCoord.y, gl_FragCoord.zw)");
        let text: String = pieces(&stage.text)
            .map(|piece| match piece {
                "gl_FragCoord" => &from_top,
                "dFdy" => "-dFdy",
                _ => self.renamed.get(piece).map_or(piece, String::as_str),
            })
            .collect();
        // ES 3.0 cannot start a draw at any instance but the first.
        let text = text.replacen(
            "uniform uint naga_vs_first_instance;",
            "const uint naga_vs_first_instance = 0u;",
            1,
        );
        // WebGPU's depths run from 0 and GL's from -1. Left unflipped, pictures come out upright.
        let text = text.replace(
            "gl_Position.yz = vec2(-gl_Position.y, gl_Position.z * 2.0 - gl_Position.w);",
            "gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;",
        );
        let mut added = missing::definitions(&text);
        if text.contains(&from_top) {
            added += &format!("\nuniform float {HEIGHT_UNIFORM};\n");
        }
        let last_precision = "precision highp int;\n";
        text.replacen(last_precision, &format!("{last_precision}{added}"), 1)
    }

    fn name_resources(&mut self, stage: &Written) {
        let suffix = if stage.module.entry_points[0].stage == ShaderStage::Vertex { "vs" } else { "fs" };
        for (handle, variable) in stage.module.global_variables.iter() {
            let (Some(own), Some(binding)) = (&variable.name, &variable.binding) else { continue };
            let generated = format!("_group_{}_binding_{}_{suffix}", binding.group, binding.binding);
            if variable.space != AddressSpace::Uniform {
                self.rename(generated, own);
            } else if let Some(block) = stage.reflection.uniforms.get(&handle) {
                let block = self.rename(block.clone(), own);
                self.rename(generated, &format!("u_{}", block.trim_start_matches('_')));
                self.blocks.insert(own.clone(), block);
            }
        }
    }

    fn name_inputs(&mut self, module: &Module) {
        let entry = &module.entry_points[0];
        let (link, prefix) = if entry.stage == ShaderStage::Vertex { ("p2vs", "a") } else { ("vs2fs", "v") };
        for argument in &entry.function.arguments {
            for (name, location) in located(module, &argument.name, argument.ty, &argument.binding) {
                let wish = format!("{prefix}_{}", name.trim_start_matches('_'));
                let wish = if self.granted.contains_key(&wish) { format!("{wish}{location}") } else { wish };
                self.rename(format!("_{link}_location{location}"), &wish);
            }
        }
    }

    /// A wish that GLSL reserves, or that is in use, gets a number.
    fn rename(&mut self, generated: String, wish: &str) -> String {
        let name = self.granted.entry(wish.to_owned()).or_insert_with(|| {
            let spellable = wish.is_ascii()
                && !wish.contains("__")
                && !["gl_", "webgl_", "_webgl_"].iter().any(|prefix| wish.starts_with(prefix));
            let stem = if spellable { wish } else { "unnamed" };
            let mut name = stem.to_owned();
            for number in 1.. {
                if !glsl::is_taken(&name) && self.taken.insert(name.clone()) {
                    break;
                }
                name = format!("{stem}{number}");
            }
            name
        });
        self.renamed.insert(generated, name.clone());
        name.clone()
    }
}

/// The name and location of an argument, or of each of its fields.
fn located<'a>(
    module: &'a Module,
    name: &'a Option<String>,
    ty: Handle<Type>,
    binding: &Option<Binding>,
) -> Vec<(&'a str, u32)> {
    match (&module.types[ty].inner, name, binding) {
        (TypeInner::Struct { members, .. }, ..) => members
            .iter()
            .flat_map(|member| located(module, &member.name, member.ty, &member.binding))
            .collect(),
        (_, Some(name), Some(Binding::Location { location, .. })) => vec![(name, *location)],
        _ => Vec::new(),
    }
}
