//! A user's own shader as a scene, with the inputs that the shader sites and viewers supply.

mod blocks;
mod conventions;
mod geometry;
mod images;
mod port;
mod program;
mod scene;
mod targets;
mod vertex;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use images::TextureFile;

use crate::diagnostic::{Diagnostic, Error, Text};
use crate::gl::Api;
use crate::language::files::{self, Unsaved};
use crate::language::glsl::{self, Analysis};
use crate::language::{Dialect, Source, Stage, wgsl};
use crate::runner::Plan;
use crate::scene::Shaders;
use images::Images;
use scene::Sandbox;

const WGSL_IN_WEBGL1: Text = Text::new(
    "WGSL is translated to GLSL ES 3.00 only; leave out `--api webgl1`",
    "WGSL 只能翻译成 GLSL ES 3.00；请去掉 `--api webgl1`",
);

/// What to draw.
pub struct Request<'a> {
    /// A fragment shader or a WGSL file.
    pub main: &'a Path,
    pub vertex: Option<&'a Path>,
    /// `None` is the file's own dialect, or GLES3 where its buffers or images need that.
    pub api: Option<Api>,
    pub textures: &'a [TextureFile],
    pub unsaved: &'a Unsaved,
}

/// What the scene needs besides its shaders.
#[derive(Default)]
struct Inputs {
    images: Images,
    /// Present for WGSL, which also counts everything from the top left.
    wgsl_blocks: Option<Vec<wgsl::Block>>,
    /// Uniforms, by the names that they had before conversion.
    renamed: Vec<String>,
}

/// Reads the files as they are now.
pub fn plan(request: &Request) -> Result<Plan, Error> {
    let load = |path| files::load_with(path, None, request.unsaved);
    let (main, vertex) = (load(request.main)?, request.vertex.map(load).transpose()?);
    let loaded = || std::iter::once(&main).chain(&vertex);
    let mut watched: Vec<PathBuf> = loaded().flat_map(|loaded| loaded.files.clone()).collect();
    watched.extend(request.textures.iter().map(|(_, path)| path.clone()));
    let errors: Vec<Diagnostic> = loaded().flat_map(|loaded| loaded.errors.clone()).collect();

    let mut plan = match errors.is_empty() {
        true => plan_sources(main.source, vertex.map(|vertex| vertex.source), request.api, request.textures)?,
        false => refused(errors, request.api),
    };
    plan.files = watched;
    Ok(plan)
}

/// [`plan`] for shaders that have been loaded.
pub fn plan_sources(
    main: Source,
    vertex: Option<Source>,
    api: Option<Api>,
    textures: &[TextureFile],
) -> Result<Plan, Error> {
    plan_given(main, vertex, api, textures, Images::new())
}

/// [`plan_sources`] in the shaders' own dialect, with images that are in no file.
pub fn plan_with_images(main: Source, vertex: Option<Source>, images: Images) -> Result<Plan, Error> {
    plan_given(main, vertex, None, &[], images)
}

fn plan_given(
    main: Source,
    vertex: Option<Source>,
    api: Option<Api>,
    textures: &[TextureFile],
    images: Images,
) -> Result<Plan, Error> {
    let (mut inputs, mut findings) = (Inputs::default(), Vec::new());
    let (vertex, fragment, wgsl) = if files::is_wgsl(Path::new(main.path())) {
        if api == Some(Api::WebGl1) {
            return Err(Error(WGSL_IN_WEBGL1));
        }
        let translation = match wgsl::translate(&main) {
            Ok(translation) => translation,
            Err(error) => return Ok(refused(vec![*error], api)),
        };
        inputs.wgsl_blocks = Some(translation.blocks);
        (translation.vertex, translation.fragment, Some(Arc::new(main)))
    } else {
        (vertex, main, None)
    };
    let is_wgsl = wgsl.is_some();
    let own_api = if glsl::dialect_of(fragment.text()) == Dialect::Es300 { Api::Gles3 } else { Api::WebGl1 };

    let vertex = vertex.map(Arc::new);
    let mut analyses = Vec::new();
    let mut program = |fragment: Source| {
        let (fragment, analysis) = analyzed(fragment.into(), Stage::Fragment);
        let vertex = vertex
            .clone()
            .unwrap_or_else(|| vertex::default(&fragment, &analysis, is_wgsl, &mut findings).into());
        analyses.push((fragment.clone(), analysis));
        Shaders { vertex, fragment, wgsl: None, passes: Vec::new() }
    };
    let passes = targets::buffer_passes(&fragment);
    let main = program(fragment);
    let passes = passes.into_iter().map(|(name, source)| (name, program(source))).collect();
    analyses.extend(vertex.map(|vertex| analyzed(vertex, Stage::Vertex)));
    inputs.images = images::assign(&analyses, textures, images, &mut findings)?;

    let mut shaders = Shaders { wgsl, passes, ..main };
    let needs_es3 = analyses.iter().all(|(_, analysis)| analysis.accepted())
        && (!shaders.passes.is_empty()
            || inputs.images.iter().any(|(_, image)| !images::suits_webgl1(image)));
    // WebGL2 takes a 1.00 shader as it stands, unless that asks for one of WebGL1's extensions.
    let has_extension = analyses.iter().any(|(_, analysis)| !analysis.extensions.is_empty());
    let (converts, api) =
        (api.is_some() || has_extension, api.unwrap_or(if needs_es3 { Api::Gles3 } else { own_api }));
    if api != own_api && converts {
        port::convert(&mut shaders, api.dialect(), &mut findings);
        inputs.renamed = port::renamed(&analyses, &shaders);
        let moved = inputs.images.iter_mut().filter(|(name, _)| inputs.renamed.contains(name));
        moved.for_each(|(name, _)| *name = port::new_name(name));
    }
    let shaders = (!findings.iter().any(Diagnostic::is_error)).then_some(shaders);
    Ok(Plan { findings, ..plan_scene(inputs, shaders, api) })
}

fn analyzed(source: Arc<Source>, stage: Stage) -> (Arc<Source>, Analysis) {
    let analysis = glsl::analyze(&source, stage, glsl::dialect_of(source.text()));
    (source, analysis)
}

fn refused(findings: Vec<Diagnostic>, api: Option<Api>) -> Plan {
    Plan { findings, ..plan_scene(Inputs::default(), None, api.unwrap_or(Api::Gles3)) }
}

fn plan_scene(inputs: Inputs, shaders: Option<Shaders>, api: Api) -> Plan {
    let blocks = inputs.wgsl_blocks.iter().flatten();
    let members = blocks.flat_map(|block| &block.members).map(|member| member.name.clone());
    let settings = members.chain(inputs.renamed.clone()).chain([geometry::VERTICES.to_owned()]).collect();
    let images = inputs.images.iter().map(|(_, picture)| picture.clone()).collect();
    let start = Arc::new(move |gl: &_, shaders: &_, frame: &_| {
        Ok(Box::new(Sandbox::new(gl, shaders, frame, &inputs)?) as _)
    });
    Plan { settings, images, ..Plan::new(start, shaders, api) }
}
