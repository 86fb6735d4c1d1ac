//! What an exercise asks of a script's calls, so that the right picture by the wrong means does not pass.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::diagnostic::wording::practice::*;
use crate::diagnostic::{Diagnostic, Kind, Text, ToText, fill};
use crate::gl::js::JsCall;
use crate::gl::state::Pointer;
use crate::gl::{Api, Call, Draw, Program, Recording, State};
use crate::language::files::scan;
use crate::language::{Dialect, Source, glsl};

const NOT_A_RULE: Text = Text::new(
    "lines above a script's title start with one of {keys}",
    "脚本练习的标题上方，每一行只能以这些词开头：{keys}",
);
const BAD_COUNT: Text = Text::new("a count is written `2`, `2+` or `2-4`", "数量要写成 `2`、`2+` 或 `2-4`");
const BAD_CONTEXT: Text = Text::new("the context is webgl or webgl2", "context 只能是 webgl 或 webgl2");
const BAD_SHADERS: Text = Text::new("`shaders` can only be `given`", "`shaders` 的取值只能是 `given`");
const BAD_CALL: Text = Text::new("WebGL has no call `{name}`", "WebGL 里没有 `{name}` 这个调用");
const AT_LEAST: Text = Text::new("at least {least}", "至少 {least}");
const BETWEEN: Text = Text::new("{least} to {most}", "{least} 到 {most}");

/// One header line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    Count(Measure, Bounds),
    IsWebGl2(bool),
    Dialect(Dialect),
    /// Every draw uses shaders that stand in the starter.
    GivenShaders,
    Calls(Vec<String>),
    Never(Vec<String>),
    /// These are not made again in each frame.
    Once(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Measure {
    Draws,
    Offscreen,
    Buffers,
    Programs,
    Attributes,
    Bytes,
    Stride,
    Vertices,
    Indices,
    Instances,
    Textures,
}

const MEASURES: [(&str, Measure); 11] = [
    ("draws", Measure::Draws),
    ("offscreen", Measure::Offscreen),
    ("buffers", Measure::Buffers),
    ("programs", Measure::Programs),
    ("attributes", Measure::Attributes),
    ("bytes", Measure::Bytes),
    ("stride", Measure::Stride),
    ("vertices", Measure::Vertices),
    ("indices", Measure::Indices),
    ("instances", Measure::Instances),
    ("textures", Measure::Textures),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    least: u32,
    most: u32,
}

impl Bounds {
    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse().ok();
        let (least, most) = match (text.strip_suffix('+'), text.split_once('-')) {
            (Some(least), _) => (number(least)?, u32::MAX),
            (None, Some((least, most))) => (number(least)?, number(most)?),
            (None, None) => (number(text)?, number(text)?),
        };
        (least <= most).then_some(Self { least, most })
    }

    fn holds(self, count: usize) -> bool {
        (self.least as usize..=self.most as usize).contains(&count)
    }

    fn describe(self) -> Text {
        match self {
            Self { least, most: u32::MAX } => fill!(AT_LEAST, least = least),
            Self { least, most } if least == most => least.to_text(),
            Self { least, most } => fill!(BETWEEN, least = least, most = most),
        }
    }
}

impl Rule {
    /// `key` is in lower case.
    pub fn parse(key: &str, value: &str) -> Result<Self, Text> {
        let names = || -> Result<Vec<String>, Text> {
            let known = |name: &str| {
                let found = JsCall::names().find(|known| known.eq_ignore_ascii_case(name));
                found.map(str::to_owned).ok_or_else(|| fill!(BAD_CALL, name = name))
            };
            value.split([',', '，']).map(str::trim).map(known).collect()
        };
        match (key, value) {
            ("context", "webgl" | "webgl2") => Ok(Self::IsWebGl2(value == "webgl2")),
            ("context", _) => Err(BAD_CONTEXT),
            ("shaders", "given") => Ok(Self::GivenShaders),
            ("shaders", _) => Err(BAD_SHADERS),
            ("calls", _) => names().map(Self::Calls),
            ("never", _) => names().map(Self::Never),
            ("once", _) => names().map(Self::Once),
            _ => {
                let others = ["kind", "points", "dialect", "context", "shaders", "calls", "never", "once"];
                let keys = others.into_iter().chain(MEASURES.map(|(name, _)| name));
                let found = MEASURES.into_iter().find(|(name, _)| *name == key);
                let (_, measure) = found.ok_or_else(|| fill!(NOT_A_RULE, keys = Text::list(keys)))?;
                Ok(Self::Count(measure, Bounds::parse(value).ok_or(BAD_COUNT)?))
            }
        }
    }

