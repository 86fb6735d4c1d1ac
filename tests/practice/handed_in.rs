//! A class's work as it arrives: zipped, nested and misnamed.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Room, outcome};

const ORANGE: &str = "01a-orange.frag";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn answers_are_found_in_zips_and_nested_folders_and_under_near_names() {
    let room = Room::new();
    let right = room.solution("1a");
    room.write(&format!("nested/week 1/mine/{ORANGE}"), &right);
    room.practice(&["init", "copy", "--only", "1a"]);
    room.write("copy/01a-orange (1).frag", &right);
    room.write("notepad/01a-orange.frag.txt", &right);
    let files = [
        ("w\\01a-orange.frag", &b"#include \"lib/a.glsl\""[..]),
        ("w/lib/a.glsl", right.as_bytes()),
        ("__MACOSX/01a-orange.frag", b"x"),
    ];
    room.write("zipped.zip", zip(&files));
    room.write("upload/work.ZIP", zip(&files));
    // 作业 in GBK, with no mark that says so.
    let mut gbk = zip(&[("@@@@/01a-orange.frag", b"void main() { oops; }")]);
    while let Some(at) = gbk.windows(4).position(|name| name == b"@@@@") {
        gbk[at..at + 4].copy_from_slice(b"\xd7\xf7\xd2\xb5");
    }
    room.write("gbk.zip", gbk);
    room.write(&format!("two/a/{ORANGE}"), &right);
    room.write(&format!("two/b/{ORANGE}"), "other");

    let answers = room.grade("1a", &["nested", "copy", "notepad", "zipped.zip", "upload", "gbk.zip", "two"]);
    assert_eq!(answers[..5].iter().map(outcome).collect::<Vec<_>>(), ["passed"; 5]);
    let warned = answers[..5].iter().map(|answer| answer["diagnostics"][0]["code"] == "answer-misnamed");
    assert_eq!(warned.collect::<Vec<_>>(), [false, true, true, false, false]);
    assert_eq!(
        answers[5]["diagnostics"][0]["file"].as_str().unwrap().replace('\\', "/"),
        "gbk.zip/作业/01a-orange.frag"
    );
    assert_eq!(outcome(&answers[6]), "answer-ambiguous");
    let table = room.practice(&["grade", "--only", "1a", "copy", "nested"]);
    assert!(table.stdout.contains("01a-orange (1).frag was graded as"), "{table:?}");
}

#[test]
fn a_zip_past_a_limit_or_with_a_way_out_fails_alone() {
    let room = Room::new();
    room.write(&format!("good/{ORANGE}"), room.solution("1a"));
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink(ORANGE, "../good/01a-orange.frag", SimpleFileOptions::default()).unwrap();
    let names: Vec<String> = (0..10_001).map(|number| format!("{number}/")).collect();
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    names.iter().for_each(|name| many.add_directory(name, SimpleFileOptions::default()).unwrap());
    let escaped = room.path("escaped");
    let zips = [
        ("leads outside", zip(&[("a/../../escaped", b"x")])),
        ("leads outside", zip(&[(escaped.to_str().unwrap(), b"x")])),
        ("is a link", linked.finish().unwrap().into_inner()),
        ("more than 10000", many.finish().unwrap().into_inner()),
        ("more than 64 MiB", zip(&[("zeros", &vec![0; (64 << 20) + 1])])),
        ("16 deep", zip(&[(&("a/".repeat(17) + ORANGE), b"x")])),
        ("nor a zip", b"Rar!".to_vec()),
    ];
    for (cause, bytes) in zips {
        room.write("bad.zip", bytes);
        let answers = room.grade("1a", &["bad.zip", "good"]);
        assert_eq!([outcome(&answers[0]), outcome(&answers[1])], ["unreadable", "passed"]);
        assert!(answers[0].to_string().contains(cause) && !escaped.exists(), "{}", answers[0]);
    }
}

#[test]
fn equal_answers_each_get_their_own_file_named() {
    let room = Room::new();
    for student in ["ann", "bob"] {
        room.practice(&["init", student, "--only", "1b"]);
    }
    let answers = room.grade("1b", &["ann", "bob"]);
    assert_eq!(answers[0].to_string().replace("\"ann", "\"bob"), answers[1].to_string());
    assert_eq!(answers[1]["diagnostics"][0]["file"], answers[1]["file"]);
}

#[test]
#[cfg(target_os = "linux")]
fn folders_named_in_gbk_keep_their_students_apart() {
    use std::os::unix::ffi::OsStrExt;
    let room = Room::new();
    let names = [&b"\xd5\xc5\xc8\xfd"[..], b"\xc0\xee\xcb\xc4"].map(std::ffi::OsStr::from_bytes);
    names.iter().for_each(|name| std::fs::create_dir(room.path(name)).unwrap());
    std::fs::write(room.path(names[0]).join(ORANGE), room.solution("1a")).unwrap();
    let mut command = super::common::command();
    command
        .current_dir(room.path(""))
        .args(["practice", "grade", "--only", "1a,1b", "--points", "1a=2.5", "--totals", "--csv"]);
    assert_eq!(
        super::Output::of(command.args(names)).stdout,
        "folder,01a-orange,01b-three-slips,total,max_points,misnamed\n张三,2.5,0,2.5,3.5,0\n李四,0,0,0,3.5,0\n"
    );
}
