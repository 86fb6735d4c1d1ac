//! An argument as an expression.

use std::sync::Arc;

use super::Writer;
use crate::gl::{Command, Data, Form, Pixels, Shader, Value, pixels};
use crate::javascript::Live;
use crate::javascript::data::{self, MOST_BYTES};
use crate::javascript::names::without_prefix;
use crate::javascript::statement::{Argument, Encoding, Statement, words};
use crate::javascript::text::{camel_case, float, string};
use crate::language::Source;
use crate::picture::Picture;

type Inputs<'a> = &'a [(usize, Live, Encoding)];

pub struct ImageFile<'a> {
    media_type: &'static str,
    bytes: &'a [u8],
    /// Whether the call has the image's bottom row first.
    pub is_flipped: bool,
}

impl Writer {
    pub(super) fn argument(&mut self, statement: &Statement, place: usize) -> String {
        let command = statement.command();
        match &statement.arguments[place] {
            Argument::Fixed(value) => {
                self.answer_for(command, place).unwrap_or_else(|| self.value(command, value, &[]))
            }
            Argument::Partly(value, inputs) => self.value(command, value, inputs),
            Argument::Live(live) => live.expression().to_owned(),
            Argument::Share(1, parts) => format!("canvas.width / {parts}"),
            Argument::Share(share, parts) => format!("canvas.width * {share} / {parts}"),
            Argument::Tick => "tick".to_owned(),
            Argument::Formula(formula) => formula.clone(),
            Argument::Block(bytes, matrices) => {
                let programs: Vec<_> = self.programs.iter().map(|linked| &linked.interface).collect();
                let words = words(&Value::Bytes(bytes.clone())).unwrap_or_default();
                data::with_matrices(&data::block(&words, &[], &programs), matrices)
            }
        }
    }

    /// A word for what an argument is: its uniform's name, or its own.
    pub(super) fn subject(&self, command: &Command, place: usize) -> String {
        match command {
            Command::Uniform { location, .. } => {
                let name = location.filter(|_| place > 0).and_then(|location| self.names.of(location.into()));
                camel_case(without_prefix(name.unwrap_or("uniform")))
            }
            _ => camel_case(command.argument_names().get(place).unwrap_or(&"value")),
        }
    }

    fn value(&mut self, command: &Command, value: &Value, inputs: Inputs) -> String {
        if let Some(number) = self.constant_of_extension(value) {
            return number;
        }
        match value {
            Value::Float(number) => float(*number),
            Value::Constant(..) | Value::Bits(..) => {
                let named = |name: &str| format!("{}{name}", if name.starts_with('0') { "" } else { "gl." });
                value.to_string().split(" | ").map(named).collect::<Vec<_>>().join(" | ")
            }
            Value::Object(object) => self.names.of(*object).unwrap_or("null").to_owned(),
            Value::Text(text) => string(text),
            Value::Source(source) => match command {
                Command::ShaderSource { shader, .. } => self.source(*shader, source),
                _ => string(source.text()),
            },
            Value::Bytes(bytes) => self.bytes(command, bytes, inputs),
            Value::List(items) => {
                let mut spelt: Vec<String> =
                    items.iter().map(|item| self.value(command, item, &[])).collect();
                inputs.iter().for_each(|(place, live, _)| spelt[*place] = live.expression().to_owned());
                match command {
                    Command::Uniform { setter, .. } if matches!(setter.form, Form::Matrix { .. }) => {
                        data::rows(&spelt, setter.size.into(), |_| String::new())
                    }
                    _ => format!("[{}]", spelt.join(", ")),
                }
            }
            Value::Null | Value::Bool(_) | Value::Int(_) => value.to_string(),
            // Only a script passes an image, and only questions have the other two.
            Value::Image(_) | Value::Room(_) | Value::Record(_) => "null".to_owned(),
        }
    }

