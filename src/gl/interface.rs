//! A linked program's inputs and outputs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::formats::Kind;
use super::uniform::{Scalar, Type};

#[derive(Debug, Default)]
pub struct Interface {
    pub attributes: Vec<ActiveAttribute>,
    /// Inputs such as `gl_VertexID`, which a browser lists among the attributes though they have no location.
    pub built_in: Vec<(String, Type)>,
    pub uniforms: Vec<ActiveUniform>,
    pub blocks: Vec<ActiveBlock>,
    pub outputs: Vec<Output>,
    /// What transform feedback takes, and whether each has a buffer of its own.
    pub captured: Vec<Captured>,
    pub captures_separately: bool,
}

#[derive(Debug)]
pub struct ActiveAttribute {
    pub name: String,
    pub ty: Type,
    /// A matrix takes one location for each column, from this one on.
    pub location: u32,
    /// A browser lists it for a script, though it cannot reach the picture and our driver has dropped it.
    pub is_dropped: bool,
}

#[derive(Clone, Debug)]
pub struct ActiveUniform {
    /// Without the `[0]` that drivers put after an array's name.
    pub name: String,
    pub ty: Type,
    pub array_length: Option<u32>,
    pub member: Option<BlockMember>,
    /// As for an attribute.
    pub is_dropped: bool,
}

/// Where a uniform lies in its block, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct BlockMember {
    pub block: u32,
    pub offset: i32,
    pub array_stride: i32,
    pub matrix_stride: i32,
    pub is_row_major: bool,
}

#[derive(Debug)]
pub struct ActiveBlock {
    pub name: String,
    pub size: usize,
    /// By the vertex shader, and by the fragment shader.
    pub is_read: [bool; 2],
    pub driver_index: u32,
}

/// A colour that the fragment shader gives.
#[derive(Debug)]
pub struct Output {
    pub name: String,
    pub kind: Kind,
    pub locations: Range<u32>,
}

#[derive(Debug)]
pub struct Captured {
    pub name: String,
    pub ty: Type,
    pub length: u32,
}

/// The numbers that a program's inputs had elsewhere: in a browser, or when it was recorded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Numbering {
    pub attributes: Vec<(String, u32)>,
    pub blocks: Vec<String>,
}

impl ActiveAttribute {
    #[inline]
    pub fn locations(&self) -> Range<u32> {
        self.location..self.location + u32::from(self.ty.columns)
    }
}

impl ActiveUniform {
    /// How many numbers it holds in all.
    pub fn word_count(&self) -> usize {
        self.ty.components() * self.array_length.unwrap_or(1) as usize
    }

    #[inline]
    pub fn is_sampler(&self) -> bool {
        matches!(self.ty.scalar, Scalar::Sampler(_))
    }
}

impl Interface {
    pub fn attribute_count(&self) -> usize {
        self.attributes.len() + self.built_in.len()
    }

    /// The attribute that reads this location.
    pub fn attribute_at(&self, location: u32) -> Option<&ActiveAttribute> {
        self.attributes.iter().find(|input| input.locations().contains(&location))
    }

    /// Each location that the driver reads, with its attribute.
    #[inline]
    pub fn locations(&self) -> impl Iterator<Item = (&ActiveAttribute, usize)> {
        let read = self.attributes.iter().filter(|input| !input.is_dropped);
        read.flat_map(|input| input.locations().map(move |location| (input, location as usize)))
    }

    pub fn output_at(&self, location: u32) -> Option<&Output> {
        self.outputs.iter().find(|output| output.locations.contains(&location))
    }

    /// The index and array element that a name such as `u_colors[2]` stands for.
    pub fn find_uniform(&self, name: &str) -> Option<(usize, u32)> {
        let (base, element) = subscripted(name).filter(|_| !name.starts_with("gl_"))?;
        let index = self.uniforms.iter().position(|uniform| uniform.name == base)?;
        let length = self.uniforms[index].array_length.unwrap_or(0);
        element.is_none_or(|element| element < length).then_some((index, element.unwrap_or(0)))
    }

    pub fn numbering(&self) -> Numbering {
        Numbering {
            attributes: self.attributes.iter().map(|input| (input.name.clone(), input.location)).collect(),
            blocks: self.blocks.iter().map(|block| block.name.clone()).collect(),
        }
    }

    /// Puts the blocks in this order, and any others after them.
    pub(super) fn number_blocks(&mut self, names: &[String]) {
        self.blocks
            .sort_by_key(|block| names.iter().position(|name| *name == block.name).unwrap_or(usize::MAX));
        for member in self.uniforms.iter_mut().filter_map(|uniform| uniform.member.as_mut()) {
            member.block =
                self.blocks.iter().position(|block| block.driver_index == member.block).unwrap_or(0) as u32;
        }
    }
}

/// A name without its last `[index]`, and that index. `None` when the brackets hold no plain number.
pub fn subscripted(name: &str) -> Option<(&str, Option<u32>)> {
    let Some((base, index)) = name.strip_suffix(']').and_then(|name| name.rsplit_once('[')) else {
        return Some((name, None));
    };
    let number = index.parse().ok().filter(|number: &u32| number.to_string() == index)?;
    Some((base, Some(number)))
}
