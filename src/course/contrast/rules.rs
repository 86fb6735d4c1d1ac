//! Why a line differs, told from the words that only one side has.

use super::{Line, Piece};
use crate::diagnostic::{Text, fill};
use crate::language::glsl::builtin::BuiltIn;
use crate::language::glsl::is_keyword_or_reserved;
use crate::language::highlight::Class;
use crate::language::{Dialect, Stage};

/// Applies when WebGL1's line alone has a word in `gone`, or GLES3's line alone has one in `new`.
struct Rule {
    gone: &'static [&'static str],
    new: &'static [&'static str],
    stage: Option<Stage>,
    note: Text,
}

const fn rule(gone: &'static [&str], new: &'static [&str], en: &'static str, zh: &'static str) -> Rule {
    Rule { gone, new, stage: None, note: Text::new(en, zh) }
}

impl Rule {
    const fn only(mut self, stage: Stage) -> Self {
        self.stage = Some(stage);
        self
    }
}

static SHADER_RULES: &[Rule] = &[
    rule(
        &["#version"],
        &["#version", "es"],
        "`#version 300 es` selects GLSL ES 3.00, and must be the very first line. A shader without it is read as 1.00.",
        "`#version 300 es` 表示使用 GLSL ES 3.00，必须写在第一行。没有这一行的着色器按 1.00 处理。",
    ),
    rule(
        &["attribute"],
        &[],
        "`attribute` becomes `in`: a value that comes into the vertex shader from a buffer.",
        "`attribute` 改为 `in`：从缓冲区进入顶点着色器的值。",
    ),
    rule(
        &["varying"],
        &[],
        "`varying` becomes `out` here: the value leaves the vertex shader, to be interpolated.",
        "`varying` 在这里改为 `out`：这个值离开顶点着色器，随后被插值。",
    )
    .only(Stage::Vertex),
    rule(
        &["varying"],
        &[],
        "`varying` becomes `in` here: the interpolated value comes into the fragment shader.",
        "`varying` 在这里改为 `in`：插值后的值进入片元着色器。",
    )
    .only(Stage::Fragment),
    rule(
        &["gl_FragColor"],
        &["out"],
        "3.00 has no `gl_FragColor`. The shader declares an `out` variable of its own, under any name, and writes the colour there.",
        "3.00 没有 `gl_FragColor`。着色器自己声明一个 `out` 变量（名字任取），把颜色写进去。",
    )
    .only(Stage::Fragment),
    rule(
        &["gl_FragData"],
        &[],
        "3.00 has no `gl_FragData`. Each draw buffer gets an `out` variable, with its number as the location.",
        "3.00 没有 `gl_FragData`。每个绘制缓冲区对应一个 `out` 变量，其编号就是 location。",
    ),
    rule(
        &[],
        &["location"],
        "`layout(location = N)` fixes the variable's slot in the shader. 1.00 has no `layout`: the linker picks each attribute's slot, and `getAttribLocation` asks for it.",
        "`layout(location = N)` 在着色器里直接指定变量的位置编号。1.00 没有 `layout`：属性的位置编号由链接器分配，再用 `getAttribLocation` 查询。",
    ),
    rule(
        &[],
        &["std140"],
        "A uniform block takes its values from a buffer, laid out by the `std140` rules. 1.00 has only single uniforms.",
        "uniform 块从缓冲区取值，内存布局遵循 `std140` 规则。1.00 只有单个的 uniform。",
    ),
    rule(
        &["texture2D", "textureCube", "texture2DProj", "texture2DLod", "textureCubeLod", "texture2DProjLod"],
        &[],
        "3.00 drops `2D` and `Cube` from the names of texture functions: the sampler's type says which is meant.",
        "3.00 的纹理函数名不再带 `2D` 或 `Cube`：采样器的类型已经说明了是哪一种。",
    ),
    rule(
        &[
            "texture2DLodEXT",
            "texture2DProjLodEXT",
            "textureCubeLodEXT",
            "texture2DGradEXT",
            "texture2DProjGradEXT",
            "textureCubeGradEXT",
            "gl_FragDepthEXT",
        ],
        &[],
        "What 1.00 gets from an extension is built into 3.00, under a name without `EXT`.",
        "1.00 要靠扩展才有的功能在 3.00 中已经内置，名字不再带 `EXT`。",
    ),
    rule(
        &["#extension"],
        &[],
        "Derivatives, texture levels, fragment depth and draw buffers are part of 3.00, so they need no `#extension` line.",
        "导数、纹理层级、片元深度和多绘制缓冲区都已是 3.00 的一部分，不再需要 `#extension`。",
    ),
    rule(
        &[],
        &["flat"],
        "`flat` turns interpolation off: the whole triangle gets its last vertex's value. 1.00 always interpolates.",
        "`flat` 关闭插值：整个三角形都取最后一个顶点的值。1.00 总是插值。",
    ),
    rule(
        &[],
        &["smooth", "centroid"],
        "Only 3.00 lets a shader say how a value is interpolated.",
        "只有 3.00 允许着色器指定插值方式。",
    ),
    rule(
        &[],
        &["%", "&", "|", "^", "~", "<<", ">>", "uint", "uvec2", "uvec3", "uvec4"],
        "Unsigned integers, `%` and the bit operators are new in 3.00. In 1.00 the job falls to floats, `mod` and `floor`.",
        "无符号整数、`%` 和位运算符是 3.00 新增的。在 1.00 中只能用浮点数配合 `mod` 和 `floor`。",
    ),
    rule(
        &[],
        &["switch", "case", "default"],
        "`switch` is new in 3.00. In 1.00 it takes a chain of `if` and `else`.",
        "`switch` 是 3.00 新增的。在 1.00 中要写成一串 `if` 和 `else`。",
    ),
    rule(
        &[],
        &["gl_VertexID", "gl_InstanceID"],
        "In 3.00 a vertex shader is told which vertex and instance it runs for. In 1.00 that has to come in as an attribute.",
        "在 3.00 中，顶点着色器能直接知道当前是第几个顶点、第几个实例。在 1.00 中只能通过属性传入。",
    ),
    rule(
        &["precision", "lowp", "mediump", "highp"],
        &["precision", "lowp", "mediump", "highp"],
        "The precision differs. Every 3.00 device has `highp` in fragment shaders; in 1.00 it is optional there.",
        "精度不同。支持 3.00 的设备在片元着色器中一定有 `highp`；在 1.00 中它是可选的。",
    ),
];

