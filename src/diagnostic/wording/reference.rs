//! Checks the wording, and writes the pages under `docs/codes` from it.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::diagnostic::{Kind, Lang, Text};
use crate::generated::assert_current;

const AREAS: &[(&str, &str, &[&Kind])] = &[
    ("glsl", "Compiling and linking GLSL ES", super::glsl::ALL),
    ("lint", "Shaders that compile and then bite", super::lint::ALL),
    ("convert", "Converting between the dialects", super::convert::ALL),
    ("source", "Files, includes, WGSL and inputs", super::source::ALL),
    ("tools", "Shaders written for other tools", super::tools::ALL),
    ("files", "Files that cannot be used as they are", super::files::ALL),
    ("gl", "Calls that WebGL refuses", super::gl::ALL),
    ("doctor", "Legal calls that draw the wrong picture", super::doctor::ALL),
    ("inside", "What goes wrong while a shader runs", super::inside::ALL),
    ("page", "Pages, outside WebGL", super::page::ALL),
    ("script", "Scripts, outside WebGL", super::script::ALL),
    ("practice", "Grading exercises", super::practice::ALL),
];

fn slots(text: &Text, lang: Lang) -> BTreeSet<&str> {
    let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let opened = text.get(lang).split('{').skip(1);
    opened.filter_map(|piece| Some(piece.split_once('}')?.0)).filter(is_name).collect()
}

#[test]
fn both_languages_have_the_same_slots() {
    for kind in AREAS.iter().flat_map(|area| area.2) {
        for text in [&kind.message, &kind.help] {
            assert!(!text.get(Lang::Zh).is_ascii(), "{} has no Chinese", kind.code);
            assert_eq!(slots(text, Lang::En), slots(text, Lang::Zh), "{}", kind.code);
        }
    }
}

#[test]
fn docs_list_every_code() {
    for (area, title, kinds) in AREAS {
        let mut page = format!(
            "# Codes: {title}\n\nMade from `src/diagnostic/wording`. Words in braces are filled in for each finding.\n\n\
             | Code | Severity | Lesson | Cause | Fix |\n|---|---|---|---|---|\n"
        );
        let mut kinds = kinds.to_vec();
        kinds.sort_by_key(|kind| kind.code);
        for kind in kinds {
            let cell = |text: &Text| text.get(Lang::En).replace('|', "\\|").replace('\n', " ");
            let lesson = kind.lesson.map(|number| number.to_string()).unwrap_or_default();
            let (message, help) = (cell(&kind.message), cell(&kind.help));
            writeln!(page, "| `{}` | {:?} | {lesson} | {message} | {help} |", kind.code, kind.severity)
                .unwrap();
        }
        assert_current(&format!("docs/codes/{area}.md"), &page);
    }
}

#[test]
fn the_doctor_s_words_change_only_on_purpose() {
    let words = |kind: &&Kind| {
        let [en, zh] = [Lang::En, Lang::Zh]
            .map(|lang| format!("  {}\n    {}\n", kind.message.get(lang), kind.help.get(lang)));
        format!("{:?} {}\n{en}{zh}", kind.severity, kind.code)
    };
    insta::assert_snapshot!(
        "doctor",
        super::doctor::ALL.iter().chain(super::inside::ALL).map(words).collect::<String>()
    );
}
