//! What a run has to say, apart from its picture.

use serde::{Deserialize, Serialize};

use crate::diagnostic::wording::gl::{BAD_SETTING, UNUSED_SETTING};
use crate::diagnostic::{Diagnostic, Lang, Text, fill};
use crate::gl::{ActiveUniform, Setting, State};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Most likely cause first.
    pub diagnostics: Vec<Diagnostic>,
    /// Those that are not empty.
    pub info_logs: Vec<InfoLog>,
    pub remarks: Vec<Text>,
    pub uniforms: Vec<UniformValue>,
}

/// The driver's own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InfoLog {
    /// The shader, or `None` for the log of a link.
    pub file: Option<String>,
    pub log: String,
}

/// A uniform that a shader uses, outside any block.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UniformValue {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: String,
    pub value: Vec<f64>,
}

impl Report {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn to_json(&self, lang: Lang) -> serde_json::Value {
        serde_json::json!({
            "diagnostics": self.diagnostics.iter().map(|diagnostic| diagnostic.to_json(lang)).collect::<Vec<_>>(),
            "info_logs": self.info_logs,
            "remarks": self.remarks.iter().map(|remark| remark.get(lang)).collect::<Vec<_>>(),
            "uniforms": self.uniforms,
        })
    }
}

pub(super) fn info_log(file: Option<&str>, log: &str) -> Option<InfoLog> {
    let log = log.trim_end();
    (!log.is_empty()).then(|| InfoLog { file: file.map(str::to_owned), log: log.to_owned() })
}

/// Every program's uniforms with their bits, by name.
fn uniforms(state: &State) -> Vec<(&ActiveUniform, Option<&[u32]>)> {
    let mut programs: Vec<_> = state.programs.programs.iter().collect();
    programs.sort_by_key(|(handle, _)| **handle);
    let of_programs = programs.into_iter().filter_map(|(_, program)| {
        Some(program.interface()?.uniforms.iter().zip(program.values.iter().map(Option::as_deref)))
    });
    let mut uniforms: Vec<_> =
        of_programs.flatten().filter(|(uniform, _)| uniform.member.is_none()).collect();
    uniforms.sort_by_key(|(uniform, _)| &uniform.name);
    uniforms.dedup_by_key(|(uniform, _)| &uniform.name);
    uniforms
}

pub fn uniform_values(state: &State) -> Vec<UniformValue> {
    let describe = |(uniform, words): (&ActiveUniform, Option<&[u32]>)| {
        let word = |index| words.map_or(0, |words| words[index]);
        let value = (0..uniform.word_count()).map(|index| uniform.ty.scalar.decode(word(index))).collect();
        UniformValue { name: uniform.name.clone(), ty: uniform.ty.name.to_owned(), value }
    };
    uniforms(state).into_iter().map(describe).collect()
}

/// Finds the `--set` values that had no effect.
pub(super) fn check_settings(state: &State, settings: &[Setting], of_scene: &[String]) -> Vec<Diagnostic> {
    let check = |setting: &Setting| {
        let interfaces = state.programs.programs.values().filter_map(|program| program.interface());
        let mut found = interfaces
            .filter_map(|interface| Some(&interface.uniforms[interface.find_uniform(&setting.name)?.0]));
        let Some(uniform) = found.find(|uniform| uniform.member.is_none()) else {
            let known = uniforms(state)
                .into_iter()
                .map(|(uniform, _)| uniform.name.as_str())
                .chain(of_scene.iter().map(String::as_str));
            let known: Vec<&str> = known.collect();
            let known = if known.is_empty() { Text::new("none", "无") } else { Text::list(known) };
            return Some(fill!(UNUSED_SETTING, name = setting.name, known = known));
        };
        let (needed, count) = (uniform.word_count(), setting.values.len());
        setting
            .encode(uniform)
            .is_none()
            .then(|| fill!(BAD_SETTING, name = setting.name, needed = needed, count = count))
    };
    settings.iter().filter(|setting| !of_scene.contains(&setting.name)).filter_map(check).collect()
}
