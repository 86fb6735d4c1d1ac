//! WGSL, checked by naga and translated to GLSL ES 3.00.

mod errors;
mod layout;
mod limits;
mod missing;
mod names;
#[cfg(test)]
mod tests;

use naga::back::glsl;
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};

use super::{Source, Stage};
use crate::diagnostic::wording::source::{WGSL_NO_FRAGMENT, WGSL_UNTRANSLATABLE};
use crate::diagnostic::{Diagnostic, fill};

pub use layout::{Block, Member, Scalar};

use super::HEIGHT_UNIFORM;

/// A WGSL file's first vertex and fragment entry points as GLSL ES 3.00, under its author's names.
///
/// In both stages `var<uniform> gradient` is the block `gradient`, whose one member is `u_gradient`.
/// A texture keeps its name. The vertex input `position` is `a_position`, at its own location.
#[derive(Clone, Debug)]
pub struct Translation {
    pub vertex: Option<Source>,
    pub fragment: Source,
    /// The uniform blocks that either stage reads.
    pub blocks: Vec<Block>,
    pub warnings: Vec<Diagnostic>,
}

/// What is wrong with the file as WGSL, whether or not ES 3.0 could run it.
pub fn check(source: &Source) -> Vec<Diagnostic> {
    limits::guarded(source, || validated(source).map(drop)).err().into_iter().map(|error| *error).collect()
}

pub fn translate(source: &Source) -> Result<Translation, Box<Diagnostic>> {
    limits::guarded(source, || {
        let (module, info) = validated(source)?;
        let fragment = write(source, &module, &info, ShaderStage::Fragment)?;
        let fragment = fragment.ok_or_else(|| fill!(WGSL_NO_FRAGMENT).at(source.line_place(1)))?;
        let vertex = write(source, &module, &info, ShaderStage::Vertex)?;
        let stages: Vec<&Written> = vertex.iter().chain([&fragment]).collect();
        let names = names::Names::choose(&stages);
        let (mut blocks, mut warnings) = (Vec::new(), Vec::new());
        for (variable, name) in &names.blocks {
            blocks.push(layout::block(source, &module, variable, name, &mut warnings)?);
        }
        let glsl = |written: &Written, stage, extension| {
            let glsl = Source::new(format!("{}.{extension}", source.path()), &names.apply(written));
            errors::in_translation(source, &written.module.entry_points[0].name, &glsl, stage)
                .map_or(Ok(glsl), Err)
        };
        Ok(Translation {
            vertex: vertex.as_ref().map(|vertex| glsl(vertex, Stage::Vertex, "vert")).transpose()?,
            fragment: glsl(&fragment, Stage::Fragment, "frag")?,
            blocks,
            warnings,
        })
    })
}

fn validated(source: &Source) -> Result<(Module, ModuleInfo), Box<Diagnostic>> {
    let module =
        naga::front::wgsl::parse_str(source.text()).map_err(|error| errors::parsing(source, &error))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module);
    Ok((module, info.map_err(|error| errors::validation(source, &error))?))
}

/// One stage as naga writes it.
struct Written {
    /// With its overrides resolved, and this stage's entry point alone.
    module: Module,
    text: String,
    reflection: glsl::ReflectionInfo,
}

fn write(
    source: &Source,
    module: &Module,
    info: &ModuleInfo,
    stage: ShaderStage,
) -> Result<Option<Written>, Box<Diagnostic>> {
    let Some(entry) = module.entry_points.iter().find(|entry| entry.stage == stage) else { return Ok(None) };
    let refused = |cause: &dyn std::fmt::Display| {
        fill!(WGSL_UNTRANSLATABLE, name = entry.name, cause = cause)
            .at(errors::function_place(source, &entry.name))
    };
    let only = Some((stage, entry.name.as_str()));
    let (module, info) =
        naga::back::pipeline_constants::process_overrides(module, info, only, &Default::default())
            .map_err(|error| refused(&error))?;
    let options = glsl::Options {
        version: glsl::Version::new_gles(300),
        writer_flags: glsl::WriterFlags::ADJUST_COORDINATE_SPACE,
        ..Default::default()
    };
    let pipeline =
        glsl::PipelineOptions { shader_stage: stage, entry_point: entry.name.clone(), multiview: None };
    let mut text = String::new();
    let reflection = glsl::Writer::new(&mut text, &module, &info, &options, &pipeline, Default::default())
        .and_then(|mut writer| writer.write())
        .map_err(|error| refused(&error))?;
    let mut module = module.into_owned();
    module.entry_points.retain(|other| other.name == entry.name);
    Ok(Some(Written { module, text, reflection }))
}
