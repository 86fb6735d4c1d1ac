use std::process::Stdio;

use crate::common::{Output, command, glessons, repository};
use crate::{assert_fits, shown};

/// Leaves the loader with no EGL driver to find.
const NO_GL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null");

#[test]
fn every_lesson_fits_80_columns_in_both_languages_even_with_no_gl() {
    for lesson in glessons(&["list", "--json"]).json()["lessons"].as_array().unwrap() {
        for lang in ["en", "zh"] {
            let args = ["read", &lesson["number"].to_string(), "--lang", lang];
            let output = Output::of(command().env(NO_GL.0, NO_GL.1).env("COLUMNS", "80").args(args));
            assert_eq!(output.status, 0, "{output:?}");
            assert!(output.stdout.lines().count() > 20 && !output.stdout.contains('\x1b'), "{args:?}");
            assert_fits(&output.stdout, 80);
        }
    }
}

#[test]
fn pictures_are_drawn_unless_turned_off_or_impossible() {
    let has_picture = |text: &str| text.contains("┌──");
    assert!(has_picture(&shown(80, &["read", "10.1"])));
    let captions = shown(80, &["read", "10.1", "--no-pictures"]);
    assert!(!has_picture(&captions) && captions.contains("glessons run 10.1"));
    let without_gl = Output::of(command().env(NO_GL.0, NO_GL.1).args(["read", "10.1"])).stdout;
    assert!(!has_picture(&without_gl) && without_gl.contains("cannot be shown here"), "{without_gl}");
}

#[test]
fn colour_follows_the_environment() {
    let coloured = |terminal| {
        let mut command = command();
        command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").env("COLORTERM", terminal);
        Output::of(command.args(["read", "1.1"])).stdout
    };
    assert!(coloured("truecolor").contains("\x1b[48;2;255;"));
    let indexed = coloured("");
    assert!(indexed.contains('▀') && indexed.contains("\x1b[48;5;") && !indexed.contains("\x1b[48;2;"));
}

#[test]
fn a_step_is_read_alone_and_points_to_the_next() {
    let text = shown(200, &["read", "3.2", "--no-pictures"]);
    assert!(text.contains("\n3.2 ") && !text.contains("\n3.1 ") && !text.contains("\n3.3 "), "{text}");
    assert!(text.trim_end().ends_with("`glessons read 3.3`"));
}

#[test]
fn included_code_is_at_the_lines_it_names_in_the_dialect_asked_for() {
    for (api, folder) in [("webgl1", "glsl/es100/"), ("gles3", "glsl/es300/")] {
        let lesson = glessons(&["read", "colored-triangle", "--json", "--api", api]).json();
        let sections = lesson["sections"].as_array().unwrap().iter();
        let blocks = sections.flat_map(|section| section["blocks"].as_array().unwrap());
        let included: Vec<_> = blocks.filter_map(|block| Some((block["file"].as_str()?, block))).collect();
        assert!(included.iter().any(|(file, _)| file.starts_with(folder)), "{api}");
        for (file, block) in included {
            let whole = std::fs::read_to_string(repository(file)).unwrap();
            let real = whole.lines().skip(block["line"].as_u64().unwrap() as usize - 1);
            for (shown, real) in block["text"].as_str().unwrap().lines().zip(real) {
                assert!(shown.trim() == real.trim() || real.contains("// ["), "{file}: {shown} / {real}");
            }
        }
    }
}

#[test]
fn an_unknown_lesson_gets_one_line_with_a_suggestion() {
    let output = glessons(&["read", "unifroms"]);
    assert_eq!((output.status, output.stderr.lines().count()), (2, 1));
    assert!(output.stderr.contains("`uniforms`"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Output::of(command().args(["read", "1", "--no-pictures"]).stdout(Stdio::from(writer)));
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
}

/// The `//` comments in this text that have English words and no Chinese.
fn english_comments(text: &str) -> Vec<&str> {
    let comments = text.lines().filter_map(|line| Some(line.split_once("// ")?.1));
    let is_word = |word: &str| word.len() > 2 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    comments
        .filter(|words| words.is_ascii() && words.split(' ').filter(|word| is_word(word)).count() > 1)
        .collect()
}

#[test]
fn a_reader_of_chinese_meets_chinese_comments_at_the_same_lines() {
    let read = |lang| shown(400, &["read", "13", "--javascript", "--lang", lang]);
    assert!(english_comments(&read("en")).len() > 10);
    assert_eq!(english_comments(&read("zh")), [""; 0]);
    assert_eq!(english_comments(&shown(400, &["compare", "8.4", "--lang", "zh"])), [""; 0]);

    let folder = tempfile::tempdir().unwrap();
    let [en, zh] = ["en", "zh"].map(|lang| {
        let play = folder.path().join(lang);
        let (picture, _) = crate::common::draw(&["8.4", "--lang", lang, "--edit", play.to_str().unwrap()]);
        let files = std::fs::read_dir(play).unwrap().map(|file| file.unwrap().path());
        (picture.unwrap(), files.map(|path| std::fs::read_to_string(path).unwrap()).collect::<String>())
    });
    assert!(en.0 == zh.0 && en.1.lines().count() == zh.1.lines().count());
    assert!(!english_comments(&en.1).is_empty() && english_comments(&zh.1).is_empty(), "{}", zh.1);
}

#[test]
fn a_lessons_own_reason_for_stopping_is_in_chinese_too() {
    let (_, output) = crate::common::draw(&["21.2", "--set", "stops=1,2,3,4,5,6,7,8,9", "--lang", "zh"]);
    assert!(output.stdout.contains("需要 1 到 8 个"), "{output:?}");
}

#[test]
fn an_articles_section_opens_the_step_that_teaches_it() {
    let read = |name| crate::common::glessons(&["read", name, "--no-pictures"]);
    assert!(
        read("C3.2").stdout.contains("The coloured triangle") && read("c3.2").stdout == read("C3.2").stdout
    );
    let unknown = read("C99");
    assert!(unknown.status == 2 && unknown.stderr.contains("3.2"), "{unknown:?}");
}
