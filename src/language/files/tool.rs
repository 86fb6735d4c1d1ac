//! What other tools supply to a shader, as data.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::scan::{directive, first_word, tokens, without_comments};

/// A tool whose shaders we can read as it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum Like {
    GlslViewer,
    Three,
    P5,
    /// Shows no more of glslViewer than an `#include`, so it may be the user's own, and keeps its alpha.
    #[value(skip)]
    Including,
}

/// How a user's files are to be read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, clap::Args)]
pub struct Reading {
    /// Read a shader file as this tool would
    #[arg(long, ignore_case = true, value_name = "TOOL")]
    pub like: Option<Like>,
    /// Define a macro, as 1 unless a value is given
    #[arg(short = 'D', value_name = "NAME[=V]", value_parser = macro_line)]
    pub macros: Vec<String>,
    /// Look here for an include that is not beside the file that names it
    #[arg(short = 'I', value_name = "DIR")]
    pub folders: Vec<PathBuf>,
}

/// When a tool takes a shader that is not marked as 3.00 for something more than GLSL ES 1.00.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifts {
    Never,
    IfRefused,
    Always,
}

/// A uniform, spelt just so, and its value. A matrix goes column by column.
type Constant = (&'static str, &'static [f64]);

pub struct Tool {
    /// Defined where a shader names them and does not define them.
    pub macros: &'static [(&'static str, &'static str)],
    /// Likewise declared, for a vertex shader and for a fragment shader.
    pub declarations: [&'static [&'static str]; 2],
    pub constants: &'static [&'static [Constant]],
    pub lifts: Lifts,
    /// The x and y of the quad's positions at the picture's bottom left and top right, as its matrices see them.
    pub quad: [[f32; 2]; 2],
    /// Whether an image's first row is at 0, so that it is upside down, and is clamped.
    pub images_from_top: bool,
    /// Whether the picture is blended over black, by its alpha.
    pub blends: bool,
}

/// glslViewer's, when it has no model: 2 units from the origin, at f/16, 1/125 s and ISO 100.
const CAMERA: &[Constant] = &[
    ("u_camera", &[0.0, 0.0, 2.0]),
    ("u_cameraTarget", &[0.0, 0.0, 0.0]),
    ("u_cameraDistance", &[2.0]),
    ("u_cameraNearClip", &[0.01]),
    ("u_cameraFarClip", &[1000.0]),
    ("u_cameraFov", &[45.0]),
    ("u_cameraAperture", &[16.0]),
    ("u_cameraShutterSpeed", &[0.008]),
    ("u_cameraSensitivity", &[100.0]),
    ("u_cameraEv100", &[14.9658]),
    ("u_cameraExposure", &[2.60417e-5]),
    ("u_cameraChange", &[0.0]),
];

const LIGHT: &[Constant] = &[
    ("u_light", &[0.0, 1000.0, 1000.0]),
    ("u_lightColor", &[1.0, 1.0, 1.0]),
    ("u_lightIntensity", &[1.0]),
    ("u_lightFalloff", &[-1.0]),
    ("u_iblLuminance", &[30000.0 * 2.60417e-5]),
    ("u_inverseViewMatrix", &[1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., 2., 1.]),
];

const PLAIN: Tool = Tool {
    macros: &[],
    declarations: [&[], &[]],
    constants: &[CAMERA],
    lifts: Lifts::Never,
    quad: [[-1.0, -1.0], [1.0, 1.0]],
    images_from_top: false,
    blends: false,
};

const PLATFORM: &str = cfg_select! {
    target_os = "macos" => { "PLATFORM_OSX" }
    windows => { "PLATFORM_WIN" }
    _ => { "PLATFORM_LINUX" }
};

const GLSL_VIEWER: Tool = Tool {
    macros: &[("GLSLVIEWER", "352"), (PLATFORM, ""), ("MODEL_VERTEX_TEXCOORD", "v_texcoord")],
    constants: &[CAMERA, LIGHT],
    lifts: Lifts::IfRefused,
    blends: true,
    ..PLAIN
};

/// A `ShaderMaterial` on a `PlaneGeometry(2, 2)`.
const THREE: Tool = Tool {
    declarations: [
        &[
            "uniform mat4 modelMatrix",
            "uniform mat4 modelViewMatrix",
            "uniform mat4 projectionMatrix",
            "uniform mat4 viewMatrix",
            "uniform mat3 normalMatrix",
            "uniform vec3 cameraPosition",
            "uniform bool isOrthographic",
            "attribute vec3 position",
            "attribute vec3 normal",
            "attribute vec2 uv",
        ],
        &["uniform mat4 viewMatrix", "uniform vec3 cameraPosition", "uniform bool isOrthographic"],
    ],
    constants: &[&[("cameraPosition", &[0.0, 0.0, 1.0]), ("isOrthographic", &[1.0])]],
    lifts: Lifts::Always,
    ..PLAIN
};

