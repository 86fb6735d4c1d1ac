//! Clearing, and the switches between the shaders and the picture.

use super::calls;

calls! {
    "viewport" viewport(x: i32, y: i32, width: i32, height: i32) => Viewport;
    "scissor" scissor(x: i32, y: i32, width: i32, height: i32) => Scissor;
    "enable" enable(capability: u32) => Enable;
    "disable" disable(capability: u32) => Disable;
    "clearColor" clear_color(red: f32, green: f32, blue: f32, alpha: f32) => ClearColor;
    "clearDepth" clear_depth_f32(depth: f32) => ClearDepth;
    "clearDepth" clear_depth(depth: f64) => ClearDepth { depth: depth as f32 };
    "clear" clear(mask: u32) => Clear;
    "colorMask" color_mask(red: bool, green: bool, blue: bool, alpha: bool) => ColorMask;
    "depthMask" depth_mask(write: bool) => DepthMask;
    "depthFunc" depth_func(comparison: u32) => DepthFunc;
    "cullFace" cull_face(face: u32) => CullFace;
    "frontFace" front_face(winding: u32) => FrontFace;
    "blendFunc" blend_func(source: u32, destination: u32) => BlendFunc;
    "blendFuncSeparate" blend_func_separate(source: u32, destination: u32, source_alpha: u32, destination_alpha: u32)
        => BlendFuncSeparate;
    "blendEquation" blend_equation(equation: u32) => BlendEquation;
    "finish" finish() => Finish;
}
