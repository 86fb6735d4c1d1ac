//! One call as a line of JavaScript.

use super::{Answer, Writer};
use crate::gl::{Command, Object, ObjectKind, Program, Value};
use crate::javascript::statement::Statement;
use crate::javascript::text::string;

impl Writer {
    /// `given` holds the arguments that a loop supplies.
    pub(super) fn call(&mut self, statement: &Statement, given: &[Option<String>]) {
        let command = statement.command();
        match *command {
            Command::UseProgram { program } => self.program = program,
            Command::BindBuffer { target, buffer }
            | Command::BindBufferBase { target, buffer, .. }
            | Command::BindBufferRange { target, buffer, .. } => _ = self.buffers.insert(target, buffer),
            _ => {}
        }
        if command.is_query() {
            return self.question(statement);
        }
        let mut arguments: Vec<String> = (0..statement.arguments.len())
            .map(|place| {
                given.get(place).cloned().flatten().unwrap_or_else(|| self.argument(statement, place))
            })
            .collect();
        label(command, &mut arguments);
        if matches!(command, Command::TexImage2D { pixels: crate::gl::Pixels::None, .. })
            && arguments[2] == "gl.RGBA32F"
        {
            // Many phones cannot filter it, and would read black.
            arguments[2] =
                r#"gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F"#.to_owned();
        }
        let has_image = super::arguments::picture_size(command).is_some();
        if has_image {
            // An image brings its own size.
            arguments.drain(3..6);
        }
        let call = format!("{}({});", self.method(command), arguments.join(", "));
        let line = match command.created() {
            Some(object) => {
                if object.kind != ObjectKind::Framebuffer {
                    self.gap();
                }
                let keyword = if self.swapped.contains(&object) { "let" } else { "const" };
                format!("{keyword} {} = {call}", self.names.create(object, command))
            }
            None => call,
        };
        let flips = has_image && self.image_file(command).is_none_or(|file| file.is_flipped);
        if flips {
            self.line("gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true); // an image's top row comes first");
        }
        self.origin = Some(statement.call.place());
        self.line(&line);
        if flips {
            self.line("gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);");
        }
    }

    /// Only the questions whose answers the page needs are written.
    fn question(&mut self, statement: &Statement) {
        let name_of = |object: Object| self.names.of(object).unwrap_or("null").to_owned();
        let line = match *statement.command() {
            Command::GetShaderParameter { shader, .. } => check("Shader", "COMPILE", &name_of(shader.into())),
            Command::GetProgramParameter { program, .. } => {
                check("Program", "LINK", &name_of(program.into()))
            }
            Command::CheckFramebufferStatus { .. } => {
                "if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {\n  \
                throw new Error(\"The framebuffer is incomplete.\");\n}"
                    .to_owned()
            }
            Command::GetUniformLocation { program, ref name, .. }
            | Command::GetAttribLocation { program, ref name }
            | Command::GetUniformBlockIndex { program, ref name } => {
                let Some(variable) = self.remember(statement, program, name) else { return };
                let (call, program) = (statement.command().name(), self.names.of(program.into()));
                format!("const {variable} = gl.{call}({}, {});", program.unwrap_or("null"), string(name))
            }
            _ => return,
        };
        self.origin = Some(statement.call.place());
        self.line(&line);
        if line.ends_with('}') {
            self.gap();
        }
    }

    /// The variable for an answer, unless the question has been asked before.
    fn remember(&mut self, statement: &Statement, program: Program, name: &str) -> Option<String> {
        let question = statement.command().clone();
        if self.answers.iter().any(|known| known.question == question) {
            return None;
        }
        let noun =
            if matches!(question, Command::GetUniformBlockIndex { .. }) { "index" } else { "location" };
        let variable = self.names.for_input(program, name, noun);
        if let Command::GetUniformLocation { location, .. } = question {
            self.names.set(location.into(), variable.clone());
        }
        let number = statement.call.result().and_then(|answer| match answer {
            Value::Int(number) => Some(number as u32),
            _ => None,
        });
        self.answers.push(Answer { question, program, number, variable: variable.clone() });
        Some(variable)
    }

    /// The variable that holds this argument, when it is an attribute's location or a block's index.
    pub(super) fn answer_for(&self, command: &Command, place: usize) -> Option<String> {
        let (question, program, number) = match (command, place) {
            (&Command::UniformBlockBinding { program, index, .. }, 1) => {
                ("getUniformBlockIndex", Some(program), index)
            }
            (
                &(Command::EnableVertexAttribArray { index }
                | Command::DisableVertexAttribArray { index }
                | Command::VertexAttribPointer { index, .. }
                | Command::VertexAttribIPointer { index, .. }
                | Command::VertexAttribDivisor { index, .. }
                | Command::VertexAttrib4f { index, .. }),
                0,
            ) => ("getAttribLocation", self.program, index),
            _ => return None,
        };
        let fitting = self
            .answers
            .iter()
            .filter(|known| known.question.name() == question && known.number == Some(number));
        fitting.max_by_key(|known| Some(known.program) == program).map(|known| known.variable.clone())
    }
}

fn check(kind: &str, stage: &str, object: &str) -> String {
    format!(
        "if (!gl.get{kind}Parameter({object}, gl.{stage}_STATUS)) {{\n  throw new Error(gl.get{kind}InfoLog({object}));\n}}"
    )
}

/// Says what the bare numbers are, in the calls where nobody remembers.
fn label(command: &Command, arguments: &mut [String]) {
    const UNCLEAR: [&str; 10] = [
        "size",
        "normalized",
        "stride",
        "offset",
        "first",
        "count",
        "instances",
        "level",
        "binding",
        "divisor",
    ];
    for (name, argument) in command.argument_names().iter().zip(arguments) {
        if UNCLEAR.contains(name) && (argument.parse::<i64>().is_ok() || argument.parse::<bool>().is_ok()) {
            *argument = format!("/* {name} */ {argument}");
        }
    }
}
