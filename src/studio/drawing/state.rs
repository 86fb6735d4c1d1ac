//! GL's state in words and numbers.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Text, ToText, fill};
use crate::gl::constants::{self, CAPABILITIES};
use crate::gl::{Buffer, Object, State, Value};
use crate::runner::uniform_values;

const ATTRIBUTES: Text = Text::new("Attributes", "顶点属性");
const BUFFERS: Text = Text::new("Buffers", "缓冲区");
const UNIFORMS: Text = Text::new("Uniforms", "Uniform 变量");
const TEXTURES: Text = Text::new("Textures", "纹理");
const PIPELINE: Text = Text::new("Pipeline", "管线");
const FED: Text = Text::new(
    "reads {buffer}: {size} × {kind}, every {stride} bytes from byte {offset}",
    "读取 {buffer}：{size} 个 {kind}，从第 {offset} 字节起，每隔 {stride} 字节一组",
);
const UNFED: Text = Text::new("no buffer feeds it", "没有缓冲区为它提供数据");
const DISABLED: Text =
    Text::new("not enabled, so every vertex gets {value}", "未启用，所以每个顶点得到的都是 {value}");
const IGNORED: Text = Text::new("{disabled}; once enabled it {fed}", "{disabled}；启用后将{fed}");
const PER_INSTANCE: Text =
    Text::new("{fed}, advancing every {divisor} instances", "{fed}，每 {divisor} 个实例前进一次");
const BYTES: Text = Text::new("{bytes} bytes", "{bytes} 字节");
const BOUND: Text = Text::new("{bytes} bytes, bound to {target}", "{bytes} 字节，绑定在 {target}");
const SAMPLES: Text = Text::new("unit {unit}: {texture}", "纹理单元 {unit}：{texture}");
const NONE: Text = Text::new("none", "无");
const CANVAS: Text = Text::new("the canvas", "画布");

/// The most vertices whose numbers are shown.
const MOST_VERTICES: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Group {
    pub title: Text,
    pub facts: Vec<Fact>,
}

#[derive(Serialize, Deserialize)]
pub struct Fact {
    pub name: String,
    pub says: Text,
    /// One line for each vertex.
    pub numbers: Vec<String>,
}

impl Fact {
    fn new(name: impl ToString, says: impl ToText) -> Self {
        Self { name: name.to_string(), says: says.to_text(), numbers: Vec::new() }
    }
}

/// Groups with nothing in them are left out.
pub fn describe(state: &State) -> Vec<Group> {
    let attributes = (0..state.vertices.layout.attributes.len()).filter_map(|index| attribute(state, index));
    let groups = [
        (ATTRIBUTES, attributes.collect()),
        (BUFFERS, buffers(state)),
        (UNIFORMS, uniforms(state)),
        (TEXTURES, textures(state)),
        (PIPELINE, pipeline(state)),
    ];
    groups
        .into_iter()
        .filter(|(_, facts)| !facts.is_empty())
        .map(|(title, facts)| Group { title, facts })
        .collect()
}

fn numbers(values: impl IntoIterator<Item = impl Into<Value>>) -> String {
    Value::from(values.into_iter().collect::<Vec<_>>()).to_string()
}

fn named(object: Option<impl Into<Object>>, otherwise: Text) -> Text {
    object.map_or(otherwise, |object| object.into().to_text())
}

fn attribute(state: &State, index: usize) -> Option<Fact> {
    let (programs, vertices) = (&state.programs, &state.vertices);
    let attribute = vertices.layout.attributes[index];
    // Before `useProgram`, the newest program is the one being set up.
    let program = programs.current.or_else(|| programs.programs.keys().max().copied());
    let input = program.and_then(|program| programs.interface(program)?.attribute_at(index as u32));
    let pointer = attribute.pointer.and_then(|pointer| Some((pointer, Object::from(pointer.buffer?))));
    if input.is_none() && pointer.is_none() && !attribute.enabled {
        return None;
    }
    let fed = pointer.map(|(pointer, buffer)| {
        let (size, kind) = (pointer.size, constants::name(pointer.data_type).unwrap_or_default());
        let fed = fill!(
            FED,
            buffer = buffer,
            size = size,
            kind = kind,
            stride = pointer.stride,
            offset = pointer.offset
        );
        if attribute.divisor == 0 { fed } else { fill!(PER_INSTANCE, fed = fed, divisor = attribute.divisor) }
    });
    let constant = vertices.constants[index].unwrap_or_default();
    let disabled =
        fill!(DISABLED, value = numbers(constant.words.map(|word| constant.scalar.decode(word) as f32)));
    let says = match fed {
        fed if attribute.enabled => fed.unwrap_or(UNFED),
        Some(fed) => fill!(IGNORED, disabled = disabled, fed = fed),
        None => disabled,
    };
    let read = |vertex| match vertices.read(&pointer?.0, vertex)? {
        _ if vertex == MOST_VERTICES => Some("…".to_owned()),
        values => Some(format!("{vertex}: {}", numbers(values))),
    };
    let name = input.map_or(format!("#{index}"), |input| format!("#{index} {}", input.name));
    Some(Fact { name, says, numbers: (0..=MOST_VERTICES).map_while(read).collect() })
}

fn buffers(State { vertices, .. }: &State) -> Vec<Fact> {
    let mut buffers: Vec<_> = vertices.buffers.keys().copied().collect();
    buffers.sort();
    let describe = |buffer: Buffer| {
        let target = vertices.targets_of(buffer).find_map(constants::name);
        let bytes = vertices.data(buffer).len();
        let says =
            target.map_or(fill!(BYTES, bytes = bytes), |target| fill!(BOUND, bytes = bytes, target = target));
        Fact::new(Object::from(buffer), says)
    };
    buffers.into_iter().map(describe).collect()
}

fn uniforms(state: &State) -> Vec<Fact> {
    let uniforms = uniform_values(state).into_iter();
    uniforms
        .map(|uniform| Fact::new(uniform.name, numbers(uniform.value.iter().map(|value| *value as f32))))
        .collect()
}

fn textures(state: &State) -> Vec<Fact> {
    let says = |unit: usize, texture| fill!(SAMPLES, unit = unit, texture = named(texture, NONE));
    state.sampled().map(|sampled| Fact::new(sampled.uniform, says(sampled.unit, sampled.texture))).collect()
}

fn pipeline(state: &State) -> Vec<Fact> {
    let switches =
        CAPABILITIES.allowed(state.features).filter(|(value, _)| state.pipeline.is_enabled(*value));
    let mut facts = vec![
        Fact::new("useProgram", named(state.programs.current, NONE)),
        Fact::new("bindFramebuffer", named(state.images.framebuffer, CANVAS)),
        Fact::new("viewport", numbers(state.pipeline.viewport)),
        Fact::new("clearColor", numbers(state.pipeline.clear_color)),
        Fact::new("enable", Text::list(switches.map(|(_, name)| *name))),
    ];
    facts.extend(state.vertices.vertex_array.map(|array| Fact::new("bindVertexArray", Object::from(array))));
    facts
}
