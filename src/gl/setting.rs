//! Uniform values that the user chose, which win over the program's own.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{ActiveUniform, Setter, Words};

/// One `--set NAME=V[,V…]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// A uniform's name.
    pub name: String,
    /// Its components, a matrix by columns.
    pub values: Vec<f64>,
}

impl Setting {
    /// The call that gives the uniform these values, when there are as many as it takes.
    pub(crate) fn encode(&self, uniform: &ActiveUniform) -> Option<(Setter, Words)> {
        let (count, each) = (self.values.len(), uniform.ty.components());
        let setter = if count > each { uniform.ty.setter().for_slice() } else { uniform.ty.setter() };
        let words = self.values.iter().map(|value| uniform.ty.scalar.encode(*value));
        (count.is_multiple_of(each) && count <= uniform.word_count()).then(|| (setter, words.collect()))
    }
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, values) = text.split_once('=').ok_or("write NAME=VALUE, such as u_color=1,0.5,0")?;
        let number = |word: &str| match word.trim() {
            "true" => Ok(1.0),
            "false" => Ok(0.0),
            word => word.parse().map_err(|_| format!("`{word}` is not a number")),
        };
        Ok(Self {
            name: name.trim().to_owned(),
            values: values.split(',').map(number).collect::<Result<_, _>>()?,
        })
    }
}
