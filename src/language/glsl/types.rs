//! The types of GLSL ES.

use super::StructId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

/// The kind of texture that a sampler reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Texture {
    Flat,
    Volume,
    Cube,
    Layers,
    FlatShadow,
    CubeShadow,
    LayersShadow,
}

/// A type that is not an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    Void,
    Scalar(Scalar),
    /// With 2 to 4 components.
    Vector(Scalar, u8),
    Matrix {
        columns: u8,
        rows: u8,
    },
    Sampler(Scalar, Texture),
    /// A struct or a uniform block.
    Struct(StructId),
    /// The type of something already reported. An accepted shader has none.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub base: Base,
    /// The number of elements of an array. In a [`super::Specifier`], `[]` gives 0.
    pub length: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Precision {
    Low,
    Medium,
    High,
}

impl Precision {
    pub fn keyword(self) -> &'static str {
        ["lowp", "mediump", "highp"][self as usize]
    }
}

impl Scalar {
    pub fn name(self) -> &'static str {
        ["bool", "int", "uint", "float"][self as usize]
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Int | Self::Uint)
    }

    fn prefix(self) -> &'static str {
        ["b", "i", "u", ""][self as usize]
    }
}

impl Base {
    /// A vector, or a scalar when `size` is 1.
    pub const fn vector(scalar: Scalar, size: u8) -> Self {
        if size == 1 { Self::Scalar(scalar) } else { Self::Vector(scalar, size) }
    }

    /// The type of the components of a scalar, vector or matrix.
    pub fn scalar(self) -> Option<Scalar> {
        match self {
            Self::Scalar(scalar) | Self::Vector(scalar, _) => Some(scalar),
            Self::Matrix { .. } => Some(Scalar::Float),
            _ => None,
        }
    }

    /// The columns and rows of a scalar, vector or matrix. A vector is one column.
    pub fn shape(self) -> Option<(u8, u8)> {
        match self {
            Self::Scalar(_) => Some((1, 1)),
            Self::Vector(_, size) => Some((1, size)),
            Self::Matrix { columns, rows } => Some((columns, rows)),
            _ => None,
        }
    }

    /// The number of components of a scalar, vector or matrix; otherwise 0.
    pub fn components(self) -> usize {
        self.shape().map_or(0, |(columns, rows)| usize::from(columns * rows))
    }

    /// Whether `lowp`, `mediump` and `highp` apply.
    pub fn takes_precision(self) -> bool {
        matches!(self, Self::Sampler(..)) || self.scalar().is_some_and(|scalar| scalar != Scalar::Bool)
    }
}

/// The keyword. Only [`super::Tree::type_name`] knows the names of structs.
impl std::fmt::Display for Base {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        const TEXTURES: [&str; 7] =
            ["2D", "3D", "Cube", "2DArray", "2DShadow", "CubeShadow", "2DArrayShadow"];
        match *self {
            Self::Void => write!(out, "void"),
            Self::Scalar(scalar) => write!(out, "{}", scalar.name()),
            Self::Vector(scalar, size) => write!(out, "{}vec{size}", scalar.prefix()),
            Self::Matrix { columns, rows } if columns == rows => write!(out, "mat{rows}"),
            Self::Matrix { columns, rows } => write!(out, "mat{columns}x{rows}"),
            Self::Sampler(scalar, texture) => {
                write!(out, "{}sampler{}", scalar.prefix(), TEXTURES[texture as usize])
            }
            Self::Struct(_) => write!(out, "struct"),
            Self::Error => write!(out, "_"),
        }
    }
}

impl Type {
    pub const VOID: Self = Self::of(Base::Void);
    pub const BOOL: Self = Self::of(Base::Scalar(Scalar::Bool));
    pub const INT: Self = Self::of(Base::Scalar(Scalar::Int));
    pub const UINT: Self = Self::of(Base::Scalar(Scalar::Uint));
    pub const FLOAT: Self = Self::of(Base::Scalar(Scalar::Float));
    pub const ERROR: Self = Self::of(Base::Error);

    pub const fn of(base: Base) -> Self {
        Self { base, length: None }
    }

    pub fn is_array(self) -> bool {
        self.length.is_some()
    }

    pub fn is_error(self) -> bool {
        self.base == Base::Error
    }

    /// The type of the components of a scalar, vector or matrix that is not an array.
    pub fn scalar(self) -> Option<Scalar> {
        self.base.scalar().filter(|_| !self.is_array())
    }

    pub fn is_scalar(self) -> bool {
        matches!(self, Self { base: Base::Scalar(_), length: None })
    }

    /// What `[]` gives, and how many of them there are.
    pub fn element(self) -> Option<(Self, u32)> {
        let (base, count) = match (self.length, self.base) {
            (Some(length), base) => (base, length),
            (None, Base::Vector(scalar, size)) => (Base::Scalar(scalar), size.into()),
            (None, Base::Matrix { columns, rows }) => (Base::Vector(Scalar::Float, rows), columns.into()),
            _ => return None,
        };
        Some((Self::of(base), count))
    }
}