/// A `rect` over the whole canvas. p5's y runs down.
const P5: Tool = Tool { quad: [[0.0, 1.0], [1.0, 0.0]], images_from_top: true, ..PLAIN };

/// Formats that we do not run, each with words that together mark it.
const FOREIGN: &[(&str, &[&str])] = &[
    ("twigl (geekest)", &["FC", "o", "r"]),
    ("ISF", &["isf_FragNormCoord"]),
    ("ISF", &["RENDERSIZE"]),
    ("Godot", &["shader_type"]),
    ("Unity ShaderLab", &["SubShader"]),
    ("Metal", &["metal_stdlib"]),
    ("HLSL", &["float4", "SV_Target"]),
    ("HLSL", &["float4", "SV_TARGET"]),
    ("Shadertoy Sound", &["mainSound"]),
];

impl Tool {
    pub fn of(like: Option<Like>) -> &'static Self {
        match like {
            None => &PLAIN,
            Some(Like::GlslViewer) => &GLSL_VIEWER,
            Some(Like::Including) => &Tool { blends: false, ..GLSL_VIEWER },
            Some(Like::Three) => &THREE,
            Some(Like::P5) => &P5,
        }
    }

    pub fn constant(&self, uniform: &str) -> Option<&'static [f64]> {
        self.constants.iter().copied().flatten().find(|(name, _)| *name == uniform).map(|(_, value)| *value)
    }
}

impl Like {
    /// Only glslViewer's files show whose they are: by an include, or by testing one of its macros.
    pub fn of(text: &str, files: &[PathBuf]) -> Option<Self> {
        let is_its_macro = |word: &str| {
            matches!(word, "GLSLVIEWER" | "POSTPROCESSING" | "BUFFER_0" | "DOUBLE_BUFFER_0")
                || word.starts_with("PLATFORM_")
        };
        let code = without_comments(text);
        let mut tests = code.split('\n').filter_map(directive).filter(|(name, _)| name.contains("if"));
        let uses_its_library = files.iter().skip(1).any(|file| file.iter().any(|folder| folder == "lygia"));
        let like = if uses_its_library || tests.any(|(_, test)| tokens(test).any(is_its_macro)) {
            Some(Self::GlslViewer)
        } else {
            (files.len() > 1).then_some(Self::Including)
        };
        like.filter(|_| !tokens(&code).any(|word| word == "mainImage"))
    }
}

impl Reading {
    /// The `#define` lines for `-D`, and for those of the tool's macros that the text has a use for.
    pub(super) fn defines(&self, text: &str) -> String {
        let given = self.macros.iter().map(|each| each.split_once('=').unwrap_or((each, "1")));
        let is_wanted = |name: &str| {
            let defines = |(line, rest): (&str, &str)| line == "define" && first_word(rest).0 == name;
            text.contains(name)
                && given.clone().all(|(known, _)| known != name)
                && !without_comments(text).split('\n').filter_map(directive).any(defines)
        };
        let own = Tool::of(self.like).macros.iter().copied().filter(|(name, _)| is_wanted(name));
        own.chain(given.clone()).map(|(name, value)| format!("#define {name} {value}\n")).collect()
    }
}

fn macro_line(text: &str) -> Result<String, &'static str> {
    let (name, rest) = first_word(text);
    let is_sound = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && !name.is_empty()
        && (rest.is_empty() || rest.starts_with(['=', '(']))
        && !rest.contains(['\n', '\r']);
    is_sound.then(|| text.to_owned()).ok_or("write NAME or NAME=VALUE, such as STEPS=64")
}

/// The name of the format, and the word that shows it. Only ISF looks otherwise like a whole shader.
pub(super) fn foreign(text: &str) -> Option<(&'static str, &'static str)> {
    let has = |word: &&str| text.contains(*word) && crate::language::glsl::mentions(text, word);
    let (name, words) = FOREIGN.iter().find(|(_, words)| words.iter().all(has))?;
    (!has(&"mainImage") && (*name == "ISF" || !has(&"main"))).then_some((name, words[0]))
}