static CALL_RULES: &[Rule] = &[
    rule(
        &[],
        &["createVertexArray", "bindVertexArray"],
        "A vertex array object remembers which buffer feeds which attribute. WebGL1 has only the one global set of these settings.",
        "顶点数组对象会记住哪个缓冲区供给哪个属性。WebGL1 只有一套全局的设置。",
    ),
    rule(
        &["getAttribLocation", "bindAttribLocation"],
        &[],
        "With `layout(location = N)` in the shader, there is no need to ask for an attribute's slot or to bind it.",
        "着色器里写了 `layout(location = N)`，就不必再查询或绑定属性的位置编号。",
    ),
    rule(
        &[],
        &["drawArraysInstanced", "drawElementsInstanced", "vertexAttribDivisor"],
        "Instancing draws many copies with one call. In WebGL1 it is an extension.",
        "实例化用一次调用画出许多副本。在 WebGL1 中它是扩展。",
    ),
    rule(
        &[],
        &["UNIFORM_BUFFER", "getUniformBlockIndex", "uniformBlockBinding"],
        "ES 3 can feed a whole block of uniforms from a buffer. WebGL1 sets them one by one.",
        "ES 3 可以用缓冲区提供整块 uniform。WebGL1 只能逐个设置。",
    ),
    rule(
        &[],
        &["RGB8", "RGBA8", "R8", "RGBA16F", "RGBA32F", "DEPTH_COMPONENT24"],
        "ES 3 has sized formats, which say how many bits each channel gets.",
        "ES 3 有带尺寸的格式，明确规定每个通道占多少位。",
    ),
    rule(
        &["getExtension"],
        &[],
        "WebGL1 has to ask for an extension to get what ES 3 has built in.",
        "ES 3 内置的功能，在 WebGL1 中要先请求扩展。",
    ),
];