    fn broken(&self, seen: &Seen, starter: &str) -> Option<Diagnostic> {
        let recording = seen.recording;
        match self {
            Self::Count(measure, bounds) => {
                let (count, call) =
                    measure.counts(seen).into_iter().find(|(count, _)| !bounds.holds(*count))?;
                let (what, wanted) = (measure.describe(), bounds.describe());
                Some(
                    fill!(WRONG_COUNT, what = what, count = count, wanted = wanted).at(call.map(Call::place)),
                )
            }
            Self::IsWebGl2(wanted) => (*wanted != (recording.canvas.api == Api::Gles3))
                .then(|| fill!(WRONG_CONTEXT, name = if *wanted { "webgl2" } else { "webgl" })),
            Self::Dialect(wanted) => {
                let call = seen.draw_with_shader(|source| glsl::dialect_of(source.text()) != *wanted)?;
                Some(fill!(SCRIPT_DIALECT, dialect = wanted.number()).at(call.place()))
            }
            Self::GivenShaders => {
                let starter = bare(starter);
                let call = seen.draw_with_shader(|source| !starter.contains(&bare(source.text())))?;
                Some(fill!(SHADER_CHANGED).at(call.place()))
            }
            Self::Calls(names) => {
                let is_lacking =
                    |name: &&String| made(&recording.calls, std::slice::from_ref(*name)).is_none();
                names.iter().find(is_lacking).map(|name| fill!(CALL_LACKING, name = name).with_call(name))
            }
            Self::Never(names) => made(&recording.calls, names).map(|call| about(&CALL_BARRED, call)),
            Self::Once(names) => {
                // A script may finish its set-up in its first frames.
                let last = recording.frame(2).and(recording.frame(0))?;
                made(&recording.calls[last], names).map(|call| about(&CALL_REPEATED, call))
            }
        }
    }
}

/// One finding for each rule that the calls so far break.
pub fn check(rules: &[Rule], recording: &Recording, starter: &str) -> Vec<Diagnostic> {
    if rules.is_empty() {
        return Vec::new();
    }
    let seen = Seen::in_recording(recording);
    rules.iter().filter_map(|rule| rule.broken(&seen, starter)).collect()
}

fn made<'a>(calls: &'a [Call], names: &[String]) -> Option<&'a Call> {
    let is_named = |call: &Call| names.iter().any(|name| name == call.name() || name == call.command.name());
    calls.iter().find(|call| call.refusal().is_none() && is_named(call))
}

fn about(kind: &'static Kind, call: &Call) -> Diagnostic {
    fill!(kind, name = call.name()).at(call.place()).with_call(call.name())
}

/// Without comments or spacing, neither of which changes a shader.
fn bare(code: &str) -> String {
    scan::without_comments(code).split_whitespace().collect()
}

impl Measure {
    fn describe(self) -> Text {
        match self {
            Self::Draws => Text::new("draw calls to the canvas in a frame", "一帧里画到画布上的绘制调用"),
            Self::Offscreen => Text::new("draw calls into a framebuffer", "画到帧缓冲里的绘制调用"),
            Self::Buffers => Text::new("buffers that attributes read from", "被 attribute 读取的缓冲区"),
            Self::Programs => Text::new("programs that draw", "参与绘制的着色器程序"),
            Self::Attributes => {
                Text::new("attributes that this draw reads from buffers", "这次绘制从缓冲区读取的 attribute")
            }
            Self::Bytes => {
                Text::new("bytes that this draw reads for a vertex", "这次绘制为每个顶点读取的字节")
            }
            Self::Stride => {
                Text::new("bytes in this draw's shortest stride", "这次绘制中最短的步长所含的字节")
            }
            Self::Vertices => Text::new("vertices that this draw reads", "这次绘制读取的顶点"),
            Self::Indices => Text::new("indices that this draw reads", "这次绘制读取的索引"),
            Self::Instances => Text::new("instances in this draw", "这次绘制的实例"),
            Self::Textures => Text::new("textures that this draw samples", "这次绘制采样的纹理"),
        }
    }

