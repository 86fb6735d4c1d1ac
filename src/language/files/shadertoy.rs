//! Makes a whole shader of a Shadertoy tab, adding only what it uses and does not declare.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::branches::Branches;
use super::scan::{directive, first_word, past_comment, tokens, version_lines, without_comments};
use super::supply;
use crate::diagnostic::wording::source::MAIN_IMAGE_SIGNATURE;
use crate::diagnostic::{Diagnostic, fill};
use crate::language::{Source, Stage, glsl};

/// What a tab draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Image,
    Buffer,
    Cube,
}

impl Role {
    /// A buffer's text is like an image's, so only its project can tell.
    pub(super) fn of(text: &str) -> Self {
        let has = |role: Self| glsl::mentions(text, role.entry());
        if text.contains(Self::Cube.entry()) && has(Self::Cube) && !has(Self::Image) {
            Self::Cube
        } else {
            Self::Image
        }
    }

    pub(super) fn entry(self) -> &'static str {
        if self == Self::Cube { "mainCubemap" } else { "mainImage" }
    }
}

/// Which face the cube map tab is drawing, in GL's order.
pub const FACE_UNIFORM: &str = "glessons_face";

/// The ray through a pixel of each face, from table 3.21 of OpenGL ES 3.0.
const CUBE_RAY: &str = "vec2 at = gl_FragCoord.xy / glessons_resolution * 2.0 - 1.0;
    vec3 rays[6] = vec3[](vec3(1.0, -at.y, -at.x), vec3(-1.0, -at.y, at.x), vec3(at.x, 1.0, at.y),
        vec3(at.x, -1.0, -at.y), vec3(at.x, -at.y, 1.0), vec3(-at.x, -at.y, -1.0));";

/// Each input's type, name and array size.
const INPUTS: &[(&str, &str, &str)] = &[
    ("vec3", "iResolution", ""),
    ("float", "iTime", ""),
    ("float", "iGlobalTime", ""),
    ("float", "iTimeDelta", ""),
    ("float", "iFrameRate", ""),
    ("int", "iFrame", ""),
    ("vec4", "iMouse", ""),
    ("vec4", "iDate", ""),
    ("float", "iSampleRate", ""),
    ("float", "iChannelTime", "[4]"),
    ("vec3", "iChannelResolution", "[4]"),
    ("sampler2D", "iChannel0", ""),
    ("sampler2D", "iChannel1", ""),
    ("sampler2D", "iChannel2", ""),
    ("sampler2D", "iChannel3", ""),
];

/// Words that a tab from Shadertoy's WebGL1 days may use, with what they have become.
const RENAMED: &[(&str, &str)] = &[
    ("texture2D", "texture"),
    ("textureCube", "texture"),
    ("texture2DLodEXT", "textureLod"),
    ("textureCubeLodEXT", "textureLod"),
];

/// What a file says for itself.
#[derive(Default)]
pub struct Survey<'a> {
    used: FxHashSet<&'a str>,
    /// Macros, functions and globals.
    declared: FxHashSet<&'a str>,
    macros: FxHashSet<&'a str>,
    version: Option<&'a str>,
    output: Option<&'a str>,
    /// The lines up to the last `#extension`, which no declaration may precede.
    extension_lines: usize,
    /// Brackets left open at the end.
    open: i32,
}

impl<'a> Survey<'a> {
    pub fn of(code: &'a str) -> Self {
        let mut survey = Self::default();
        let mut branches = Branches::default();
        let (mut statement, mut continued, mut in_extension) = (Vec::new(), false, false);
        for (line, number) in code.split('\n').zip(1..) {
            let found = directive(line);
            let (name, rest) = found.unwrap_or_default();
            branches.follow(name, rest);
            in_extension |= name == "extension";
            if in_extension && branches.depth() == 0 {
                (survey.extension_lines, in_extension) = (number, false);
            }
            let is_code = found.is_none() && !continued;
            continued = !is_code && line.ends_with('\\');
            if branches.is_dead() {
                continue;
            }
            survey.used.extend(tokens(line));
            match name {
                "define" => {
                    survey.declared.insert(first_word(rest).0);
                    survey.macros.insert(first_word(rest).0);
                }
                "version" => survey.version = Some(first_word(rest).0),
                _ if is_code => tokens(line).for_each(|token| survey.follow(token, &mut statement)),
                _ => {}
            }
        }
        survey
    }

    /// `statement` gathers the tokens outside all brackets.
    fn follow(&mut self, token: &'a str, statement: &mut Vec<&'a str>) {
        self.open -= i32::from(matches!(token, ")" | "}" | "]"));
        if self.open == 0 {
            let follows_type =
                statement.last().is_some_and(|last| *last == "," || first_word(last).1.is_empty());
            if follows_type {
                self.declared.insert(token);
            }
            if statement.ends_with(&["vec4"]) && statement.iter().rev().take(3).any(|word| *word == "out") {
                self.output.get_or_insert(token);
            }
            if matches!(token, ";" | "}") { statement.clear() } else { statement.push(token) }
        }
        self.open += i32::from(matches!(token, "(" | "{" | "["));
    }

    pub fn defines(&self, name: &str) -> bool {
        self.macros.contains(name)
    }

    /// After how many lines a declaration may stand, given those up to the end of `#version`.
    pub fn declarations_line(&self, text: &str, top: usize) -> usize {
        top.max(past_comment(text, self.extension_lines))
    }

    pub fn lacks(&self, name: &str) -> bool {
        self.used.contains(name) && !self.declared.contains(name)
    }

