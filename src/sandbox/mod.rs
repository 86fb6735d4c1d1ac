//! A user's own shader as a scene, with the inputs that the shader sites and viewers supply.

mod blocks;
mod conventions;
mod geometry;
mod images;
mod keyboard;
mod port;
mod program;
mod project;
mod scene;
mod targets;
mod tool;
mod vertex;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use images::TextureFile;

use crate::diagnostic::{Diagnostic, Error, Text};
use crate::gl::Api;
use crate::language::files::tool::Tool;
use crate::language::files::{self, Like, Reading, Unsaved};
use crate::language::glsl::{self, Analysis};
use crate::language::{Dialect, Source, Stage, wgsl};
use crate::picture::Picture;
use crate::runner::Plan;
use crate::scene::Shaders;
use images::Images;
use project::{Origin, Wire};
use scene::Sandbox;
use targets::{Extent, Holds};
use tool::Files;
use vertex::Axes;

const WGSL_IN_WEBGL1: Text = Text::new(
    "WGSL is translated to GLSL ES 3.00 only; leave out `--api webgl1`",
    "WGSL 只能翻译成 GLSL ES 3.00；请去掉 `--api webgl1`",
);

/// What to draw.
pub struct Request<'a> {
    /// A fragment shader, a WGSL file, or a Shadertoy project's JSON or image tab.
    pub main: &'a Path,
    pub vertex: Option<&'a Path>,
    /// `None` is the file's own dialect, or GLES3 where its buffers or images need that.
    pub api: Option<Api>,
    pub textures: &'a [TextureFile],
    pub unsaved: &'a Unsaved,
    pub reading: &'a Reading,
}

/// What the scene needs besides its shaders.
#[derive(Default)]
struct Inputs {
    images: Images,
    /// Present for WGSL, which also counts everything from the top left.
    wgsl_blocks: Option<Vec<wgsl::Block>>,
    /// Uniforms, by the names that they had before conversion.
    renamed: Vec<String>,
    like: Option<Like>,
    has_vertex_shader: bool,
    /// What each pass draws into.
    targets: Vec<(Holds, Extent)>,
    /// A project's channels. Any other sampler is told by its name.
    wires: Vec<Wire>,
}

impl Inputs {
    fn tool(&self) -> &'static Tool {
        Tool::of(self.like)
    }

    /// The x and y of its positions at the bottom left and the top right. Our own vertex shader takes clip space.
    fn quad(&self) -> [[f32; 2]; 2] {
        Tool::of(self.like.filter(|_| self.has_vertex_shader)).quad
    }

    fn image(&self, sampler: &str) -> Option<&Picture> {
        self.images.iter().find(|(name, _)| name == sampler).map(|(_, picture)| &**picture)
    }

    fn wire(&self, program: usize, sampler: &str) -> Option<&Wire> {
        self.wires.iter().find(|wire| wire.program == program && wire.sampler == sampler)
    }
}

/// Reads the files as they are now.
pub fn plan(request: &Request) -> Result<Plan, Error> {
    let project = request
        .vertex
        .is_none()
        .then(|| files::project::load(request.main, request.unsaved, request.reading));
    let mut plan = match project.transpose()?.flatten() {
        Some(project) => project::plan(project, request.api, request.textures)?,
        None => plan_files(request)?,
    };
    plan.files.extend(request.textures.iter().map(|(_, path)| path.clone()));
    Ok(plan)
}

fn plan_files(request: &Request) -> Result<Plan, Error> {
    let mut reading = request.reading.clone();
    let mut main = files::load_with(request.main, request.unsaved, &reading)?;
    if files::is_wgsl(request.main) {
        reading.like = None;
    } else if reading.like.is_none() {
        reading.like = Like::of(main.source.text(), &main.files);
        if reading.like.is_some() {
            main = files::load_with(request.main, request.unsaved, &reading)?;
        }
    }
    let vertex = request.vertex.map(|path| files::load_with(path, request.unsaved, &reading)).transpose()?;
    let loaded = || std::iter::once(&main).chain(&vertex);
    let watched: Vec<PathBuf> = loaded().flat_map(|loaded| loaded.files.clone()).collect();
    let errors: Vec<Diagnostic> = loaded().flat_map(|loaded| loaded.errors.clone()).collect();
    if !errors.is_empty() {
        return Ok(Plan { files: watched, ..refused(errors, request.api) });
    }
    let inputs = Inputs { like: reading.like, ..Inputs::default() };
    let mut files =
        Files { fragment: main.source, vertex: vertex.map(|vertex| vertex.source), api: request.api };
    let p5 = files.vertex.as_ref().filter(|_| reading.like.is_none()).and_then(tool::expects_p5);
    let unrun = targets::not_run(&files.fragment);
    let moved = files.lift(inputs.tool());
    let mut plan = plan_given(files, request.textures, inputs)?;
    plan.findings.extend(unrun.into_iter().chain(moved).chain(p5));
    Ok(Plan { files: watched, ..plan })
}

/// [`plan`] for shaders that have been loaded, in their own dialect, with images that are in no file.
pub fn plan_with_images(main: Source, vertex: Option<Source>, images: Images) -> Result<Plan, Error> {
    plan_given(Files { fragment: main, vertex, api: None }, &[], Inputs { images, ..Inputs::default() })
}

fn plan_given(
    Files { fragment: main, vertex, api }: Files,
    textures: &[TextureFile],
    mut inputs: Inputs,
) -> Result<Plan, Error> {
    let mut findings = Vec::new();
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
    inputs.has_vertex_shader = vertex.is_some();
    let from_top = is_wgsl || inputs.tool().images_from_top;
    let mut analyses = Vec::new();
    let mut program = |fragment: Source| {
        let (fragment, analysis) = analyzed(fragment.into(), Stage::Fragment);
        let vertex = vertex.clone().unwrap_or_else(|| {
            vertex::default(&fragment, &analysis, Axes { from_top, is_wgsl }, &mut findings).into()
        });
        analyses.push((fragment.clone(), analysis));
        Shaders { vertex, fragment, wgsl: None, passes: Vec::new() }
    };
    let (fragment, passes) = targets::passes(&fragment);
    inputs.targets =
        passes.iter().map(|(name, pass)| (Holds::pass(name), Extent::of_pass(name, pass))).collect();
    let main = program(fragment);
    let passes: Vec<_> = passes.into_iter().map(|(name, source)| (name, program(source))).collect();
    analyses.extend(vertex.map(|vertex| analyzed(vertex, Stage::Vertex)));
    inputs.images =
        images::assign(&analyses, textures, std::mem::take(&mut inputs.images), &passes, &mut findings)?;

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
    let wired = inputs
        .wires
        .iter()
        .filter_map(|wire| if let Origin::Picture(it) = &wire.from { Some(it) } else { None });
    let images = inputs.images.iter().map(|(_, picture)| picture).chain(wired).cloned().collect();
    let start = Arc::new(move |gl: &_, shaders: &_, frame: &_| {
        Ok(Box::new(Sandbox::new(gl, shaders, frame, &inputs)?) as _)
    });
    Plan { settings, images, ..Plan::new(start, shaders, api) }
}
