use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Each row as `left | right`, with the marked pieces in brackets.
fn rows(contrast: &Contrast) -> Vec<String> {
    let show =
        |piece: &Piece| if piece.marked { format!("‹{}›", piece.text) } else { piece.text.clone() };
    let side = |side: &Option<Line>| side.iter().flat_map(|line| &line.pieces).map(show).collect::<String>();
    let row = |row: &Row| format!("{} | {}", side(&row.sides[0]), side(&row.sides[1])).replace("›‹", "");
    contrast.rows.iter().map(row).collect()
}

fn of_texts(es100: &str, es300: &str, stage: Stage) -> Contrast {
    Contrast::of_shaders(&Source::new("a", es100), &Source::new("b", es300), stage)
}

fn notes(es100: &str, es300: &str, stage: Stage) -> String {
    let contrast = of_texts(es100, es300, stage);
    contrast.notes.iter().map(|note| note.get(Lang::En)).collect::<Vec<_>>().join("\n")
}

#[test]
fn lines_are_paired_by_likeness_and_marked_within() {
    let es100 = "varying vec3 c;\n\nvoid main() {\n  gl_FragColor = vec4(c, 1.0);\n}\n";
    let es300 =
        "#version 300 es\n\nin vec3 c;\nout vec4 color;\n\nvoid main() {\n  color = vec4(c, 1.0);\n}\n";
    let contrast = of_texts(es100, es300, Stage::Fragment);
    let expected = [
        " | ‹#version 300 es›",
        " | ",
        "‹varying› vec3 c; | ‹in› vec3 c;",
        " | ‹out vec4 color;›",
        " | ",
        "void main() { | void main() {",
        "  ‹gl_FragColor› = vec4(c, 1.0); |   ‹color› = vec4(c, 1.0);",
        "} | }",
    ];
    assert_eq!(rows(&contrast), expected);
    let notes: Vec<usize> = contrast.rows.iter().flat_map(|row| row.notes.clone()).collect();
    assert_eq!(notes, [0, 1, 2, 2]);
}

#[test]
fn each_kind_of_difference_has_its_reason() {
    for (es100, es300, stage, reason) in [
        ("varying vec2 v;", "out vec2 v;", Stage::Vertex, "leaves the vertex shader"),
        ("attribute vec2 p;", "layout(location = 0) in vec2 p;", Stage::Vertex, "getAttribLocation"),
        ("varying float v;", "flat in float v;", Stage::Fragment, "interpolation off"),
        ("c = texture2D(t, v);", "c = texture(t, v);", Stage::Fragment, "sampler's type"),
        ("#extension GL_OES_standard_derivatives : enable", "", Stage::Fragment, "part of 3.00"),
        ("for (int i = 0; i < 8; i++)", "for (int i = 0; i < n; i++)", Stage::Fragment, "any loop"),
        ("float sample = 1.0;", "float sample_ = 1.0;", Stage::Fragment, "called `sample_`"),
        ("x = floor(y + 0.5);", "x = round(y);", Stage::Fragment, "`round` is new in 3.00"),
        ("x = max(y, 0.0);", "x = abs(y);", Stage::Fragment, "written differently"),
        ("x = 1; // varying", "x = 1; // in", Stage::Fragment, "Only a comment"),
    ] {
        assert!(notes(es100, es300, stage).contains(reason), "{es100}: {}", notes(es100, es300, stage));
    }
    assert_eq!(notes("x  = 1;", "\tx = 1;", Stage::Vertex), "");
}

#[test]
fn only_the_calls_that_differ_are_kept() {
    let call = |(name, argument): (&str, &str)| TracedCall {
        name: name.into(),
        args: vec!["s1".into(), argument.into()],
        result: None,
        file: String::new(),
        line: 1,
        occurrence: 1,
        in_frame: false,
        skippable: true,
        skipped: false,
        refused: false,
    };
    let webgl1 = [("shaderSource", "<a>"), ("drawArrays", "3")].map(call);
    let gles3 = [("shaderSource", "<b>"), ("bindVertexArray", "1"), ("drawArrays", "3")].map(call);
    let contrast = Contrast::of_calls(&webgl1, &gles3);
    assert_eq!((rows(&contrast), contrast.notes.len()), (vec![" | ‹bindVertexArray(s1, 1)›".to_owned()], 1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn both_texts_survive_and_every_difference_has_a_note(texts in ["[ab; /*\n]{0,40}", "[ab; /*\n]{0,40}"]) {
        let contrast = of_texts(&texts[0], &texts[1], Stage::Vertex);
        for (side, text) in texts.iter().enumerate() {
            let lines = contrast.rows.iter().filter_map(|row| row.sides[side].as_ref().map(Line::text));
            prop_assert_eq!(lines.collect::<Vec<_>>(), text.lines().collect::<Vec<_>>());
        }
        prop_assert!(contrast.rows.iter().all(|row| row.differs() != row.notes.is_empty()));
    }
}