    fn source(&mut self, shader: Shader, source: &Arc<Source>) -> String {
        if let Some((name, _)) = self.sources.iter().find(|(_, known)| Arc::ptr_eq(known, source)) {
            return name.clone();
        }
        let shader = self.names.of(shader.into()).unwrap_or("unusedShader");
        let name = self.names.fresh(&shader.replace("Shader", "Source"));
        self.sources.push((name.clone(), source.clone()));
        name
    }

    /// The user's file that holds this call's pixels. A photo is many times smaller so than as a PNG.
    pub(super) fn image_file(&self, command: &Command) -> Option<ImageFile<'_>> {
        let Command::TexImage2D { pixels: Pixels::Data(pixels), .. } = command else { return None };
        let size = picture_size(command)?;
        self.images.iter().filter(|image| (image.width(), image.height()) == size).find_map(|image| {
            let (media_type, bytes) = image.file()?;
            let is_flipped = image.rgba() == &**pixels;
            let rows = image.rows_from_top().map(|row| row.as_flattened());
            (is_flipped || rows.eq(pixels.chunks(4 * size.0 as usize))).then_some(ImageFile {
                media_type,
                bytes,
                is_flipped,
            })
        })
    }

    fn bytes(&mut self, command: &Command, bytes: &Data, inputs: Inputs) -> String {
        if let Some((width, height)) = picture_size(command) {
            let address = match self.image_file(command) {
                Some(file) => data::address(file.media_type, file.bytes),
                None => data::png_address(&Picture::new(width, height, bytes.to_vec())),
            };
            return format!("await loadImage({})", self.datum("image", address));
        }
        let (noun, data_type, stride) = match *command {
            Command::TexImage2D { width, format, data_type, .. }
            | Command::TexSubImage2D { width, format, data_type, .. } => {
                ("pixel".to_owned(), Some(data_type), width as usize * pixels::pixel_size(format, data_type))
            }
            Command::BufferData { target, .. } | Command::BufferSubData { target, .. } => {
                let buffer = self.buffers.get(&target).copied().flatten();
                let layout = self.names.layout(buffer);
                let noun = buffer.map(|buffer| self.names.contents(buffer)).unwrap_or_default();
                let usual =
                    if target == glow::ELEMENT_ARRAY_BUFFER { glow::UNSIGNED_SHORT } else { glow::FLOAT };
                let data_type = (target != glow::UNIFORM_BUFFER).then(|| layout.data_type.unwrap_or(usual));
                (if noun.is_empty() { "buffer".to_owned() } else { noun }, data_type, layout.stride)
            }
            _ => ("buffer".to_owned(), None, 0),
        };
        let name = format!("{noun}Data");
        let as_words = words(&Value::Bytes(bytes.clone()));
        let is_readable = bytes.len() <= MOST_BYTES || !inputs.is_empty();
        if let Some(words) = as_words.filter(|_| is_readable && (data_type.is_none() || !inputs.is_empty())) {
            let programs: Vec<_> = self.programs.iter().map(|linked| &linked.interface).collect();
            return data::block(&words, inputs, &programs);
        }
        let data_type =
            data_type.filter(|data_type| bytes.len().is_multiple_of(pixels::type_size(*data_type)));
        let data_type = data_type.unwrap_or(glow::UNSIGNED_BYTE);
        let value = match is_readable {
            true => data::array(bytes, data_type, if stride == 0 { 16 } else { stride }),
            false => {
                let encoded = self.datum(&format!("{noun}Bytes"), data::base64(bytes));
                format!("new {}(decode({encoded}))", data::array_type(data_type))
            }
        };
        self.constant(&name, &value)
    }
}

/// The size of the call's pixels, when they are better kept as a PNG than spelt out.
pub fn picture_size(command: &Command) -> Option<(u32, u32)> {
    let Command::TexImage2D {
        width,
        height,
        format: glow::RGBA,
        data_type: glow::UNSIGNED_BYTE,
        pixels: Pixels::Data(pixels),
        ..
    } = command
    else {
        return None;
    };
    let (width, height, length) = (u32::try_from(*width).ok()?, u32::try_from(*height).ok()?, pixels.len());
    (length > 64 && length == 4 * width as usize * height as usize).then_some((width, height))
}
