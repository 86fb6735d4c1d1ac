//! Hints that would mislead, and passes that deserve a word.

use super::Room;

/// What is said of the solution with one change, and whether that passes.
fn said(name: &str, old: &str, new: &str) -> (bool, String) {
    let room = Room::new();
    let solution = room.practice(&["solution", name, "--json"]).json();
    let code = solution["solution"].as_str().unwrap();
    assert!(code.contains(old));
    room.write(solution["file"].as_str().unwrap(), code.replace(old, new));
    let answer = &room.grade(name, &[])[0];
    (answer["passed"] == true, answer["diagnostics"].to_string())
}

#[test]
fn no_cause_is_named_that_another_would_explain_as_well() {
    for (name, old, new, true_words, false_words) in [
        ("9b", "cell.x + cell.y", "cell.x + cell.y + 1.0", "inverted", "flipped"),
        ("3b", "(uv.x,", "(1.0 - uv.x,", "fit alike", "\"flipped\""),
        (
            "24a",
            "max(dot(normal, normalize(u_light)), 0.0)",
            "dot(normal, normalize(u_light))",
            "too dark",
            "shape",
        ),
        ("27a", "min(", "max(", "missing", "shape"),
        ("5a", "0.5 + 0.5 * sin(u_time)", "abs(sin(u_time))", "at time 0, the colour is", "black"),
        ("17b", "floor(grey * gaps + 0.5)", "floor(grey * u_levels)", "pixels are wrong", "stretched"),
        ("3a", "u_resolution", "u_size", "`u_resolution`", "uniform2f"),
    ] {
        let (passed, said) = said(name, old, new);
        assert!(!passed && said.contains(true_words) && !said.contains(false_words), "{name}: {said}");
    }
}

#[test]
fn an_answer_that_is_right_by_luck_passes_with_a_warning() {
    let reversed =
        ("1.0 - smoothstep(u_radius - 0.02, u_radius + 0.02", "smoothstep(u_radius + 0.02, u_radius - 0.02");
    for (name, (old, new), code) in [
        ("4b", reversed, "reversed-smoothstep"),
        ("1a", ("1.0, 0.5, 0.0, 1.0", "255.0, 0.5, -3.0, 100.0"), "right-when-clamped"),
    ] {
        let (passed, said) = said(name, old, new);
        assert!(passed && said.contains(code), "{name}: {said}");
    }
}