    /// One count for the whole frame, or one for each draw to the canvas. A frame with no such draw has 0.
    fn counts<'a>(self, seen: &Seen<'a>) -> Vec<(usize, Option<&'a Call>)> {
        let all = || seen.on_canvas.iter().chain(&seen.offscreen);
        let whole = |count: usize| vec![(count, None)];
        let each = |count: fn(&Drawn) -> usize| -> Vec<(usize, Option<&'a Call>)> {
            match seen.on_canvas.is_empty() {
                true => vec![(0, None)],
                false => seen.on_canvas.iter().map(|drawn| (count(drawn), Some(drawn.call))).collect(),
            }
        };
        match self {
            Self::Draws => whole(seen.on_canvas.len()),
            Self::Offscreen => whole(seen.offscreen.len()),
            Self::Buffers => {
                whole(distinct(all().flat_map(|drawn| &drawn.arrays).map(|pointer| pointer.buffer)))
            }
            Self::Programs => whole(distinct(all().map(|drawn| drawn.program))),
            Self::Attributes => each(|drawn| drawn.arrays.len()),
            Self::Bytes => each(|drawn| drawn.arrays.iter().map(Pointer::width).sum()),
            Self::Stride => {
                each(|drawn| drawn.arrays.iter().map(|pointer| pointer.stride).min().unwrap_or(0))
            }
            Self::Vertices => each(|drawn| drawn.vertices),
            Self::Indices => each(|drawn| drawn.draw.index_type.map_or(0, |_| drawn.draw.count as usize)),
            Self::Instances => each(|drawn| drawn.draw.instances as usize),
            Self::Textures => each(|drawn| drawn.textures),
        }
    }
}

fn distinct<T: Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> usize {
    items.collect::<FxHashSet<_>>().len()
}

/// The draws that the last frame's picture can come from.
struct Seen<'a> {
    recording: &'a Recording,
    /// In the last frame.
    on_canvas: Vec<Drawn<'a>>,
    /// In the last frame or, failing that, the latest one before it that has any.
    offscreen: Vec<Drawn<'a>>,
    /// Every shader that has drawn, with the first call in which it did.
    shaders: Vec<(Arc<Source>, &'a Call)>,
}

struct Drawn<'a> {
    call: &'a Call,
    draw: Draw,
    program: Option<Program>,
    /// For each attribute that comes from a buffer.
    arrays: Vec<Pointer>,
    vertices: usize,
    textures: usize,
}

impl<'a> Seen<'a> {
    fn in_recording(recording: &'a Recording) -> Self {
        let mut seen = Self { recording, on_canvas: Vec::new(), offscreen: Vec::new(), shaders: Vec::new() };
        let (mut state, mut offscreen_frame) = (recording.state_before(0), 0);
        for (index, call) in recording.calls.iter().enumerate() {
            let is_real = |draw: &Draw| call.refusal().is_none() && draw.count > 0 && draw.instances > 0;
            if let Some(draw) = call.command.draw().filter(is_real) {
                seen.note_shaders(call, &state);
                let frame = recording.frame_starts.partition_point(|start| *start <= index);
                if state.images.framebuffer.is_some() {
                    if std::mem::replace(&mut offscreen_frame, frame) != frame {
                        seen.offscreen.clear();
                    }
                    seen.offscreen.push(Drawn::new(call, draw, &state));
                } else if frame == recording.frame_starts.len() {
                    seen.on_canvas.push(Drawn::new(call, draw, &state));
                }
            }
            state.apply(call);
        }
        seen
    }

    fn note_shaders(&mut self, call: &'a Call, state: &State) {
        let linked = state.programs.in_use().and_then(|program| program.linked.as_ref());
        for shader in linked.iter().flat_map(|linked| &linked.shaders) {
            if !self.shaders.iter().any(|(known, _)| Arc::ptr_eq(known, &shader.source)) {
                self.shaders.push((shader.source.clone(), call));
            }
        }
    }

    fn draw_with_shader(&self, is_it: impl Fn(&Source) -> bool) -> Option<&'a Call> {
        self.shaders.iter().find(|(source, _)| is_it(source)).map(|(_, call)| *call)
    }
}

impl<'a> Drawn<'a> {
    fn new(call: &'a Call, draw: Draw, state: &State) -> Self {
        let interface = state.programs.in_use().and_then(|program| program.interface());
        let array = |location: usize| {
            state.vertices.layout.attributes.get(location).filter(|one| one.enabled)?.pointer
        };
        let locations = interface.into_iter().flat_map(|interface| interface.locations());
        Self {
            call,
            draw,
            program: state.programs.current,
            arrays: locations.filter_map(|(_, location)| array(location)).collect(),
            vertices: match draw.index_type {
                Some(_) => distinct(state.vertices.indices(draw, state.canvas.api)),
                None => draw.count as usize,
            },
            textures: distinct(state.sampled().filter_map(|sampled| sampled.texture)),
        }
    }
}
