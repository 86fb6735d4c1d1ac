//! A Rust program has its extensions from the start, under the calls' plain names. A script must ask for them.

use super::Writer;
use crate::gl::features::{EXTENSIONS, Extension, Features};
use crate::gl::formats::Format;
use crate::gl::{Api, Command, Outcome, Pixels, Value};
use crate::javascript::statement::Statement;
use crate::javascript::text::{camel_case, string};

impl Writer {
    pub(super) fn ask_for_extensions<'a>(&mut self, statements: impl Iterator<Item = &'a Statement>) {
        let mut names = std::collections::BTreeSet::new();
        for statement in statements {
            if let Outcome::Compiled(compiled) = &statement.call.outcome {
                names.extend(compiled.analysis.extensions.iter().map(|extension| extension.webgl_name()));
            }
            let api = self.api().feature();
            let lacking = needs(statement.command()).into_iter().filter(|needs| needs & api == 0);
            let extensions =
                lacking.flat_map(Extension::among).filter(|extension| extension.versions & api != 0);
            names.extend(extensions.map(|extension| extension.name));
        }
        for name in names {
            let call = format!("gl.getExtension({});", string(name));
            let with_methods = Extension::named(name).filter(|extension| !extension.methods.is_empty());
            self.line(
                &with_methods
                    .map_or(call.clone(), |extension| format!("const {} = {call}", variable(extension))),
            );
        }
    }

    /// Such as `gl.clear`, or `instancedArrays.drawArraysInstancedANGLE`.
    pub(super) fn method(&self, command: &Command) -> String {
        let own_name = |extension: &Extension| {
            let (own, _) = extension.methods.iter().find(|(_, plain)| *plain == command.name())?;
            (extension.versions & self.api().feature() != 0).then(|| format!("{}.{own}", variable(extension)))
        };
        EXTENSIONS.iter().find_map(own_name).unwrap_or_else(|| format!("gl.{}", command.name()))
    }

    /// A constant that only an extension's object has is written as its number.
    pub(super) fn constant_of_extension(&self, value: &Value) -> Option<String> {
        const WEBGL2_FORMATS: [u32; 4] =
            [glow::UNSIGNED_INT_24_8, glow::SRGB, glow::SRGB_ALPHA, glow::SRGB8_ALPHA8];
        let Value::Constant(number, group) = *value else { return None };
        let (name, needs) = (group.name(number)?, group.needs(number));
        let is_foreign =
            needs & self.api().feature() == 0 && number != glow::UNSIGNED_INT && number != glow::NONE
                || name.ends_with("_OES")
                || self.api() == Api::WebGl1 && WEBGL2_FORMATS.contains(&number);
        let has_extension = name.ends_with("_OES")
            || WEBGL2_FORMATS.contains(&number)
            || Extension::among(needs).next().is_some();
        (is_foreign && has_extension).then(|| format!("{number:#x} /* {name} */"))
    }
}

/// `ANGLE_instanced_arrays` as `instancedArrays`.
fn variable(extension: &Extension) -> String {
    camel_case(extension.name.split_once('_').map_or(extension.name, |(_, rest)| rest))
}

/// What a call needs of its context. Any one feature of each item will do.
fn needs(command: &Command) -> Vec<Features> {
    fn of_constants(value: Value) -> Vec<Features> {
        match value {
            Value::Constant(number, group) => vec![group.needs(number)],
            Value::List(items) => items.into_iter().flat_map(of_constants).collect(),
            _ => Vec::new(),
        }
    }
    let mut needs = vec![command.needs()];
    needs.extend(command.arguments().into_iter().flat_map(of_constants));
    match *command {
        Command::TexImage2D { internal_format, format, data_type, ref pixels, .. } => {
            if let Some(format) = Format::uploaded(internal_format, format, data_type) {
                needs.extend([format.texture, format.filterable]);
                if *pixels == Pixels::None {
                    // Where it cannot be filtered, a script falls back on half floats.
                    let half = Format::sized(glow::RGBA16F).filter(|_| format.internal == glow::RGBA32F);
                    needs.extend([format].into_iter().chain(half).map(|format| format.drawable));
                }
            }
        }
        Command::RenderbufferStorage { internal_format, .. } => {
            needs.extend(Format::sized(internal_format).map(|format| format.renderbuffer));
        }
        _ => {}
    }
    needs
}

#[cfg(test)]
mod tests {
    use crate::gl::{Api, Canvas, Gl};
    use crate::javascript::Outline;

    fn code(api: Api) -> String {
        let gl = Gl::headless(Canvas::new(api, 1, 1)).unwrap();
        gl.bind_vertex_array(gl.create_vertex_array().ok());
        gl.blend_equation(glow::MAX);
        gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
        let format = if api == Api::WebGl1 { glow::RGBA } else { glow::RGBA16F };
        let pixels = glow::PixelUnpackData::Slice(None);
        gl.tex_image_2d(glow::TEXTURE_2D, 0, format as i32, 1, 1, 0, glow::RGBA, glow::FLOAT, pixels);
        gl.begin_frame();
        gl.draw_elements_instanced(glow::TRIANGLES, 0, glow::UNSIGNED_INT, 0, 2);
        let recording = gl.recording();
        Outline::new(&recording).write(recording.canvas, &[], &[]).code()
    }

    #[test]
    fn a_script_asks_for_each_extension_that_its_calls_use() {
        let webgl1 = code(Api::WebGl1);
        for words in [
            r#"const vertexArrayObject = gl.getExtension("OES_vertex_array_object");"#,
            "vertexArrayObject.bindVertexArrayOES(vertexArray);",
            "instancedArrays.drawElementsInstancedANGLE(",
            r#"gl.getExtension("OES_element_index_uint");"#,
            r#"gl.getExtension("OES_texture_float");"#,
            r#"gl.getExtension("EXT_blend_minmax");"#,
            "gl.blendEquation(0x8008 /* MAX */);",
        ] {
            assert!(webgl1.contains(words), "{words}\n{webgl1}");
        }
        let webgl2 = code(Api::Gles3);
        assert!(
            webgl2.contains("EXT_color_buffer_float") && webgl2.contains("gl.MAX") && !webgl2.contains("OES"),
            "{webgl2}"
        );
    }
}