    /// The likelier dialect.
    fn is_300(&self) -> bool {
        let only_100 = self.used.contains("varying")
            || self.used.contains("GL_OES_standard_derivatives")
            || self.used.contains("gl_FragColor") && !self.lacks("texture");
        self.version.map_or(!only_100, |version| version != "100")
    }
}

pub fn complete(source: Source, role: Role, errors: &mut Vec<Diagnostic>) -> Source {
    let entry = role.entry();
    if !source.text().contains(entry) {
        return source;
    }
    let code = without_comments(source.text());
    let survey = Survey::of(&code);
    let is_whole = survey.declared.contains("main") && !INPUTS.iter().any(|(_, name, _)| survey.lacks(name));
    if is_whole || !survey.used.contains(entry) {
        return source;
    }
    let (likelier, analysis) = best_in_dialect(&source, &survey, role, survey.is_300());
    if analysis.accepted() {
        return likelier;
    }
    let other = survey.version.is_none().then(|| best_in_dialect(&source, &survey, role, !survey.is_300()));
    if let Some((other, _)) = other.filter(|(_, analysis)| analysis.accepted()) {
        return other;
    }
    errors.extend(wrong_signature(&likelier, &analysis));
    likelier
}

/// A tab does not say which channels are cube maps, so a channel is made one where that leaves fewer errors.
fn best_in_dialect(source: &Source, survey: &Survey, role: Role, is_300: bool) -> (Source, glsl::Analysis) {
    let attempt = |cubes: &[&str]| {
        let whole = in_dialect(source, survey, role, is_300, cubes);
        let analysis = glsl::analyze(&whole, Stage::Fragment, glsl::dialect_of(whole.text()));
        (whole, analysis)
    };
    let errors = |(_, analysis): &(Source, glsl::Analysis)| {
        analysis.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count()
    };
    let (mut best, mut cubes) = (attempt(&[]), Vec::new());
    for (_, channel, _) in INPUTS.iter().filter(|(kind, name, _)| *kind == "sampler2D" && survey.lacks(name))
    {
        if errors(&best) == 0 {
            break;
        }
        let with_cube = attempt(&[&cubes[..], &[*channel]].concat());
        if errors(&with_cube) < errors(&best) {
            best = with_cube;
            cubes.push(*channel);
        }
    }
    best
}

/// When the only fault is in our own call of `mainImage`, the user's definition is to blame.
fn wrong_signature(whole: &Source, analysis: &glsl::Analysis) -> Option<Diagnostic> {
    let function = analysis.tree.functions.iter().find(|function| &*function.name == "mainImage")?;
    let place = whole.place(function.span.range())?;
    let mut errors = analysis.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    errors.all(|error| error.place.is_none()).then(|| fill!(MAIN_IMAGE_SIGNATURE).at(place))
}

fn in_dialect(source: &Source, survey: &Survey, role: Role, is_300: bool, cubes: &[&str]) -> Source {
    let mut prelude = String::from("precision highp float;\nprecision highp int;\n");
    for (kind, name, size) in INPUTS.iter().filter(|(_, name, _)| survey.lacks(name)) {
        let kind = if cubes.contains(name) { "samplerCube" } else { kind };
        let _ = writeln!(prelude, "uniform {kind} {name}{size};");
    }
    let output = if is_300 { survey.output.unwrap_or("glessons_color") } else { "gl_FragColor" };
    if is_300 && survey.output.is_none() {
        let _ = writeln!(prelude, "out vec4 {output};");
    }
    let call = match role {
        // Shadertoy shows the image tab opaque, whatever alpha it writes.
        Role::Image => format!("mainImage({output}, gl_FragCoord.xy);\n    {output}.a = 1.0;"),
        Role::Buffer => format!("mainImage({output}, gl_FragCoord.xy);"),
        Role::Cube => {
            let _ = writeln!(prelude, "uniform int {FACE_UNIFORM};\nuniform vec2 glessons_resolution;");
            format!(
                "{CUBE_RAY}\n    mainCubemap({output}, gl_FragCoord.xy, vec3(0.0), normalize(rays[{FACE_UNIFORM}]));"
            )
        }
    };
    let mut main = format!("void main() {{\n    {output} = vec4(0.0);\n    {call}\n}}");
    if survey.declared.contains("main") {
        main.clear();
    } else if survey.open != 0 && survey.output.is_none() && role != Role::Cube {
        // A bracket is missing. With our lines out of the way, the error falls on the user's own.
        prelude += "void mainImage(out vec4 color, in vec2 position);\n";
        prelude += &std::mem::take(&mut main);
    }
    let top = version_lines(source.text());
    let declarations = survey.declarations_line(source.text(), top);
    supply(
        source,
        &[(top, &directives(survey, is_300, output)), (declarations, &prelude), (usize::MAX, &main)],
    )
}

fn directives(survey: &Survey, is_300: bool, output: &str) -> String {
    let mut lines = String::new();
    if is_300 && survey.version.is_none() {
        lines += "#version 300 es\n";
        let renamed = RENAMED.iter().copied().chain([("gl_FragColor", output)]);
        for (old, new) in renamed.filter(|(old, _)| survey.lacks(old)) {
            let _ = writeln!(lines, "#define {old} {new}");
        }
    }
    if !is_300 && ["dFdx", "dFdy", "fwidth"].iter().any(|name| survey.lacks(name)) {
        lines += "#extension GL_OES_standard_derivatives : enable\n";
    }
    if survey.lacks("HW_PERFORMANCE") {
        lines += "#define HW_PERFORMANCE 1\n";
    }
    lines
}
