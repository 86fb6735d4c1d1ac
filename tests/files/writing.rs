//! No command writes over its inputs or over a file of another kind, and `convert` keeps what it does not touch.

use super::*;

#[test]
#[cfg(unix)]
fn no_command_writes_over_an_input_or_a_file_of_another_kind() {
    let photo = png(&Picture::from_fn(4, 4, |x, y| [x as u8, y as u8, 9, 255]));
    let folder = Folder::with(&[
        ("a.frag", format!("#include \"lib.glsl\"\n#include \"lib.png\"\n{SHOW_IMAGE}").as_bytes()),
        ("lib.glsl", b"// A library.\n"),
        ("lib.png", b"// Another, oddly named.\n"),
        ("photo.png", &photo),
        ("f2.png", &photo),
        ("notes.md", b"My notes on void main."),
        ("README", b"More notes."),
    ]);
    std::os::unix::fs::symlink("photo.png", folder.path("soft.png")).unwrap();
    std::os::unix::fs::symlink("notes.md", folder.path("notes.png")).unwrap();
    fs::hard_link(folder.path("photo.png"), folder.path("hard.png")).unwrap();
    fs::hard_link(folder.path("lib.glsl"), folder.path("hard.glsl")).unwrap();
    let before = folder.contents();
    let refuses = |words: String| {
        let output = folder.run(&words);
        assert!(output.status == 2 && output.stderr.lines().count() == 1, "{words}: {output:?}");
        assert!(folder.contents() == before, "{words} changed a file");
    };
    let pictures =
        ["run", "run --frames 2", "run --watch", "run --show u_resolution", "probe --at 1,1", "compare"];
    for command in pictures.into_iter().chain(["export"]) {
        for out in "photo.png ./soft.png hard.png lib.png a.frag notes.md notes.png README".split(' ') {
            refuses(format!("{command} a.frag --size 4x4 --texture photo.png --out {out}"));
        }
    }
    refuses("run a.frag --texture soft.png --out photo.png".into());
    refuses("run a.frag --texture f2.png --frames 4 --out f%d.png".into());
    for out in ["a.frag", "lib.glsl", "hard.glsl", "notes.md", "photo.png"] {
        refuses(format!("convert a.frag --to 300 --out {out}"));
    }
    let mut from_stdin = folder.command("convert - --to 300 --out a.frag");
    assert_eq!(Output::of(from_stdin.stdin(fs::File::open(folder.path("a.frag")).unwrap())).status, 2);
}

#[test]
fn an_earlier_output_is_replaced_whatever_its_name() {
    let folder = Folder::with(&[("a.frag", RED.as_bytes())]);
    for words in ["run a.frag --size 2x2 --out picture", "convert a.frag --to 300 --out new.txt"] {
        assert_eq!([folder.run(words).status, folder.run(words).status], [0, 0], "{words}");
    }
}

#[test]
fn convert_keeps_the_encoding_the_mark_and_each_line_end() {
    let shader = |comment: &[u8], end: &str, [head, output, name]: [&str; 3]| {
        let lines = |text: &str| text.replace('\n', end).into_bytes();
        let middle = format!("\nprecision mediump float;\n{output}void main() {{\n  {name} = vec4(1.0); // ");
        [&lines(head), &b"// "[..], comment, &lines(&middle), comment, b"\r\n}"].concat()
    };
    let (old, new) =
        (["", "", "gl_FragColor"], ["#version 300 es\n", "out vec4 fragColor;\n\n", "fragColor"]);
    let (gbk, latin1, utf8) =
        (&b"\xd1\xd5\xc9\xab a\xba\xec"[..], &b"caf\xe9"[..], "颜色 \u{fffd}".as_bytes());
    let marked = |bytes: Vec<u8>| ["\u{feff}".as_bytes(), &bytes].concat();
    let wide = |bytes: Vec<u8>, order| utf16(&String::from_utf8(bytes).unwrap(), order);
    let files = |parts| {
        [
            shader(gbk, "\r\n", parts),
            shader(latin1, "\r", parts),
            marked(shader(utf8, "\n", parts)),
            wide(shader(utf8, "\r\n", parts), u16::to_le_bytes),
            wide(shader(utf8, "\n", parts), u16::to_be_bytes),
        ]
    };
    for (index, (old, new)) in files(old).into_iter().zip(files(new)).enumerate() {
        let folder = Folder::with(&[("a.frag", &old)]);
        if index < 3 {
            assert_eq!(folder.command("convert a.frag --to 300").output().unwrap().stdout, new);
        }
        for (words, file) in [("--out b.frag", "b.frag"), ("--in-place", "a.frag")] {
            assert_eq!(folder.run(&format!("convert a.frag --to 300 {words}")).status, 0);
            assert_eq!(folder.read(file).escape_ascii().to_string(), new.escape_ascii().to_string());
        }
    }
}

#[test]
fn convert_keeps_an_includes_comments_and_refuses_what_it_would_damage() {
    let broken = [utf16(&format!("{RED}// "), u16::to_le_bytes), vec![0x00, 0xd8]].concat();
    let folder = Folder::with(&[
        ("a.frag", format!("#include \"lib.glsl\"\n{RED}").as_bytes()),
        ("lib.glsl", b"// \xd1\xd5\xc9\xab\n"),
        ("broken.frag", &broken),
    ]);
    assert_eq!(folder.run("convert a.frag --to 300 --out b.frag").status, 0);
    assert!(folder.read("b.frag").escape_ascii().to_string().contains(r"// \xd1\xd5\xc9\xab\n"));
    assert_eq!(folder.run("convert broken.frag --to 300 --in-place").status, 2);
    assert_eq!(folder.read("broken.frag"), broken);
}
