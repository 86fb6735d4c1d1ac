//! Every call that `Gl` knows, as data.

mod expand;
mod field;
mod parts;
mod table;

pub(crate) use expand::calls;
pub use field::Field;
pub use parts::{Draw, Flaw, Held, Region, Role, Upload};
pub use table::Command;
pub(crate) use table::{
    each_signature, match_after, match_answers, match_driver, match_rules, match_slots, match_state,
};

use super::constants::{CLEAR_BITS, MODES, sampling_values};
use super::data::Pixels;
use super::object::{Object, ObjectKind};
use super::uniform::{Form, Setter};
use super::value::Value;

impl Command {
    /// The arguments as WebGL takes them.
    pub fn arguments(&self) -> Vec<Value> {
        let mut arguments = self.fields();
        match *self {
            Self::Uniform { setter, ref words, .. } => _ = arguments.splice(1.., setter.arguments(words)),
            Self::VertexAttribList { scalar, ref words, .. } => {
                arguments.splice(1.., Setter { scalar, size: 4, form: Form::Slice }.arguments(words));
            }
            Self::Clear { mask } => arguments[0] = Value::Bits(mask, &CLEAR_BITS),
            Self::BlitFramebuffer { mask, .. } => arguments[8] = Value::Bits(mask, &CLEAR_BITS),
            Self::TexParameter { parameter, value, .. } | Self::SamplerParameter { parameter, value, .. } => {
                arguments[2] = sampling_values(parameter)
                    .map_or(value.into(), |group| Value::Constant(value as u32, group));
            }
            Self::TexImage2D { pixels: Pixels::Image(_), .. } => _ = arguments.drain(3..6),
            Self::TexSubImage2D { pixels: Pixels::Image(_), .. } => _ = arguments.drain(4..6),
            Self::MultiDraw { mode, index_type, is_instanced, ref draws } => {
                let list =
                    |of: fn(&Draw) -> i32| vec![draws.iter().map(of).collect::<Vec<_>>().into(), 0.into()];
                let (starts, counts) = (list(|draw| draw.start), list(|draw| draw.count));
                let lists = match index_type {
                    Some(index_type) => [counts, vec![Value::constant(index_type)], starts].concat(),
                    None => [starts, counts].concat(),
                };
                let instances = if is_instanced { list(|draw| draw.instances) } else { Vec::new() };
                return [vec![Value::Constant(mode, &MODES)], lists, instances, vec![draws.len().into()]]
                    .concat();
            }
            Self::Malformed { .. } | Self::Compressed { .. } | Self::Restore { .. } => arguments.clear(),
            _ => {}
        }
        arguments
    }

    /// The object that this call creates.
    #[inline]
    pub fn created(&self) -> Option<Object> {
        self.made().filter(|object| object.kind != ObjectKind::UniformLocation)
    }

    /// Whether it only asks a question.
    #[inline]
    pub fn is_query(&self) -> bool {
        self.role() == Role::Asks
    }

    /// What it draws. Of a multi-draw, this is the first part.
    #[inline]
    pub fn draw(&self) -> Option<Draw> {
        let (mode, start, count, index_type, instances) = match *self {
            Self::DrawArrays { mode, first, count } => (mode, first, count, None, 1),
            Self::DrawArraysInstanced { mode, first, count, instances } => {
                (mode, first, count, None, instances)
            }
            Self::DrawElements { mode, count, index_type, offset }
            | Self::DrawRangeElements { mode, count, index_type, offset, .. } => {
                (mode, offset, count, Some(index_type), 1)
            }
            Self::DrawElementsInstanced { mode, count, index_type, offset, instances } => {
                (mode, offset, count, Some(index_type), instances)
            }
            Self::MultiDraw { ref draws, .. } if !draws.is_empty() => return Some(draws[0]),
            Self::MultiDraw { mode, index_type, .. } => (mode, 0, 0, index_type, 1),
            _ => return None,
        };
        Some(Draw { mode, start, count, index_type, instances })
    }

    /// Visits what it draws, or each part of a multi-draw.
    pub fn each_draw(&self, visit: impl FnMut(Draw)) {
        match self {
            Self::MultiDraw { draws, .. } => draws.iter().copied().for_each(visit),
            _ => self.draw().into_iter().for_each(visit),
        }
    }

    /// What it clears, as `clear` would be told.
    pub fn cleared_bits(&self) -> u32 {
        match *self {
            Self::Clear { mask } => mask,
            Self::ClearBufferFloats { buffer: glow::DEPTH, .. } => glow::DEPTH_BUFFER_BIT,
            Self::ClearBufferInts { buffer: glow::STENCIL, .. } => glow::STENCIL_BUFFER_BIT,
            Self::ClearBufferDepthStencil { .. } => glow::DEPTH_BUFFER_BIT | glow::STENCIL_BUFFER_BIT,
            Self::ClearBufferFloats { .. } | Self::ClearBufferInts { .. } | Self::ClearBufferUints { .. } => {
                glow::COLOR_BUFFER_BIT
            }
            _ => 0,
        }
    }

    /// The object that it binds or puts in use.
    pub fn selected(&self) -> Option<Object> {
        use Command::*;
        match *self {
            UseProgram { program } => program.object(),
            BindBuffer { buffer, .. } | BindBufferBase { buffer, .. } | BindBufferRange { buffer, .. } => {
                buffer.object()
            }
            BindVertexArray { vertex_array } => vertex_array.object(),
            BindTexture { texture, .. } => texture.object(),
            BindFramebuffer { framebuffer, .. } => framebuffer.object(),
            BindRenderbuffer { renderbuffer, .. } => renderbuffer.object(),
            BindTransformFeedback { feedback, .. } => feedback.object(),
            BeginQuery { query, .. } => query.object(),
            _ => None,
        }
    }
}
