//! Every finding's wording, a file for each area.

pub mod convert;
pub mod doctor;
pub mod files;
pub mod gl;
pub mod glsl;
pub mod inside;
pub mod lint;
pub mod page;
pub mod practice;
pub mod probe;
pub mod report;
pub mod script;
pub mod source;
pub mod tools;

#[cfg(test)]
mod reference;
