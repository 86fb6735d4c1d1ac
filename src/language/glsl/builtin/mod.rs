//! The built-in functions and variables, as tables.

mod fold;
mod functions;
#[cfg(test)]
mod reference;
mod textures;
pub(super) mod variables;

pub(super) use fold::fold;

use super::{Base, Extension, Scalar, Texture, Type};
use crate::language::{Dialect, Stage};

/// A built-in function, with all its overloads.
#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    /// What it computes, in a line.
    #[cfg(test)]
    meaning: &'static str,
    pub(super) overloads: &'static [Overload],
}

/// A family of signatures. Its patterns vary together.
#[derive(Debug)]
pub(super) struct Overload {
    pub result: Pattern,
    pub parameters: &'static [Pattern],
    pub needs: Needs,
}

/// Where something built in exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Needs {
    pub dialect: Option<Dialect>,
    pub stage: Option<Stage>,
    /// Not needed in GLSL ES 3.00 when that has it built in.
    pub extension: Option<Extension>,
}

const ALWAYS: Needs = Needs { dialect: None, stage: None, extension: None };
const ES100: Needs = Needs { dialect: Some(Dialect::Es100), ..ALWAYS };
const ES300: Needs = Needs { dialect: Some(Dialect::Es300), ..ALWAYS };

impl Needs {
    const fn fragment(self) -> Self {
        Self { stage: Some(Stage::Fragment), ..self }
    }

    const fn vertex(self) -> Self {
        Self { stage: Some(Stage::Vertex), ..self }
    }

    const fn with(self, extension: Extension) -> Self {
        Self { extension: Some(extension), ..self }
    }

    pub fn has_dialect(self, dialect: Dialect) -> bool {
        self.dialect.is_none_or(|needed| needed == dialect)
    }

    pub fn has_stage(self, stage: Stage) -> bool {
        self.stage.is_none_or(|needed| needed == stage)
    }
}

/// A type in a signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Exact(Base),
    /// A scalar or a vector.
    Any(Scalar),
    Vector(Scalar),
    Square,
    Matrix,
    Transposed,
    Column,
    Row,
    /// A sampler of floats, ints or uints.
    Sampler(Texture),
    /// The `vec4`, `ivec4` or `uvec4` that the sampler yields.
    Texel,
    /// An `ivec2` or `ivec3` that must be a small constant.
    Offset(u8),
}

impl Pattern {
    const VARIANTS: u8 = 9;

    fn variant(self, index: u8) -> Option<Base> {
        let (columns, rows) = (2 + index / 3, 2 + index % 3);
        let sampled = || [Scalar::Float, Scalar::Int, Scalar::Uint].get(usize::from(index)).copied();
        match self {
            Self::Exact(base) => Some(base),
            Self::Any(scalar) => (index < 4).then_some(Base::vector(scalar, index + 1)),
            Self::Vector(scalar) => (index < 3).then_some(Base::Vector(scalar, rows)),
            Self::Square => (index < 3).then_some(Base::Matrix { columns: rows, rows }),
            Self::Matrix => Some(Base::Matrix { columns, rows }),
            Self::Transposed => Some(Base::Matrix { columns: rows, rows: columns }),
            Self::Column => Some(Base::Vector(Scalar::Float, rows)),
            Self::Row => Some(Base::Vector(Scalar::Float, columns)),
            Self::Sampler(texture) => Some(Base::Sampler(sampled()?, texture)),
            Self::Texel => Some(Base::Vector(sampled()?, 4)),
            Self::Offset(size) => Some(Base::Vector(Scalar::Int, size)),
        }
    }
}

impl Overload {
    /// The type of the result, when the arguments fit.
    pub fn result_for(&self, arguments: impl ExactSizeIterator<Item = Type> + Clone) -> Option<Type> {
        let fits = |index: &u8| {
            let mut pairs = self.parameters.iter().zip(arguments.clone());
            pairs.all(|(pattern, argument)| pattern.variant(*index).map(Type::of) == Some(argument))
        };
        let index = (0..Pattern::VARIANTS).filter(|_| arguments.len() == self.parameters.len()).find(fits)?;
        self.result.variant(index).map(Type::of)
    }

    /// The parameters of each signature in the family.
    pub fn signatures(&self) -> Vec<Vec<Type>> {
        let variant =
            |index| self.parameters.iter().map(|pattern| pattern.variant(index).map(Type::of)).collect();
        let mut signatures: Vec<Vec<Type>> = (0..Pattern::VARIANTS).filter_map(variant).collect();
        signatures.dedup();
        signatures
    }
}

impl BuiltIn {
    /// The function of this name, in either dialect.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|function| function.name == name)
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        functions::FUNCTIONS.iter().chain(textures::TEXTURES)
    }

    /// Whether the dialect has it, in some stage and perhaps through an extension.
    pub fn is_in(&self, dialect: Dialect) -> bool {
        self.overloads.iter().any(|overload| overload.needs.has_dialect(dialect))
    }

    /// Whether this parameter is an `out`.
    pub fn writes_argument(&self, index: usize) -> bool {
        self.name == "modf" && index == 1
    }

    /// Whether its result depends on its arguments alone, and not on a texture or the next pixel.
    pub fn is_pure(&self) -> bool {
        !self.name.starts_with("tex")
            && !self.name.starts_with("interpolateAt")
            && !matches!(self.name, "dFdx" | "dFdy" | "fwidth")
    }
}

/// Declares a table: each function's name, meaning and overloads.
macro_rules! table {
    ($table:ident: $($name:ident $meaning:literal { $($needs:expr => $result:ident($($parameter:ident),*);)+ })*) => {
        pub(super) static $table: &[super::BuiltIn] = &[$(super::BuiltIn {
            name: stringify!($name),
            #[cfg(test)]
            meaning: $meaning,
            overloads: &[$(super::Overload { result: $result, parameters: &[$($parameter),*], needs: $needs }),+],
        }),*];
    };
}
use table;

/// Short names for the patterns.
mod patterns {
    use super::Pattern::{self, *};
    use super::{Base, Scalar::*};

    pub const FLOAT: Pattern = Exact(Base::Scalar(Float));
    pub const INT: Pattern = Exact(Base::Scalar(Int));
    pub const UINT: Pattern = Exact(Base::Scalar(Uint));
    pub const BOOL: Pattern = Exact(Base::Scalar(Bool));
    pub const VEC2: Pattern = Exact(Base::Vector(Float, 2));
    pub const VEC3: Pattern = Exact(Base::Vector(Float, 3));
    pub const VEC4: Pattern = Exact(Base::Vector(Float, 4));
    pub const IVEC2: Pattern = Exact(Base::Vector(Int, 2));
    pub const IVEC3: Pattern = Exact(Base::Vector(Int, 3));
    pub const F: Pattern = Any(Float);
    pub const I: Pattern = Any(Int);
    pub const U: Pattern = Any(Uint);
    pub const B: Pattern = Any(Bool);
    pub const VEC: Pattern = Vector(Float);
    pub const IVEC: Pattern = Vector(Int);
    pub const UVEC: Pattern = Vector(Uint);
    pub const BVEC: Pattern = Vector(Bool);
}
