//! The built-in variables and constants.

use super::{ALWAYS, Base, ES100, ES300, Extension, Needs, Scalar};
use crate::language::glsl::Precision::{self, High, Medium};
use crate::language::glsl::Storage::{self, *};
use crate::language::glsl::limits::*;

pub struct BuiltInVariable {
    pub name: &'static str,
    /// `gl_FragData` is an array of this. `gl_DepthRange` is a struct of three.
    pub base: Base,
    pub storage: Storage,
    pub precision: Precision,
    pub value: Option<i32>,
    pub(in crate::language::glsl) needs: Needs,
}

const FLOAT: Base = Base::Scalar(Scalar::Float);
const INT: Base = Base::Scalar(Scalar::Int);
const VEC4: Base = Base::Vector(Scalar::Float, 4);

const DUAL_SOURCE: Needs = ES100.fragment().with(Extension::DualSource);
const CLIPPING: Needs = ES300.with(Extension::ClipDistance);
const SAMPLES: Needs = ES300.with(Extension::SampleVariables);

const fn variable(
    name: &'static str,
    precision: Precision,
    base: Base,
    storage: Storage,
    needs: Needs,
) -> BuiltInVariable {
    BuiltInVariable { name, base, storage, precision, value: None, needs }
}

const fn constant(name: &'static str, value: i64, needs: Needs) -> BuiltInVariable {
    BuiltInVariable { value: Some(value as i32), ..variable(name, Medium, INT, Const, needs) }
}

pub static VARIABLES: &[BuiltInVariable] = &[
    variable("gl_Position", High, VEC4, VaryingOut, ALWAYS.vertex()),
    variable("gl_PointSize", Medium, FLOAT, VaryingOut, ES100.vertex()),
    variable("gl_PointSize", High, FLOAT, VaryingOut, ES300.vertex()),
    variable("gl_VertexID", High, INT, Attribute, ES300.vertex()),
    variable("gl_InstanceID", High, INT, Attribute, ES300.vertex()),
    variable("gl_FragCoord", Medium, VEC4, VaryingIn, ES100.fragment()),
    variable("gl_FragCoord", High, VEC4, VaryingIn, ES300.fragment()),
    variable("gl_FrontFacing", Medium, Base::Scalar(Scalar::Bool), VaryingIn, ALWAYS.fragment()),
    variable("gl_PointCoord", Medium, Base::Vector(Scalar::Float, 2), VaryingIn, ALWAYS.fragment()),
    variable("gl_FragColor", Medium, VEC4, FragmentOutput, ES100.fragment()),
    variable("gl_FragData", Medium, VEC4, FragmentOutput, ES100.fragment()),
    variable("gl_FragDepthEXT", High, FLOAT, FragmentOutput, ES100.fragment().with(Extension::FragDepth)),
    variable("gl_FragDepth", High, FLOAT, FragmentOutput, ES300.fragment()),
    variable("gl_DepthRange", High, FLOAT, Uniform, ALWAYS),
    constant("gl_MaxVertexAttribs", ATTRIBUTES as i64, ALWAYS),
    constant("gl_MaxVertexUniformVectors", UNIFORM_VECTORS as i64, ALWAYS),
    constant("gl_MaxFragmentUniformVectors", UNIFORM_VECTORS as i64, ALWAYS),
    constant("gl_MaxVaryingVectors", VARYING_VECTORS as i64, ES100),
    constant("gl_MaxVertexOutputVectors", VARYING_VECTORS as i64 + 1, ES300),
    constant("gl_MaxFragmentInputVectors", VARYING_VECTORS as i64 + 1, ES300),
    constant("gl_MaxVertexTextureImageUnits", TEXTURE_UNITS as i64, ALWAYS),
    constant("gl_MaxTextureImageUnits", TEXTURE_UNITS as i64, ALWAYS),
    constant("gl_MaxCombinedTextureImageUnits", TEXTURE_UNITS as i64 * 2, ALWAYS),
    constant("gl_MaxDrawBuffers", DRAW_BUFFERS as i64, ALWAYS),
    constant("gl_MinProgramTexelOffset", *TEXEL_OFFSETS.start() as i64, ES300),
    constant("gl_MaxProgramTexelOffset", *TEXEL_OFFSETS.end() as i64, ES300),
    variable("gl_DrawID", High, INT, Attribute, ALWAYS.vertex().with(Extension::MultiDraw)),
    variable("gl_ViewID_OVR", High, Base::Scalar(Scalar::Uint), Uniform, ES300.with(Extension::Multiview)),
    variable("gl_SecondaryFragColorEXT", Medium, VEC4, FragmentOutput, DUAL_SOURCE),
    variable("gl_SecondaryFragDataEXT", Medium, VEC4, FragmentOutput, DUAL_SOURCE),
    constant("gl_MaxDualSourceDrawBuffersEXT", 1, ALWAYS.with(Extension::DualSource)),
    variable("gl_ClipDistance", High, FLOAT, VaryingOut, CLIPPING.vertex()),
    variable("gl_ClipDistance", High, FLOAT, VaryingIn, CLIPPING.fragment()),
    variable("gl_CullDistance", High, FLOAT, VaryingOut, CLIPPING.vertex()),
    variable("gl_CullDistance", High, FLOAT, VaryingIn, CLIPPING.fragment()),
    constant("gl_MaxClipDistances", CLIP_DISTANCES as i64, CLIPPING),
    constant("gl_MaxCullDistances", CLIP_DISTANCES as i64, CLIPPING),
    constant("gl_MaxCombinedClipAndCullDistances", CLIP_DISTANCES as i64, CLIPPING),
    variable("gl_SampleID", Medium, INT, VaryingIn, SAMPLES.fragment()),
    variable("gl_SamplePosition", Medium, Base::Vector(Scalar::Float, 2), VaryingIn, SAMPLES.fragment()),
    variable("gl_SampleMaskIn", High, INT, VaryingIn, SAMPLES.fragment()),
    variable("gl_SampleMask", High, INT, FragmentOutput, SAMPLES.fragment()),
    variable("gl_NumSamples", Medium, INT, Uniform, SAMPLES),
    constant("gl_MaxSamples", 4, SAMPLES),
];
