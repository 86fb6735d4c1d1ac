//! Every exercise against its starter, its solution, and the other answers in `answers.txt`.
//!
//! There, `pass: OLD => NEW ;; OLD => NEW` makes a right answer by editing the solution, and
//! `fail CODE: …` a wrong one that must be told so with that code.

use std::collections::BTreeSet;

use super::{Room, csv_rows};

struct Answer {
    /// The code that it must fail with, or nothing.
    code: &'static str,
    edits: &'static str,
}

fn answers(exercise: &str) -> Vec<Answer> {
    let lines = include_str!("answers.txt").lines().skip_while(|line| *line != format!("[{exercise}]"));
    let answer = |line: &'static str| {
        let (verdict, edits) = line.split_once(": ").unwrap();
        Answer { code: if verdict == "pass" { "" } else { verdict.strip_prefix("fail ").unwrap() }, edits }
    };
    lines.skip(1).take_while(|line| !line.is_empty()).map(answer).collect()
}

fn edited(solution: &str, edits: &str) -> String {
    edits.split(" ;; ").fold(solution.to_owned(), |text, edit| {
        let (old, new) = edit.split_once(" =>").unwrap();
        let old = old.replace("\\n", "\n");
        assert!(text.contains(&old), "no `{old}` in:\n{text}");
        text.replace(&old, &new.trim_start().replace("\\n", "\n"))
    })
}

#[test]
fn starters_and_wrong_answers_fail_and_right_ones_pass() {
    let mut folders = BTreeSet::from(["starter", "solution", "windows"].map(str::to_owned));
    let room = Room::new();
    assert_eq!(room.practice(&["init", "starter"]).status, 0);
    let listed = room.practice(&["list", "--json"]).json();
    let exercises = listed["exercises"].as_array().unwrap();
    let names = include_str!("answers.txt").lines().filter(|line| line.starts_with('['));
    assert_eq!(names.count(), exercises.len(), "an exercise, once published, keeps its name for good");
    for exercise in exercises {
        let [name, file] = ["name", "file"].map(|key| exercise[key].as_str().unwrap());
        let (solution, answers) = (room.solution(name), answers(name));
        let wrong = answers.iter().filter(|answer| !answer.code.is_empty()).count();
        assert!(wrong >= 2 && answers.len() > wrong, "{name} lacks answers");
        room.write(&format!("solution/{file}"), &solution);
        let saved = solution.replace('\n', "\r\n").replace("    ", "\t");
        room.write(&format!("windows/{}", file.to_uppercase()), format!("\u{feff}{saved}// 颜色"));
        for (folder, answer) in answers.iter().enumerate() {
            room.write(&format!("{folder}/{file}"), edited(&solution, answer.edits));
            folders.insert(folder.to_string());
        }
    }

    let folders: Vec<&str> = folders.iter().map(String::as_str).collect();
    // Other tests share the machine, and a timeout would hide what this one is about.
    let graded = room.practice(&[&["grade", "--csv", "--timeout", "120"], &folders[..]].concat());
    let rows = csv_rows(&graded.stdout);
    assert_eq!((graded.status, rows.len()), (1, exercises.len() * folders.len()), "{graded:?}");
    let is_as_expected = |row: &csv::StringRecord, exercise: &serde_json::Value| {
        let (passed, code) = (&row[2] == "true", &row[3]);
        match (&row[0], exercise["kind"].as_str().unwrap()) {
            ("solution" | "windows", _) => passed,
            // A script's black screen may be a call that WebGL refuses.
            ("starter", "black") if !row[6].ends_with(".js") => {
                ["all-black", "nothing-drawn"].contains(&code)
            }
            ("starter", _) => !passed && !code.starts_with("answer-"),
            (folder, _) => answers(&row[1])
                .get(folder.parse::<usize>().unwrap())
                .is_none_or(|answer| passed == answer.code.is_empty() && code == answer.code),
        }
    };
    let surprises = rows.iter().zip(exercises.iter().cycle()).filter(|(row, one)| !is_as_expected(row, one));
    let surprises: Vec<String> = surprises.map(|(row, _)| format!("{row:?}")).collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}
