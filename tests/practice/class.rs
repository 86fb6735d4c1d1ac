//! `practice grade` on folders that cannot be trusted.

use super::{Room, outcome};

const ORANGE: &str = "01a-orange.frag";

#[test]
fn a_wrong_answer_gets_words_a_pixel_and_its_values() {
    let room = Room::new();
    room.write("ann/03b-red-ramp.frag", room.solution("3b").replace("(uv.x,", "(uv.y,"));
    let answer = &room.grade("3b", &["ann"])[0];
    assert_eq!((outcome(answer), &answer["name"]), ("flipped", &"03b-red-ramp".into()));
    assert!(room.path(answer["file"].as_str().unwrap()).is_file());
    let pixel = &answer["worst_pixel"];
    let uv = pixel["values"].as_array().unwrap().iter().find(|value| value["name"] == "uv").unwrap();
    let expected = (pixel["x"].as_f64().unwrap() + 0.5) / 160.0;
    assert!((uv["value"][0].as_f64().unwrap() - expected).abs() < 1e-4, "{pixel}");
}

#[test]
fn values_are_those_of_the_size_that_failed() {
    let room = Room::new();
    room.write(
        "ann/08a-round.frag",
        room.solution("8a").replace("u_resolution.x / u_resolution.y", "4.0 / 3.0"),
    );
    let answer = &room.grade("8a", &["ann"])[0];
    assert_eq!(
        (outcome(answer), &answer["diagnostics"][1]["code"]),
        ("right-at-one-size", &"stretched".into())
    );
    let values = answer["worst_pixel"]["values"].as_array().unwrap();
    let size = values.iter().find(|value| value["name"] == "u_resolution").unwrap();
    assert_eq!((&size["value"], &answer["failed_at"]["size"]), (&[72.0, 112.0].into(), &"72x112".into()));
}

#[test]
fn an_endless_or_broken_answer_costs_only_its_own_mark() {
    let room = Room::new();
    // llvmpipe ends loops after 65,535 turns in all, so each is made long.
    let endless = "#version 300 es\nprecision highp float; uniform float u_time; out vec4 color;
        #define SLOW(x) sin(sin(sin(sin(sin(sin(sin(sin(x))))))))
        void main() { float x = gl_FragCoord.x;
            for (int a = 0; a < 60000; a++) for (int b = 0; b < 60000; b++) for (int c = 0; c < 60000; c++)
                x = SLOW(SLOW(SLOW(SLOW(x + u_time + float(a + b + c)))));
            color = vec4(x); }";
    room.write(&format!("endless/{ORANGE}"), endless);
    room.write(&format!("binary/{ORANGE}"), [0, 159, 146, 150]);
    room.write(&format!("folder/{ORANGE}/inner"), "");
    room.write("absent/notes.txt", "");
    room.write(&format!("good/{ORANGE}"), room.solution("1a"));
    let answers = room
        .grade("1a", &["good", "endless", "good", "binary", "folder", "absent", "good", "--timeout", "4"]);
    let outcomes: Vec<&str> = answers.iter().map(outcome).collect();
    assert_eq!([outcomes[0], outcomes[2], outcomes[6]], ["passed"; 3]);
    // A GPU's own watchdog may end the loop before ours does.
    assert!(
        ["answer-timed-out", "answer-crashed"].contains(&outcomes[1])
            || answers[1]["worst_pixel"].is_object()
    );
    assert_eq!(outcomes[3..6], ["answer-unreadable", "answer-unreadable", "answer-missing"]);
}

#[test]
fn includes_stay_inside_the_students_folder() {
    let room = Room::new();
    room.write("ann/lib/answer.glsl", room.solution("1a"));
    room.write(&format!("ann/{ORANGE}"), "#include \"lib/answer.glsl\"\n");
    room.write(&format!("bob/{ORANGE}"), "#include \"../ann/lib/answer.glsl\"\n");
    room.write(
        &format!("cy/{ORANGE}"),
        format!("#include \"{}\"\n", room.path("ann/lib/answer.glsl").display()),
    );
    let answers = room.grade("1a", &["ann", "bob", "cy"]);
    assert_eq!(outcome(&answers[0]), "passed");
    for answer in &answers[1..] {
        assert!(
            outcome(answer).starts_with("include") && !answer.to_string().contains("gl_FragColor"),
            "{answer}"
        );
    }
    #[cfg(unix)]
    {
        room.write("dee/notes.txt", "");
        std::os::unix::fs::symlink(room.path("ann/lib/answer.glsl"), room.path("dee").join(ORANGE)).unwrap();
        assert_eq!(outcome(&room.grade("1a", &["dee"])[0]), "answer-unreadable");
    }
}

#[test]
#[cfg(unix)]
fn names_stay_text_in_the_csv_and_the_table() {
    let room = Room::new();
    let names = ["=1+1", "@sum", "a,\"b\";=2", "red\x1b[31m\nline", "张三"];
    names.iter().for_each(|name| room.write(&format!("{name}/notes.txt"), ""));
    let csv = room.practice(&[&["grade", "--only", "1a", "--csv"], &names[..]].concat());
    let rows = super::csv_rows(&csv.stdout);
    let cells: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(cells, ["'=1+1", "'@sum", "a,\"b\";'=2", "red\u{fffd}[31m\u{fffd}line", "张三"]);
    assert!(rows[0][4].starts_with("'=1+1"));
    let table = room.practice(&[&["grade", "--only", "1a"], &names[..]].concat());
    assert!(table.stdout.contains("red\u{fffd}[31m\u{fffd}line"), "{table:?}");
    assert_eq!((table.status, table.stdout.lines().count()), (1, 2 + names.len()));
}

#[test]
fn a_folder_that_is_not_there_is_bad_usage() {
    let graded = Room::new().practice(&["grade", "nobody"]);
    assert!(graded.status == 2 && graded.stderr.contains("nobody"), "{graded:?}");
}
