//! A teacher's pack: checked, handed out, worked through and graded.

use std::fs;

use super::{Room, outcome};

const TINT: &str = "points: 3
u_level: 0.2 | 0.6

# 灰色

用 `u_level` 作为灰度。

```diff
 precision mediump float;
 uniform float u_level;
 void main() {
-    gl_FragColor = vec4(1.0);
+    gl_FragColor = vec4(vec3(u_level), 1.0); // SECRET
 }
```

A note of the teacher's own: SECRET.
";
const RIGHT: &str = "precision mediump float; uniform float u_level; void main() { gl_FragColor = vec4(u_level, u_level, u_level, 1); }";

fn with_pack() -> Room {
    let room = Room::new();
    room.write("pack/grey.frag.md", TINT);
    room.write("pack/README.md", "Week 3");
    room
}

#[test]
fn a_hand_out_holds_no_solution_and_grades_as_the_pack_does() {
    let room = with_pack();
    room.write(
        "pack/23-textures/exercises/a-tiles.frag.md",
        include_str!("../../lessons/23-textures/exercises/a-tiles.frag.md"),
    );
    assert_eq!(room.practice(&["init", "ann", "--pack", "pack", "--only", "grey"]).status, 0);
    room.write("ann/grey.frag", RIGHT.replace("(u_level, u_level, u_level,", "(0.2, 0.2, 0.2,"));
    assert_eq!(room.practice(&["init", "ann", "--pack", "pack", "--only", "23"]).status, 0);
    for file in fs::read_dir(room.path("ann")).unwrap() {
        assert!(!String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains("SECRET"));
    }
    assert!(room.practice(&["solution", "grey", "ann"]).stderr.contains("without its solution"));
    room.write("ann/23a-tiles.frag", room.solution("23a"));
    let progress = room.practice(&["ann", "--json"]).json();
    assert_eq!((&progress["solved"], outcome(&progress["current"])), (&1.into(), "uniform-ignored"));
    assert_eq!(room.grade("grey", &["ann", "--pack", "pack"])[0], room.grade("grey", &["ann"])[0]);
    room.write("ann/grey.frag", RIGHT);
    assert_eq!(room.practice(&["ann"]).status, 0);
    assert_eq!(
        room.practice(&["grade", "ann", "--pack", "pack", "--json"]).json()["folders"][0]["points"],
        4.0
    );
}

#[test]
fn a_students_own_hand_out_never_sets_her_mark() {
    let room = with_pack();
    room.write("easy/grey.frag.md", TINT.replace("vec3(u_level)", "vec3(u_level * 0.0)"));
    room.practice(&["init", "ann", "--pack", "pack"]);
    room.practice(&["init", "bob", "--pack", "easy"]);
    room.write("bob/grey.frag", "void main() { gl_FragColor = vec4(0, 0, 0, 1); }");
    assert_eq!(outcome(&room.grade("grey", &["bob", "--pack", "pack"])[0]), "all-black");
    let unnamed = room.practice(&["grade", "bob", "ann"]);
    assert!(unnamed.status == 2 && unnamed.stderr.contains("--pack"), "{unnamed:?}");
    assert!(room.practice(&["init", ".", "--pack", "pack"]).stderr.contains("solutions would be handed out"));
}

#[test]
fn check_names_what_is_wrong_with_each_file_and_nothing_faulty_is_handed_out() {
    let room = with_pack();
    assert_eq!(room.practice(&["check", "pack"]).status, 0);
    let faults = [
        ("a", "vec4(1.0)", "vec4(vec3(u_level), 1)", "starter-passes"),
        ("b", "vec3(u_level)", "vec3(level)", "solution-fails"),
        ("c", "points", "dialect: 3.00\npoints", "solution-fails"),
        ("d", "points", "point", "input-unread"),
        ("e", "```diff", "```", "bad-exercise"),
        ("f", "0.6", "much", "bad-exercise"),
    ];
    for (name, old, new, _) in faults {
        room.write(&format!("pack/{name}.frag.md"), TINT.replace(old, new));
    }
    let checked = room.practice(&["check", "--pack", "pack", "--json"]);
    let json = checked.json();
    let outcomes: Vec<_> = json["exercises"].as_array().unwrap().iter().map(outcome).collect();
    assert_eq!(
        (checked.status, &outcomes[..6], outcomes[6]),
        (1, &faults.map(|fault| fault.3)[..], "passed")
    );
    assert!(room.practice(&["init", "out", "--pack", "pack"]).status != 0 && !room.path("out").exists());
}

#[test]
fn a_stored_hand_out_opens_and_a_damaged_one_is_refused() {
    let (room, stored) = (Room::new(), include_str!("handout-1.json"));
    room.write("grey.frag", RIGHT);
    room.write("handout.json", stored);
    assert_eq!(room.practice(&["grade"]).status, 0);
    for (old, new, cause) in [
        ("\"format\":1", "\"format\":2", "install a newer"),
        ("grey.frag", "../grey.frag", "damaged"),
        ("\"targets\":[0", "\"targets\":[99", "damaged"),
        ("\"targets\":[0", "\"targets\":[1", "damaged"),
        ("\"targets\":[0,", "\"targets\":[", "damaged"),
        ("iVBOR", "AAAAA", "damaged"),
        ("}]}", "", "damaged"),
    ] {
        room.write("handout.json", stored.replace(old, new));
        let refused = room.practice(&["grade"]);
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{new}: {refused:?}");
    }
}
