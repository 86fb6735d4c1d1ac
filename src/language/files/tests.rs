use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::diagnostic::Lang;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn load_first(files: &[(&str, &str)]) -> Loaded {
    load(&folder(files).path().join(files[0].0), None).unwrap()
}

fn words(loaded: &Loaded) -> String {
    assert_eq!(loaded.errors, []);
    let code = scan::without_comments(loaded.source.text());
    code.lines().filter(|line| !line.starts_with('#')).flat_map(scan::tokens).collect::<Vec<_>>().join(" ")
}

fn codes(loaded: &Loaded) -> Vec<&str> {
    loaded.errors.iter().map(|error| &*error.code).collect()
}

fn completed(text: &str) -> String {
    assemble(Source::new("a.frag", text), None, &Reading::default()).source.text().to_owned()
}

#[test]
fn an_ordinary_shader_is_left_exactly_as_it_is() {
    for text in [
        "\n#version 300 es\nvoid main() { iTime; }",
        "// #include \"a\"\n/*\n#include \"b\"\nmainImage */\n#pragma once\n",
        "uniform float a, iTime;\nvoid mainImage(out vec4 c, vec2 p) { iTime; }\nvoid main() {}",
    ] {
        assert_eq!(
            assemble(Source::new("a.frag", text), None, &Reading::default()).source,
            Source::new("a.frag", text)
        );
    }
}

#[test]
fn stages_come_from_extensions_in_any_case() {
    assert_eq!(stage_of(Path::new("a.FRAG")), Some(Stage::Fragment));
    assert_eq!(stage_of(Path::new("a.Vert.glsl")), Some(Stage::Vertex));
    assert_eq!(stage_of(Path::new("frag.glsl")), None);
    assert!(is_wgsl(Path::new("a.WGSL")) && is_shader(Path::new("a.glsl")) && !is_shader(Path::new("a.md")));
}

#[test]
fn unreadable_files_name_the_cause() {
    let folder = folder(&[("utf16.frag", "v\0o\0")]);
    let cause = |name: &str| read(&folder.path().join(name)).unwrap_err().to_string();
    assert!(cause("utf16.frag").contains("UTF-16"));
    assert!(cause("").contains("directory"));
    assert!(cause("gone.frag").contains("no such file"));
    #[cfg(unix)]
    assert!(cause("/dev/zero").contains("device"));
    assert!(read_stream("-", std::io::repeat(b' ')).unwrap_err().to_string().contains("16 MiB"));
}

#[test]
fn included_lines_keep_their_own_file_and_number() {
    let loaded = load_first(&[
        ("a.frag", "one\n/* x\n*/ #include \"库 lib/b.glsl\" /* y\n*/ four"),
        ("库 lib/b.glsl", "\u{feff}#pragma once\r\n#include <../c.glsl> // c\r\nthree"),
        ("c.glsl", "two"),
    ]);
    assert_eq!(words(&loaded), "one two three four");
    let three = loaded.source.text().find("three").unwrap();
    let place = loaded.source.place(three..three + 5).unwrap();
    assert!(place.file.ends_with("b.glsl") && place.line == 3, "{place:?}");
    assert_eq!(loaded.files.len(), 3);
}

#[test]
fn a_library_of_diamonds_is_pasted_once_for_each_file() {
    let file = |n: usize| {
        let next = format!("#include \"{0}\"\n#include \"./{0}\"", n + 1);
        (n.to_string(), format!("#ifndef G{n}\n#define G{n}\n{}\nx\n#endif", if n < 40 { &next } else { "" }))
    };
    let files: Vec<_> = (0..=40).map(file).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    assert_eq!(words(&load_first(&files)).matches('x').count(), 41);
}

#[test]
fn the_preprocessor_picks_among_copies_under_conditions() {
    let main = "#if Q > 1\n#include \"b\"\n#include \"b\"\n#else\n#include \"b\"\n#endif\n#include \"b\"\n\
                #ifdef NEVER\n#include \"gone\"\n#endif";
    let loaded = load_first(&[("a.frag", main), ("b", "x")]);
    assert_eq!(words(&loaded), "x x x");
    assert_eq!(loaded.source.text().matches("#ifndef GLESSONS_INCLUDE_1\n").count(), 3);
}

