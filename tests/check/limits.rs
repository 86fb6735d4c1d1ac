//! Input at and past the limits, and input that is no shader at all.

use crate::common::chromium::Shader;
use crate::typos::{Random, with_typo};
use crate::{check_each, errors, rules, vertex};

fn in_main(statements: String) -> Shader {
    vertex(format!(
        "uniform float x;\nfloat f(float a) {{ return a; }}\nvoid main() {{ float y; int i[1]; {statements} }}"
    ))
}

/// Each way to nest, `depth` deep.
fn nested(depth: usize) -> Vec<Shader> {
    let around =
        |open: &str, inner: &str, close: &str| [&open.repeat(depth), inner, &close.repeat(depth)].concat();
    let expressions = [
        ("(", ")"),
        ("f(", ")"),
        ("float(", ")"),
        ("sin(", ")"),
        ("- ", ""),
        ("", " + x"),
        ("y = ", ""),
        ("x > 0.0 ? x : ", ""),
        ("M(", ")"),
    ];
    let statements = [
        ("{", "}"),
        ("if (x > 0.0) ", ""),
        ("if (x > 0.0) {} else ", ""),
        ("for (int k = 0; k < 1; k++) {", "}"),
    ];
    let expressions =
        expressions.map(|(open, close)| format!("\n#define M(a) a\ny = {};", around(open, "x", close)));
    let statements = statements.map(|(open, close)| around(open, "y = x;", close));
    let others =
        [format!("vec2(x){};", ".xy".repeat(depth)), format!("\n#if {}\n#endif\n", around("(", "1", ")"))];
    expressions.into_iter().chain(statements).chain(others).map(in_main).collect()
}

/// With this many files the checks run on worker threads, whose stacks are the smallest.
#[test]
fn nesting_is_accepted_up_to_the_limit_and_refused_past_it() {
    assert!(check_each(&nested(120)).iter().all(|file| file["accepted"] == true));
    assert!(check_each(&nested(248)).iter().filter(|file| file["accepted"] == true).count() >= 11);
    for file in check_each(&nested(5000)) {
        let errors = errors(&file);
        assert!(errors.len() == 1 && errors[0].to_string().contains("256"), "{errors:?}");
    }
}

#[test]
fn nesting_with_errors_inside_ends_too() {
    let openers = [
        "struct S {",
        "struct { float a[",
        "if (,) {",
        "i[",
        "float[",
        "switch (1) {",
        "do ",
        "x.f(",
        "void g() {",
    ];
    let shaders =
        openers.map(|open| in_main(open.repeat(3000) + &"}".repeat(3000 * open.matches('{').count())));
    assert!(check_each(&shaders).iter().all(|file| file["accepted"] == false));
}

#[test]
fn a_long_sum_of_constants_is_no_deeper_than_its_value() {
    let sum = in_main(format!("float a[0{} == 5000 ? 1 : 0];", " + 1".repeat(5000)));
    assert_eq!(check_each(&[sum])[0]["accepted"], true);
}

#[test]
fn macros_that_multiply_are_stopped() {
    let doubling = |form: fn(usize) -> String| (0..40).map(form).collect::<String>();
    let plain = doubling(|level| format!("#define A{} A{level} A{level}\n", level + 1));
    let with_arguments = doubling(|level| format!("#define A{}(x) A{level}(x x)\n", level + 1));
    let shaders = [
        vertex(format!("#define A0\n{plain}A40")),
        vertex(format!("#define A0(x) x\n{with_arguments}A40(1)")),
    ];
    for file in check_each(&shaders) {
        assert_eq!(errors(&file)[0]["code"], "limit");
    }
}

#[test]
fn errors_are_capped() {
    let file = &check_each(&[in_main("y = 1;\n".repeat(1000))])[0];
    let errors = errors(file);
    assert_eq!((errors.len(), &errors[50]["code"]), (51, &"limit".into()));
}

/// `FUZZ` sets the number of shaders, for a longer run.
#[test]
fn mangled_shaders_get_a_verdict_and_places_inside_the_file() {
    let cases = rules::cases();
    let count = std::env::var("FUZZ").map_or(3000, |count| count.parse().unwrap());
    let mut random = Random(7);
    let mangle = |_| {
        let mut shader = random.pick(&cases).shaders[0].clone();
        let other = &random.pick(&cases).shaders[0].source;
        let cut = |text: &str, random: &mut Random| text.floor_char_boundary(random.below(text.len()));
        if random.below(2) == 0 {
            shader.source.truncate(cut(&shader.source, &mut random));
            shader.source += &other[cut(other, &mut random)..];
        }
        (0..random.below(6)).fold(shader, |shader, _| with_typo(&shader, &mut random).0)
    };
    let shaders: Vec<Shader> = (0..count).map(mangle).collect();
    for (shader, file) in shaders.iter().zip(check_each(&shaders)) {
        for found in file["diagnostics"].as_array().unwrap() {
            let lines = shader.source.split('\n').count() as u64;
            assert!(
                found["line"].as_u64().is_some_and(|line| (1..=lines).contains(&line)),
                "{found} in {}",
                shader.source
            );
        }
    }
}
