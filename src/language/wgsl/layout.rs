//! Where each number of a uniform block lies, by GLSL's std140 rules.

use naga::{ArraySize, Handle, Module, ScalarKind, Type, TypeInner};

use crate::diagnostic::wording::source::{WGSL_BLOCK_TOO_LARGE, WGSL_LAYOUT_DIFFERS};
use crate::diagnostic::{Diagnostic, fill};
use crate::language::Source;

/// The most that WebGPU promises for one binding.
const MAX_BLOCK_BYTES: u32 = 65536;

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// For `get_uniform_block_index`.
    pub name: String,
    pub size: u32,
    pub members: Vec<Member>,
}

/// A scalar, vector, matrix or array of those.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// Its path in WGSL below the block's variable, such as `stops[1].color`; or the variable's own name.
    pub name: String,
    pub scalar: Scalar,
    /// The byte offset of each of its numbers.
    pub offsets: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Float,
    Int,
    Uint,
}

pub(super) fn block(
    source: &Source,
    module: &Module,
    variable: &str,
    name: &str,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Block, Box<Diagnostic>> {
    let found = module.global_variables.iter().find(|(_, global)| global.name.as_deref() == Some(variable));
    let (handle, global) = found.expect("blocks are named after globals");
    let place = module.global_variables.get_span(handle).to_range().and_then(|span| source.place(span));
    if module.types[global.ty].inner.size(module.to_ctx()) > MAX_BLOCK_BYTES {
        return Err(fill!(WGSL_BLOCK_TOO_LARGE, name = variable, limit = MAX_BLOCK_BYTES).at(place).into());
    }
    let mut walk = Walk { module, members: Vec::new(), differs: false };
    let end = walk.place(global.ty, "", 0, 0);
    if walk.differs {
        warnings.push(fill!(WGSL_LAYOUT_DIFFERS, name = variable).at(place));
    }
    for member in &mut walk.members {
        member.name = match member.name.strip_prefix('.') {
            Some(path) => path.to_owned(),
            None => format!("{variable}{}", member.name),
        };
    }
    Ok(Block { name: name.to_owned(), size: end.next_multiple_of(16), members: walk.members })
}

struct Walk<'a> {
    module: &'a Module,
    members: Vec<Member>,
    /// Whether WGSL puts any number elsewhere.
    differs: bool,
}

impl Walk<'_> {
    /// Lays a value out from `free` on, and returns where it ends.
    fn place(&mut self, ty: Handle<Type>, name: &str, free: u32, in_wgsl: u32) -> u32 {
        let wide = free.next_multiple_of(16);
        match self.module.types[ty].inner {
            TypeInner::Scalar(scalar) => self.numbers(name, scalar.kind, 1, free, in_wgsl),
            TypeInner::Vector { size, scalar } => {
                let start = if size as u32 == 2 { free.next_multiple_of(8) } else { wide };
                self.numbers(name, scalar.kind, size as u32, start, in_wgsl)
            }
            TypeInner::Matrix { columns, rows, scalar } => {
                let stride = if rows as u32 == 2 { 8 } else { 16 };
                for column in 0..columns as u32 {
                    self.numbers(
                        name,
                        scalar.kind,
                        rows as u32,
                        wide + 16 * column,
                        in_wgsl + stride * column,
                    );
                }
                wide + 16 * columns as u32
            }
            TypeInner::Array { base, size: ArraySize::Constant(length), stride } => {
                let of_structs = matches!(self.module.types[base].inner, TypeInner::Struct { .. });
                (0..length.get()).fold(wide, |start, index| {
                    let name = if of_structs { format!("{name}[{index}]") } else { name.to_owned() };
                    self.place(base, &name, start, in_wgsl + stride * index).next_multiple_of(16)
                })
            }
            TypeInner::Struct { ref members, .. } => {
                let end = members.iter().fold(wide, |free, member| {
                    let name = format!("{name}.{}", member.name.as_deref().unwrap_or_default());
                    self.place(member.ty, &name, free, in_wgsl + member.offset)
                });
                end.next_multiple_of(16)
            }
            _ => free,
        }
    }

    fn numbers(&mut self, name: &str, kind: ScalarKind, count: u32, start: u32, in_wgsl: u32) -> u32 {
        self.differs |= start != in_wgsl;
        let offsets = (0..count).map(|index| start + 4 * index);
        let scalar = match kind {
            ScalarKind::Sint => Scalar::Int,
            ScalarKind::Uint => Scalar::Uint,
            _ => Scalar::Float,
        };
        match self.members.last_mut().filter(|last| last.name == name) {
            Some(last) => last.offsets.extend(offsets),
            None => self.members.push(Member { name: name.to_owned(), scalar, offsets: offsets.collect() }),
        }
        start + 4 * count
    }
}
