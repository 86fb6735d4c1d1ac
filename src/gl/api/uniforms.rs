//! The `uniform…` calls.

use bytemuck::{Pod, cast_slice};

use crate::gl::{Command, Form, Gl, Program, Scalar, Setter, UniformLocation, Words};

macro_rules! vectors {
    ($($scalar:ident $ty:ty { $($size:literal $numbers:ident($($component:ident),*) $slice:ident,)* })*) => {
        impl Gl {$($(
            /// Sets a uniform of the program in use. With `None` it does nothing.
            #[track_caller]
            #[inline]
            pub fn $numbers(&self, location: Option<&UniformLocation>, $($component: $ty),*) {
                self.uniform(location, Scalar::$scalar, $size, Form::Numbers, &[$($component),*]);
            }

            /// Sets a uniform, or an array of them, from a slice.
            #[track_caller]
            pub fn $slice(&self, location: Option<&UniformLocation>, values: &[$ty]) {
                self.uniform(location, Scalar::$scalar, $size, Form::Slice, values);
            }
        )*)*}
    };
}

vectors! {
    Float f32 {
        1 uniform_1_f32(x) uniform_1_f32_slice,
        2 uniform_2_f32(x, y) uniform_2_f32_slice,
        3 uniform_3_f32(x, y, z) uniform_3_f32_slice,
        4 uniform_4_f32(x, y, z, w) uniform_4_f32_slice,
    }
    Int i32 {
        1 uniform_1_i32(x) uniform_1_i32_slice,
        2 uniform_2_i32(x, y) uniform_2_i32_slice,
        3 uniform_3_i32(x, y, z) uniform_3_i32_slice,
        4 uniform_4_i32(x, y, z, w) uniform_4_i32_slice,
    }
    Uint u32 {
        1 uniform_1_u32(x) uniform_1_u32_slice,
        2 uniform_2_u32(x, y) uniform_2_u32_slice,
        3 uniform_3_u32(x, y, z) uniform_3_u32_slice,
        4 uniform_4_u32(x, y, z, w) uniform_4_u32_slice,
    }
}

macro_rules! matrices {
    ($($columns:literal $rows:literal $method:ident,)*) => {
        impl Gl {$(
            /// Sets a matrix, column by column. WebGL1 needs `transpose` to be false.
            #[track_caller]
            pub fn $method(&self, location: Option<&UniformLocation>, transpose: bool, values: &[f32]) {
                self.uniform(location, Scalar::Float, $rows, Form::Matrix { columns: $columns, transpose }, values);
            }
        )*}
    };
}

matrices! {
    2 2 uniform_matrix_2_f32_slice,
    2 3 uniform_matrix_2x3_f32_slice,
    2 4 uniform_matrix_2x4_f32_slice,
    3 2 uniform_matrix_3x2_f32_slice,
    3 3 uniform_matrix_3_f32_slice,
    3 4 uniform_matrix_3x4_f32_slice,
    4 2 uniform_matrix_4x2_f32_slice,
    4 3 uniform_matrix_4x3_f32_slice,
    4 4 uniform_matrix_4_f32_slice,
}

macro_rules! getters {
    ($($method:ident $ty:ty),*) => {
        impl Gl {$(
            /// WebGL's `getUniform`.
            #[track_caller]
            pub fn $method(&self, program: Program, location: &UniformLocation, out: &mut [$ty]) {
                self.ask_into(Command::GetUniform { program, location: *location }, out);
            }
        )*}
    };
}

getters!(get_uniform_f32 f32, get_uniform_i32 i32, get_uniform_u32 u32);

impl Gl {
    #[track_caller]
    #[inline]
    fn uniform<T: Pod>(
        &self,
        location: Option<&UniformLocation>,
        scalar: Scalar,
        size: u8,
        form: Form,
        values: &[T],
    ) {
        let (setter, words) = (Setter { scalar, size, form }, Words::from_slice(cast_slice(values)));
        self.submit(Command::Uniform { location: location.copied(), setter, words });
    }
}