const LOOP: Text = Text::new(
    "WebGL1 allows only `for` loops that count between constants, leaving early by `break`. 3.00 allows any loop.",
    "WebGL1 只允许起止都是常量的 `for` 循环，要提前结束就用 `break`。3.00 允许任何循环。",
);
const RENAMED: Text = Text::new(
    "`{old}` means something of its own in 3.00, so here it is called `{new}`.",
    "`{old}` 在 3.00 中另有含义，所以这里改名为 `{new}`。",
);
const BUILT_IN: Text = Text::new(
    "The built-in function `{name}` is new in 3.00, so the 1.00 form does without it.",
    "内置函数 `{name}` 是 3.00 新增的，1.00 的写法用不了它。",
);
const COMMENT: Text = Text::new("Only a comment differs.", "只有注释不同。");
const OTHER: Text = Text::new("The two forms are written differently here.", "两个版本在这里的写法不同。");

pub(super) fn for_shader(sides: &[Option<Line>; 2], stage: Stage) -> Vec<Text> {
    let [gone, new] = sides.each_ref().map(marked_words);
    if gone.iter().chain(&new).all(|piece| piece.class == Class::Comment) {
        return vec![COMMENT];
    }
    let notes = matching(SHADER_RULES, &gone, &new, Some(stage));
    if !notes.is_empty() {
        return notes;
    }
    let mut words = sides.iter().flatten().flat_map(Line::word_texts);
    let in_loop = words.any(|word| matches!(word, "for" | "while" | "do" | "break"));
    vec![renamed(&gone, &new).or_else(|| new_function(&new)).unwrap_or(if in_loop { LOOP } else { OTHER })]
}

pub(super) fn for_call(sides: &[Option<Line>; 2]) -> Vec<Text> {
    let [gone, new] = sides.each_ref().map(marked_words);
    matching(CALL_RULES, &gone, &new, None)
}

fn renamed(gone: &[&Piece], new: &[&Piece]) -> Option<Text> {
    let (old, new) = (&gone.first()?.text, &new.first()?.text);
    let is_reserved = |dialect| is_keyword_or_reserved(old, dialect);
    let is_taken = is_new_function(old) || is_reserved(Dialect::Es300) && !is_reserved(Dialect::Es100);
    (is_taken && new != old && new.contains(old)).then(|| fill!(RENAMED, old = old, new = new))
}

fn new_function(new: &[&Piece]) -> Option<Text> {
    let call = new.iter().find(|piece| piece.class == Class::Builtin && is_new_function(&piece.text))?;
    Some(fill!(BUILT_IN, name = call.text))
}

fn is_new_function(name: &str) -> bool {
    BuiltIn::named(name).is_some_and(|function| !function.is_in(Dialect::Es100))
}

fn marked_words(side: &Option<Line>) -> Vec<&Piece> {
    side.iter().flat_map(Line::words).map(|(_, piece)| piece).filter(|piece| piece.marked).collect()
}

fn matching(rules: &[Rule], gone: &[&Piece], new: &[&Piece], stage: Option<Stage>) -> Vec<Text> {
    let has = |pieces: &[&Piece], words: &[&str]| pieces.iter().any(|piece| words.contains(&&*piece.text));
    let applies = |rule: &&Rule| {
        (rule.stage.is_none() || rule.stage == stage) && (has(gone, rule.gone) || has(new, rule.new))
    };
    rules.iter().filter(applies).map(|rule| rule.note.clone()).collect()
}