#[test]
fn a_cycle_is_an_error_unless_it_is_guarded() {
    let loaded = load_first(&[("a.frag", "#include \"b\""), ("b", "\n#include \"a.frag\"")]);
    assert_eq!(codes(&loaded), ["include-cycle"]);
    assert_eq!(loaded.errors[0].message.get(Lang::En).matches("->").count(), 2);
    let guarded =
        [("a.frag", "#include \"b\""), ("b", "#pragma once\n#include \"c\"\nb"), ("c", "#include \"b\"\nc")];
    assert_eq!(words(&load_first(&guarded)), "c b");
}

#[test]
fn failed_includes_are_all_reported_and_missing_ones_are_watched() {
    let loaded =
        load_first(&[("a.frag", "#include \"gone\"\n#include gone\n#include \"lib\""), ("lib/x", "")]);
    assert_eq!(codes(&loaded), ["include-missing", "include-syntax", "include-unreadable"]);
    let place = loaded.errors[0].place.as_ref().unwrap();
    assert_eq!((place.line, place.column, place.length), (1, 10, 6));
    assert!(loaded.files[1].ends_with("gone"));
}

#[test]
fn an_explosion_of_includes_is_refused() {
    let file = |n: usize| {
        (n.to_string(), format!("#if A\n#include \"{0}\"\n#else\n#include \"{0}\"\n#endif", n + 1))
    };
    let files: Vec<_> = (0..40).map(file).chain([("40".into(), String::new())]).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    assert_eq!(codes(&load_first(&files)), ["include-limit"]);
}

#[test]
#[cfg(unix)]
fn nothing_outside_the_root_is_read() {
    let main = "#include \"../secret\"\n#include \"link\"\n#include \"../gone\"\n#include \"../in/own\"";
    let folder = folder(&[("in/a.frag", main), ("in/own", "mine"), ("secret", "hidden")]);
    let root = folder.path().join("in");
    std::os::unix::fs::symlink("../secret", root.join("link")).unwrap();
    let loaded = load(&root.join("a.frag"), Some(&root)).unwrap();
    assert_eq!(codes(&loaded), ["include-outside"; 3]);
    assert_eq!(loaded.source.text().trim(), "mine");
    assert!(load(&root.join("link"), Some(&root)).is_err());
}

#[test]
fn an_image_tab_gets_what_it_lacks_and_keeps_its_line_numbers() {
    let tab = "uniform float iTime;\nvoid mainImage(out vec4 c, vec2 p) {\n c = iMouse * iTime;\n}";
    let source = assemble(Source::new("a.frag", tab), None, &Reading::default()).source;
    let text = source.text();
    assert!(text.starts_with("#version 300 es\n") && text.contains("uniform vec4 iMouse;"));
    assert_eq!((text.matches("float iTime").count(), text.matches("iDate").count()), (1, 0));
    assert_eq!(source.origin(source.line_of(text.find(" c = ").unwrap())), Some(("a.frag", 3)));
    assert_eq!(source.origin(source.line_of(text.find("void main()").unwrap())), None);
}

#[test]
fn an_image_tab_is_read_in_the_dialect_that_compiles() {
    let text = completed("float t = iTime;\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(t); }");
    assert!(!text.contains("#version"), "{text}");
    let text = completed("void mainImage(out vec4 c, vec2 p) { gl_FragColor = vec4(round(iTime)); }");
    assert!(text.starts_with("#version 300 es"), "{text}");
    let text = completed("float round(float x) { return fwidth(x); }\nvoid mainImage(out vec4 c, vec2 p) {}");
    assert!(
        text.starts_with("#extension GL_OES_standard_derivatives") && text.contains("mainImage(gl_FragColor")
    );
    let text =
        completed("#version 100\n#ifdef GL_ES\n#extension X : enable\n#endif\nvoid mainImage() { iTime; }");
    assert!(
        text.starts_with("#version 100\n#ifdef GL_ES\n#extension X : enable\n#endif\nprecision"),
        "{text}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn any_text_keeps_its_lines_in_order(parts in prop::collection::vec(prop::sample::select(&[
        "#", "#include", "#pragma once", "\"", "<", "\n", "\n", "/*", "*/", "//", "色", "\u{3000}", " ", "#if A",
        "#else", "#endif", "mainImage", "{", "}", "#version 100", "#extension", "\\", "iTime",
    ][..]), 0..30)) {
        let source = assemble(Source::new("no-such-folder/a.frag", &parts.concat()), None, &Reading::default()).source;
        let lines = 1..=source.line_of(source.text().len());
        prop_assert!(lines.filter_map(|line| source.origin(line)).is_sorted());
    }
}
