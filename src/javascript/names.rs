//! What the script calls its objects: after the part that each plays.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::statement::Statement;
use super::text::camel_case;
use crate::gl::{Buffer, Command, Object, ObjectKind, Program, Shader, Value};
use crate::language::Source;

/// How a buffer's bytes are read.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The attributes that read it, where they were asked for by name.
    pub attributes: Vec<Arc<str>>,
    pub data_type: Option<u32>,
    /// The bytes of one vertex.
    pub stride: usize,
}

#[derive(Default)]
pub struct Names {
    taken: FxHashSet<String>,
    objects: FxHashMap<Object, String>,
    /// Empty for the main program, and for its shaders.
    roles: FxHashMap<Object, String>,
    layouts: FxHashMap<Buffer, Layout>,
}

impl Names {
    /// `passes` names the fragment shaders of the programs other than the main one.
    pub fn new<'a>(statements: impl Iterator<Item = &'a Statement>, passes: &[(&str, &Arc<Source>)]) -> Self {
        let mut names = Self::default();
        let (mut attached, mut attributes): (Vec<(Program, Shader)>, _) = (Vec::new(), FxHashMap::default());
        let (mut vertices, mut indices) = (None, None);
        for statement in statements {
            match *statement.command() {
                Command::ShaderSource { shader, ref source } => {
                    let pass = passes.iter().find(|(_, fragment)| Arc::ptr_eq(fragment, source));
                    names.roles.extend(pass.map(|(name, _)| (shader.into(), name.to_lowercase())));
                }
                Command::AttachShader { program, shader } => attached.push((program, shader)),
                Command::GetAttribLocation { ref name, .. } => {
                    if let Some(Value::Int(index)) = statement.call.result() {
                        attributes.insert(index as u32, name.clone());
                    }
                }
                Command::BindBuffer { target: glow::ARRAY_BUFFER, buffer } => vertices = buffer,
                Command::BindBuffer { target: glow::ELEMENT_ARRAY_BUFFER, buffer } => indices = buffer,
                Command::VertexAttribPointer { index, size, data_type, stride, .. }
                | Command::VertexAttribIPointer { index, size, data_type, stride, .. } => {
                    let Some(layout) = vertices.map(|buffer| names.layouts.entry(buffer).or_default()) else {
                        continue;
                    };
                    let name = attributes.get(&index).filter(|name| !layout.attributes.contains(name));
                    layout.attributes.extend(name.cloned());
                    layout.data_type.get_or_insert(data_type);
                    let packed = size.max(0) as usize * crate::gl::pixels::type_size(data_type);
                    layout.stride = if stride > 0 { stride as usize } else { packed };
                }
                ref command => {
                    if let Some((buffer, data_type)) =
                        indices.zip(command.draw().and_then(|draw| draw.index_type))
                    {
                        let stride = 6 * crate::gl::pixels::type_size(data_type);
                        let layout =
                            Layout { attributes: vec!["index".into()], data_type: Some(data_type), stride };
                        names.layouts.insert(buffer, layout);
                    }
                }
            }
        }
        for (program, shader) in &attached {
            let Some(role) = names.roles.get(&(*shader).into()).cloned() else { continue };
            let shaders =
                attached.iter().filter(|(own, _)| own == program).map(|(_, shader)| (*shader).into());
            names.roles.extend(shaders.chain([(*program).into()]).map(|object| (object, role.clone())));
        }
        names
    }

    /// A name like `wanted` that nothing else has.
    pub fn fresh(&mut self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        let mut candidates = [wanted.to_owned()].into_iter().chain(numbered);
        candidates.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }

    /// A fresh name such as `sceneVertexShader`, for something that belongs to a program or a shader.
    pub fn with_role(&mut self, owner: Object, noun: &str) -> String {
        let role = self.roles.get(&owner).map_or("", String::as_str);
        self.fresh(&camel_case(&format!("{role} {noun}")))
    }

    /// For where a shader's input is. `u_time` and `iTime` can clash with nothing in JavaScript or the page.
    pub fn for_input(&mut self, program: Program, name: &str, noun: &str) -> String {
        let is_prefixed = matches!(name.as_bytes(), [b'u' | b'a' | b'i', b'_' | b'A'..=b'Z', ..]);
        if !is_prefixed || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            let name = name.trim_start_matches(|letter: char| !letter.is_ascii_alphabetic());
            return self.with_role(program.into(), &format!("{name} {noun}"));
        }
        match self.roles.get(&program.into()) {
            Some(role) => self.fresh(&format!("{}_{name}", camel_case(role))),
            None => self.fresh(name),
        }
    }

    /// Names the object that a create call makes.
    pub fn create(&mut self, object: Object, command: &Command) -> String {
        let noun = match *command {
            Command::CreateShader { shader_type: glow::VERTEX_SHADER, .. } => "vertex shader".to_owned(),
            Command::CreateShader { .. } => "fragment shader".to_owned(),
            _ if object.kind == ObjectKind::Buffer => format!("{} buffer", self.contents(Buffer(object.id))),
            _ => object.kind.noun().to_owned(),
        };
        let name = self.with_role(object, &noun);
        self.set(object, name)
    }

    /// What a buffer holds, in a word: `position`, `vertex`, `index`. It is empty when nothing reads it so.
    pub fn contents(&self, buffer: Buffer) -> String {
        let Some(layout) = self.layouts.get(&buffer) else { return String::new() };
        match &layout.attributes[..] {
            [only] if only.starts_with(char::is_alphabetic) => camel_case(without_prefix(only)),
            _ => "vertex".to_owned(),
        }
    }

    pub fn layout(&self, buffer: Option<Buffer>) -> Layout {
        buffer.and_then(|buffer| self.layouts.get(&buffer)).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, object: Object, name: String) -> String {
        self.objects.insert(object, name.clone());
        name
    }

    /// `None` for an object that was never made.
    pub fn of(&self, object: Object) -> Option<&str> {
        self.objects.get(&object).map(String::as_str)
    }
}

/// `a_position` and `aPosition` without their `a`.
pub fn without_prefix(name: &str) -> &str {
    match name.as_bytes() {
        [b'u' | b'a', b'_', b'a'..=b'z' | b'A'..=b'Z', ..] | [b'u' | b'a', b'A'..=b'Z', ..] => &name[1..],
        _ => name,
    }
}
