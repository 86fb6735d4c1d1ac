//! The types of a program's inputs, and the `uniform…` calls that set them.

use smallvec::SmallVec;

use super::Value;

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
    pub name: &'static str,
    pub scalar: Scalar,
    pub columns: u8,
    pub rows: u8,
}

impl Type {
    /// From the constant that `getActiveUniform` and `getActiveAttrib` report.
    pub fn from_gl(constant: u32) -> Self {
        use Scalar::*;
        use glow::*;
        let (name, scalar, columns, rows) = match constant {
            FLOAT => ("float", Float, 1, 1),
            FLOAT_VEC2 => ("vec2", Float, 1, 2),
            FLOAT_VEC3 => ("vec3", Float, 1, 3),
            FLOAT_VEC4 => ("vec4", Float, 1, 4),
            INT => ("int", Int, 1, 1),
            INT_VEC2 => ("ivec2", Int, 1, 2),
            INT_VEC3 => ("ivec3", Int, 1, 3),
            INT_VEC4 => ("ivec4", Int, 1, 4),
            UNSIGNED_INT => ("uint", Uint, 1, 1),
            UNSIGNED_INT_VEC2 => ("uvec2", Uint, 1, 2),
            UNSIGNED_INT_VEC3 => ("uvec3", Uint, 1, 3),
            UNSIGNED_INT_VEC4 => ("uvec4", Uint, 1, 4),
            BOOL => ("bool", Bool, 1, 1),
            BOOL_VEC2 => ("bvec2", Bool, 1, 2),
            BOOL_VEC3 => ("bvec3", Bool, 1, 3),
            BOOL_VEC4 => ("bvec4", Bool, 1, 4),
            FLOAT_MAT2 => ("mat2", Float, 2, 2),
            FLOAT_MAT3 => ("mat3", Float, 3, 3),
            FLOAT_MAT4 => ("mat4", Float, 4, 4),
            glow::FLOAT_MAT2x3 => ("mat2x3", Float, 2, 3),
            glow::FLOAT_MAT2x4 => ("mat2x4", Float, 2, 4),
            glow::FLOAT_MAT3x2 => ("mat3x2", Float, 3, 2),
            glow::FLOAT_MAT3x4 => ("mat3x4", Float, 3, 4),
            glow::FLOAT_MAT4x2 => ("mat4x2", Float, 4, 2),
            glow::FLOAT_MAT4x3 => ("mat4x3", Float, 4, 3),
            SAMPLER_2D => ("sampler2D", Sampler(TEXTURE_2D), 1, 1),
            INT_SAMPLER_2D => ("isampler2D", Sampler(TEXTURE_2D), 1, 1),
            UNSIGNED_INT_SAMPLER_2D => ("usampler2D", Sampler(TEXTURE_2D), 1, 1),
            SAMPLER_CUBE => ("samplerCube", Sampler(TEXTURE_CUBE_MAP), 1, 1),
            // The remaining types are samplers of textures that `Gl` has no calls to make.
            other => ("sampler", Sampler(other), 1, 1),
        };
        Self { name, scalar, columns, rows }
    }

    pub fn components(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The usual call for setting it. The matrices that are not square have none here.
    pub fn setter(self) -> Option<Setter> {
        let scalar = match self.scalar {
            Scalar::Bool | Scalar::Sampler(_) => Scalar::Int,
            scalar => scalar,
        };
        let form = if self.columns == 1 { Form::Numbers } else { Form::Matrix { transpose: false } };
        (self.columns == 1 || self.columns == self.rows).then_some(Setter { scalar, size: self.rows, form })
    }

    pub fn accepts(self, setter: Setter) -> bool {
        self.setter().is_some_and(|usual| {
            (usual.scalar == setter.scalar || self.scalar == Scalar::Bool) && usual.shape() == setter.shape()
        })
    }
}

/// Which of the `uniform…` calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setter {
    /// `Float`, `Int` or `Uint`.
    pub scalar: Scalar,
    /// The digit in the call's name.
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
            (Form::Matrix { .. }, _) => sized!("uniformMatrix" "fv"),
            (Form::Numbers, Scalar::Float) => sized!("uniform" "f"),
            (Form::Slice, Scalar::Float) => sized!("uniform" "fv"),
            (Form::Numbers, Scalar::Uint) => sized!("uniform" "ui"),
            (Form::Slice, Scalar::Uint) => sized!("uniform" "uiv"),
            (Form::Numbers, _) => sized!("uniform" "i"),
            (Form::Slice, _) => sized!("uniform" "iv"),
        };
        names[usize::from(self.size) - 1]
    }

    fn shape(self) -> (u8, u8) {
        (if matches!(self.form, Form::Matrix { .. }) { self.size } else { 1 }, self.size)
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
            Form::Matrix { transpose } => vec![transpose.into(), Value::List(numbers)],
        }
    }
}
