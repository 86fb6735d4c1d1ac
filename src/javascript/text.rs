//! Text and numbers as JavaScript literals.

/// Code whose strings cannot end the `<script>` element that holds it. `<` must stand only in strings.
fn in_script(literal: &str) -> String {
    literal.replace("</", "<\\/").replace("<!", "<\\!")
}

pub fn string(text: &str) -> String {
    in_script(&serde_json::Value::from(text).to_string())
}

/// A template literal, which keeps a shader's lines as they are.
pub fn template(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('`', "\\`").replace("${", "\\${").replace('\0', "\\x00");
    format!("`{}`", in_script(&escaped))
}

/// The shortest spelling that gives the same 32 bits.
pub fn float(number: f32) -> String {
    let spelt = format!("{number:?}").replace("inf", "Infinity");
    spelt.strip_suffix(".0").map(str::to_owned).unwrap_or(spelt)
}

/// `size`, `data_type` as `dataType`.
pub fn camel_case(name: &str) -> String {
    let mut words =
        name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    let start = first.get(..1).unwrap_or_default().to_ascii_lowercase() + first.get(1..).unwrap_or_default();
    words.fold(start, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_holds_nothing_that_runs_or_ends_it() {
        assert_eq!(template("a`${b}\\</SCRIPT><!--"), r"`a\`\${b}\\<\/SCRIPT><\!--`");
    }

    #[test]
    fn numbers_are_spelt_as_javascript_reads_them() {
        let spelt = [1.0, 0.1, -0.0, 1e-9, f32::NEG_INFINITY, f32::NAN].map(float);
        assert_eq!(spelt, ["1", "0.1", "-0", "1e-9", "-Infinity", "NaN"]);
    }
}
