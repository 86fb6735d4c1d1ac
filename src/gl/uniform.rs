//! The types of a program's inputs, and the `uniform…` calls that set them.

use smallvec::SmallVec;

use super::Value;
use super::data::ViewKind;
use super::features::{BOTH, Features, WEBGL2};
use super::formats::Kind;

/// The bits of floats, ints or unsigned ints.
pub type Words = SmallVec<[u32; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Float,
    Int,
    Uint,
    Bool,
    /// A texture unit, read through this target.
    Sampler(u32),
}

impl Scalar {
    pub fn decode(self, word: u32) -> f64 {
        match self {
            Self::Float => f32::from_bits(word).into(),
            Self::Int | Self::Sampler(_) => word.cast_signed().into(),
            Self::Uint => word.into(),
            Self::Bool => f64::from(word != 0),
        }
    }

    /// The typed array that holds several.
    pub fn view(self) -> ViewKind {
        match self {
            Self::Float => ViewKind::Float32,
            Self::Uint => ViewKind::Uint32,
            Self::Int | Self::Bool | Self::Sampler(_) => ViewKind::Int32,
        }
    }

    /// The `vertexAttrib…v` call that takes this many of them.
    pub fn attribute_list_call(self, size: u32) -> &'static str {
        match self {
            Self::Int => "vertexAttribI4iv",
            Self::Uint => "vertexAttribI4uiv",
            _ => ["vertexAttrib1fv", "vertexAttrib2fv", "vertexAttrib3fv", "vertexAttrib4fv"]
                [size as usize - 1],
        }
    }

    pub fn encode(self, number: f64) -> u32 {
        match self {
            Self::Float => (number as f32).to_bits(),
            Self::Int | Self::Sampler(_) => (number as i32).cast_unsigned(),
            Self::Uint => number as u32,
            Self::Bool => u32::from(number != 0.0),
        }
    }
}

/// The type of a uniform or attribute. A vector has one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    /// What `getActiveUniform` and `getActiveAttrib` report.
    pub constant: u32,
    pub name: &'static str,
    pub scalar: Scalar,
    pub columns: u8,
    pub rows: u8,
    /// What the texture of a sampler must hold.
    pub reads: Option<Reads>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reads {
    Numbers(Kind),
    /// Depth, compared with a reference.
    Shadow,
}

const fn numbers(constant: u32, name: &'static str, scalar: Scalar, columns: u8, rows: u8) -> Type {
    Type { constant, name, scalar, columns, rows, reads: None }
}

const fn sampler(constant: u32, name: &'static str, target: u32, reads: Reads) -> Type {
    Type { reads: Some(reads), ..numbers(constant, name, Scalar::Sampler(target), 1, 1) }
}

static TYPES: &[Type] = {
    use Scalar::*;
    use glow::*;
    const FLOATS: Reads = Reads::Numbers(Kind::Float);
    const INTS: Reads = Reads::Numbers(Kind::Int);
    const UINTS: Reads = Reads::Numbers(Kind::Uint);
    &[
        numbers(FLOAT, "float", Float, 1, 1),
        numbers(FLOAT_VEC2, "vec2", Float, 1, 2),
        numbers(FLOAT_VEC3, "vec3", Float, 1, 3),
        numbers(FLOAT_VEC4, "vec4", Float, 1, 4),
        numbers(INT, "int", Int, 1, 1),
        numbers(INT_VEC2, "ivec2", Int, 1, 2),
        numbers(INT_VEC3, "ivec3", Int, 1, 3),
        numbers(INT_VEC4, "ivec4", Int, 1, 4),
        numbers(UNSIGNED_INT, "uint", Uint, 1, 1),
        numbers(UNSIGNED_INT_VEC2, "uvec2", Uint, 1, 2),
        numbers(UNSIGNED_INT_VEC3, "uvec3", Uint, 1, 3),
        numbers(UNSIGNED_INT_VEC4, "uvec4", Uint, 1, 4),
        numbers(BOOL, "bool", Bool, 1, 1),
        numbers(BOOL_VEC2, "bvec2", Bool, 1, 2),
        numbers(BOOL_VEC3, "bvec3", Bool, 1, 3),
        numbers(BOOL_VEC4, "bvec4", Bool, 1, 4),
        numbers(FLOAT_MAT2, "mat2", Float, 2, 2),
        numbers(FLOAT_MAT2x3, "mat2x3", Float, 2, 3),
        numbers(FLOAT_MAT2x4, "mat2x4", Float, 2, 4),
        numbers(FLOAT_MAT3x2, "mat3x2", Float, 3, 2),
        numbers(FLOAT_MAT3, "mat3", Float, 3, 3),
        numbers(FLOAT_MAT3x4, "mat3x4", Float, 3, 4),
        numbers(FLOAT_MAT4x2, "mat4x2", Float, 4, 2),
        numbers(FLOAT_MAT4x3, "mat4x3", Float, 4, 3),
        numbers(FLOAT_MAT4, "mat4", Float, 4, 4),
        sampler(SAMPLER_2D, "sampler2D", TEXTURE_2D, FLOATS),
        sampler(SAMPLER_CUBE, "samplerCube", TEXTURE_CUBE_MAP, FLOATS),
        sampler(SAMPLER_3D, "sampler3D", TEXTURE_3D, FLOATS),
        sampler(SAMPLER_2D_ARRAY, "sampler2DArray", TEXTURE_2D_ARRAY, FLOATS),
        sampler(INT_SAMPLER_2D, "isampler2D", TEXTURE_2D, INTS),
        sampler(INT_SAMPLER_CUBE, "isamplerCube", TEXTURE_CUBE_MAP, INTS),
        sampler(INT_SAMPLER_3D, "isampler3D", TEXTURE_3D, INTS),
        sampler(INT_SAMPLER_2D_ARRAY, "isampler2DArray", TEXTURE_2D_ARRAY, INTS),
        sampler(UNSIGNED_INT_SAMPLER_2D, "usampler2D", TEXTURE_2D, UINTS),
        sampler(UNSIGNED_INT_SAMPLER_CUBE, "usamplerCube", TEXTURE_CUBE_MAP, UINTS),
        sampler(UNSIGNED_INT_SAMPLER_3D, "usampler3D", TEXTURE_3D, UINTS),
        sampler(UNSIGNED_INT_SAMPLER_2D_ARRAY, "usampler2DArray", TEXTURE_2D_ARRAY, UINTS),
        sampler(SAMPLER_2D_SHADOW, "sampler2DShadow", TEXTURE_2D, Reads::Shadow),
        sampler(SAMPLER_CUBE_SHADOW, "samplerCubeShadow", TEXTURE_CUBE_MAP, Reads::Shadow),
        sampler(SAMPLER_2D_ARRAY_SHADOW, "sampler2DArrayShadow", TEXTURE_2D_ARRAY, Reads::Shadow),
    ]
};

