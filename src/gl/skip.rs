//! Leaving calls out on purpose. The recording never learns of them, so neither does the doctor.

use std::str::FromStr;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Call;

/// A call to leave out: every use of it, or only the Kth, counted through set-up and one frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skip {
    /// WebGL's name, in any letter case.
    pub name: String,
    pub occurrence: Option<u32>,
}

impl Skip {
    pub fn matches(&self, name: &str, occurrence: u32) -> bool {
        self.name.eq_ignore_ascii_case(name) && self.occurrence.is_none_or(|wanted| wanted == occurrence)
    }
}

/// Takes `CALL[:K]` in WebGL's, glow's or C's spelling.
impl FromStr for Skip {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, occurrence) =
            text.split_once(':').map_or((text, None), |(name, count)| (name, Some(count)));
        let counted = |count: &str| count.parse().ok().filter(|count| *count > 0);
        let occurrence =
            occurrence.map(|count| counted(count).ok_or("count from 1, as in bindBuffer:2")).transpose()?;
        let mut name = name.to_lowercase().replace(['_', '.'], "");
        name = name.strip_prefix("gl").unwrap_or(&name).to_owned();
        // C makes objects with `glGenBuffers` and its like.
        if let Some(noun) = name.strip_prefix("gen").and_then(|rest| rest.strip_suffix('s')) {
            name = format!("create{noun}");
        }
        const GLOW_ENDINGS: [(&str, &str); 18] = [
            ("bufferdepthstencil", "bufferfi"),
            ("rangef32", "range"),
            ("storebool", "storei"),
            ("attrib4i32", "attribi4i"),
            ("attrib4u32", "attribi4ui"),
            ("attrib4i32slice", "attribi4iv"),
            ("attrib4u32slice", "attribi4uiv"),
            ("pointerf32", "pointer"),
            ("pointeri32", "ipointer"),
            ("depthf32", "depth"),
            ("datau8slice", "data"),
            ("datasize", "data"),
            ("f32slice", "fv"),
            ("i32slice", "iv"),
            ("u32slice", "uiv"),
            ("f32", "f"),
            ("i32", "i"),
            ("u32", "ui"),
        ];
        let respelt = GLOW_ENDINGS
            .iter()
            .find_map(|(glow, webgl)| Some(format!("{}{webgl}", name.strip_suffix(glow)?)));
        Ok(Self { name: respelt.unwrap_or(name), occurrence })
    }
}

#[derive(Default)]
pub struct Skipper {
    skips: Vec<Skip>,
    uses: FxHashMap<&'static str, u32>,
    uses_in_setup: Option<FxHashMap<&'static str, u32>>,
    /// What was left out of the set-up, each with the number of calls made before it.
    pub left_out_of_setup: Vec<(usize, Call)>,
    /// The same for the current frame, counting from its start.
    pub left_out_of_frame: Vec<(usize, Call)>,
}

impl Skipper {
    pub fn new(skips: Vec<Skip>) -> Self {
        Self { skips, ..Self::default() }
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.skips.is_empty()
    }

    /// Whether the call is to be left out, in which case it is kept here.
    pub fn takes(&mut self, call: &Call, position: usize) -> bool {
        if call.command.is_query() {
            return false;
        }
        let name = call.name();
        let uses = self.uses.entry(name).or_default();
        *uses += 1;
        let matches = |skip: &Skip| skip.matches(name, *uses) || skip.matches(call.command.name(), *uses);
        let is_left_out = self.skips.iter().any(matches);
        let in_frame = self.uses_in_setup.is_some();
        let left_out = if in_frame { &mut self.left_out_of_frame } else { &mut self.left_out_of_setup };
        left_out.extend(is_left_out.then(|| (position, call.clone())));
        is_left_out
    }

    /// Every frame counts on from the end of the set-up, so the same call is left out of each.
    pub fn begin_frame(&mut self) {
        self.uses = self.uses_in_setup.get_or_insert_with(|| self.uses.clone()).clone();
        self.left_out_of_frame.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_the_same_call() {
        for (typed, name) in [
            ("use_program", "useProgram"),
            ("glUseProgram", "useProgram"),
            ("gl.useProgram", "useProgram"),
            ("vertex_attrib_pointer_f32", "vertexAttribPointer"),
            ("buffer_data_u8_slice", "bufferData"),
            ("uniform_2_f32", "uniform2f"),
            ("uniform_matrix_4_f32_slice", "uniformMatrix4fv"),
            ("tex_parameter_i32", "texParameteri"),
            ("glGenBuffers", "createBuffer"),
            ("generate_mipmap", "generateMipmap"),
        ] {
            assert!(typed.parse::<Skip>().unwrap().matches(name, 1), "{typed}");
        }
        let second: Skip = "bindBuffer:2".parse().unwrap();
        assert!(second.matches("bindBuffer", 2) && !second.matches("bindBuffer", 1));
        assert!("bindBuffer:0".parse::<Skip>().is_err());
    }
}
