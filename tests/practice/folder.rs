//! `init`, `reset`, `hint` and progress: nothing is kept but the files, and no edit is lost.

use std::fs;

use super::Room;

#[test]
fn init_adds_only_what_is_missing() {
    let room = Room::new();
    room.practice(&["init", "mine", "--lang", "zh"]);
    assert!(room.read("mine/01a-orange.frag").contains("橙色"));
    room.write("mine/01a-orange.frag", "my work");
    fs::rename(room.path("mine/01c-to-es3.frag"), room.path("mine/01c-to-es3.FRAG")).unwrap();
    fs::remove_file(room.path("mine/02a-split.frag")).unwrap();
    let added = room.practice(&["init", "mine", "--json"]).json();
    assert!(
        matches!(&added["added"].as_array().unwrap()[..], [one] if one.as_str().unwrap().ends_with("split.frag"))
    );
    assert_eq!(room.read("mine/01a-orange.frag"), "my work");
}

#[test]
fn reset_keeps_every_copy() {
    let room = Room::new();
    room.practice(&["init", "mine"]);
    let starter = room.read("mine/01a-orange.frag");
    let ways: [&[&str]; 3] = [&["1a", "mine"], &["orange", "--dir", "mine"], &["mine/01a-orange.frag"]];
    for (work, way) in ["first", "second", "third"].into_iter().zip(ways) {
        room.write("mine/01a-orange.frag", work);
        assert_eq!(room.practice(&[&["reset"], way].concat()).status, 0);
        assert_eq!(room.read("mine/01a-orange.frag"), starter);
    }
    assert!(room.practice(&["reset", "1a", "mine", "--json"]).json()["copy"].is_null());
    assert_eq!(
        [1, 2, 3].map(|copy| room.read(&format!("mine/01a-orange.frag.{copy}.bak"))),
        ["first", "second", "third"]
    );
    assert_eq!(room.practice(&["reset", "1a"]).status, 2, "this folder holds no exercises");
}

#[test]
fn hints_come_one_at_a_time() {
    let room = Room::new();
    let [first, second, third] =
        ["1", "2", "3"].map(|number| room.practice(&["hint", "3a", "--number", number]));
    assert!(
        first.stdout.contains("Hint 1 of 2")
            && first.stdout.contains("--number 2")
            && !first.stdout.contains("Divide")
    );
    assert!(second.stdout.contains("Divide") && second.stdout.contains("solution"));
    assert!(third.status == 2 && third.stderr.contains("1 to 2"));
    assert!(room.practice(&["hint", "any-sise"]).stderr.contains("did you mean `any-size`"));
}

#[test]
fn progress_comes_from_the_files_and_a_script_is_not_kept_waiting() {
    let room = Room::new();
    room.practice(&["init", "."]);
    room.write("01a-orange.frag", room.solution("1a"));
    room.write("01c-to-es3.frag", room.solution("1c"));
    let output = room.practice(&["--json"]);
    assert_eq!((output.status, &output.json()["solved"]), (1, &2.into()));
    assert_eq!(output.json()["current"]["name"], "01b-three-slips");
    assert_eq!(room.practice(&["hint", "--json"]).json()["name"], "01b-three-slips");
    let plain = room.practice(&["--lang", "zh"]);
    assert!(plain.status == 1 && plain.stdout.contains("三处小错"), "{plain:?}");
}

#[test]
fn one_folders_table_gives_each_reason_and_a_total() {
    let room = Room::new();
    room.practice(&["init", "ann"]);
    room.write("ann/01a-orange.frag", room.solution("1a"));
    let graded = room.practice(&["grade", "ann", "--only", "1a,1b"]);
    assert!(graded.stdout.contains("lacks its `;`") && graded.stdout.contains("1 of 2 passed"), "{graded:?}");
    assert_eq!([graded.status, room.practice(&["grade", "ann", "--only", "1a"]).status], [1, 0]);
}

#[test]
fn an_edit_to_the_given_shader_is_pointed_out_and_not_graded() {
    let room = Room::new();
    room.write("09a-pass-uv.vert", room.solution("9a"));
    room.write("09a-pass-uv.given.frag", "broken");
    let answer = &room.grade("9a", &[])[0];
    assert_eq!(
        (&answer["passed"], &answer["diagnostics"][0]["code"]),
        (&true.into(), &"given-shader-edited".into())
    );
}

#[test]
fn a_folder_of_chosen_exercises_counts_only_those() {
    let room = Room::new();
    room.practice(&["init", "mine", "--only", "3b-3c,4a"]);
    assert_eq!(fs::read_dir(room.path("mine")).unwrap().count(), 3);
    room.write("mine/03b-red-ramp.frag", room.solution("3b"));
    room.write("mine/03c-corners.frag.txt", room.solution("3c"));
    let progress = room.practice(&["mine", "--json"]).json();
    assert_eq!([&progress["solved"], &progress["total"]], [1, 3]);
    assert!(
        progress["current"]["diagnostics"].to_string().contains("03c-corners.frag.txt looks like"),
        "{progress}"
    );
}

/// `released/` was written by version 0.1.0, in both languages, and then worked in.
#[test]
fn a_folder_of_the_first_release_keeps_its_progress_and_gains_new_exercises() {
    let room = Room::new();
    let files = [
        ("01a-orange.frag", include_str!("released/01a-orange.frag"), "solved"),
        ("02a-split.frag", include_str!("released/02a-split.frag"), "failing"),
        ("06a-cover.vert", include_str!("released/06a-cover.vert"), "untouched"),
        ("11a-perspective.vert", include_str!("released/11a-perspective.vert"), "untouched"),
    ];
    files.iter().for_each(|(name, text, _)| room.write(name, text));
    for others in ["missing", "untouched"] {
        for exercise in room.practice(&["list", "--json"]).json()["exercises"].as_array().unwrap() {
            let old = files.iter().find(|(name, ..)| exercise["file"] == *name);
            assert_eq!(exercise["standing"], old.map_or(others, |(.., standing)| standing), "{exercise}");
        }
        assert_eq!(room.practice(&["init", "."]).status, 0);
        files.iter().for_each(|(name, text, _)| assert_eq!(room.read(name), *text));
    }
}