impl Type {
    pub fn from_gl(constant: u32) -> Option<Self> {
        TYPES.iter().find(|ty| ty.constant == constant).copied()
    }

    /// By its keyword in GLSL.
    pub fn named(name: &str) -> Option<Self> {
        TYPES.iter().find(|ty| ty.name == name).copied()
    }

    pub fn components(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The usual call for setting it.
    #[inline]
    pub fn setter(self) -> Setter {
        let scalar = match self.scalar {
            Scalar::Bool | Scalar::Sampler(_) => Scalar::Int,
            scalar => scalar,
        };
        let columns = self.columns;
        let form = if columns == 1 { Form::Numbers } else { Form::Matrix { columns, transpose: false } };
        Setter { scalar, size: self.rows, form }
    }

    #[inline]
    pub fn accepts(self, setter: Setter) -> bool {
        let usual = self.setter();
        (usual.scalar == setter.scalar || self.scalar == Scalar::Bool) && usual.shape() == setter.shape()
    }
}

/// Which of the `uniform…` calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setter {
    /// `Float`, `Int` or `Uint`.
    pub scalar: Scalar,
    /// The components of a vector, or the rows of a matrix.
    pub size: u8,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// An argument for each component.
    Numbers,
    /// One slice, which may fill an array.
    Slice,
    Matrix {
        columns: u8,
        transpose: bool,
    },
}

impl Setter {
    pub fn name(self) -> &'static str {
        macro_rules! sized {
            ($prefix:literal $suffix:literal) => {
                [
                    concat!($prefix, 1, $suffix),
                    concat!($prefix, 2, $suffix),
                    concat!($prefix, 3, $suffix),
                    concat!($prefix, 4, $suffix),
                ]
            };
        }
        let names = match (self.form, self.scalar) {
            (Form::Matrix { columns, .. }, _) if columns == self.size => sized!("uniformMatrix" "fv"),
            (Form::Matrix { columns: 2, .. }, _) => sized!("uniformMatrix2x" "fv"),
            (Form::Matrix { columns: 3, .. }, _) => sized!("uniformMatrix3x" "fv"),
            (Form::Matrix { .. }, _) => sized!("uniformMatrix4x" "fv"),
            (Form::Numbers, Scalar::Float) => sized!("uniform" "f"),
            (Form::Slice, Scalar::Float) => sized!("uniform" "fv"),
            (Form::Numbers, Scalar::Uint) => sized!("uniform" "ui"),
            (Form::Slice, Scalar::Uint) => sized!("uniform" "uiv"),
            (Form::Numbers, _) => sized!("uniform" "i"),
            (Form::Slice, _) => sized!("uniform" "iv"),
        };
        names[usize::from(self.size) - 1]
    }

    /// One for each of the `uniform…` calls.
    pub fn all() -> impl Iterator<Item = Self> {
        let usual = TYPES.iter().filter(|ty| matches!(ty.scalar, Scalar::Float | Scalar::Int | Scalar::Uint));
        usual.map(|ty| ty.setter()).flat_map(|setter| [setter, setter.for_slice()])
    }

    /// The call that sets the same type from a slice.
    pub fn for_slice(self) -> Self {
        if self.form == Form::Numbers { Self { form: Form::Slice, ..self } } else { self }
    }

    #[inline]
    pub fn needs(self) -> Features {
        let (columns, rows) = self.shape();
        if self.scalar == Scalar::Uint || (columns > 1 && columns != rows) { WEBGL2 } else { BOTH }
    }

    /// Columns and rows.
    #[inline]
    pub fn shape(self) -> (u8, u8) {
        (if let Form::Matrix { columns, .. } = self.form { columns } else { 1 }, self.size)
    }

    /// The call's arguments after the location.
    pub fn arguments(self, words: &[u32]) -> Vec<Value> {
        let number = |word: &u32| match self.scalar {
            Scalar::Float => Value::Float(f32::from_bits(*word)),
            scalar => Value::Int(scalar.decode(*word) as i64),
        };
        let numbers = words.iter().map(number).collect();
        match self.form {
            Form::Numbers => numbers,
            Form::Slice => vec![Value::List(numbers)],
            Form::Matrix { transpose, .. } => vec![transpose.into(), Value::List(numbers)],
        }
    }
}
