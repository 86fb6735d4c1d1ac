//! Reads the line numbers out of a driver's info log.

/// One complaint about a line of the shader.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub line: u32,
    pub is_error: bool,
    pub words: &'a str,
}

/// Understands Mesa's `0:3(1): error: …`, NVIDIA's `0(3) : error C7011: …` and ANGLE's `ERROR: 0:3: …`.
pub fn parse_line(text: &str) -> Option<Entry<'_>> {
    let (head, rest) = text.split_once(": ")?;
    let (middle, words) = rest.split_once(": ")?;
    let (position, level) =
        if head.starts_with(|c: char| c.is_ascii_digit()) { (head, middle) } else { (middle, head) };
    // The first number counts source strings, and is 0 for either stage.
    let line = position.split([':', '(', ')']).nth(1)?.parse().ok()?;
    Some(Entry { line, is_error: level.to_ascii_lowercase().contains("error"), words: words.trim() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_drivers_format() {
        let error = |line, words| Some(Entry { line, is_error: true, words });
        assert_eq!(parse_line("0:4(30): error: `u_size' undeclared"), error(4, "`u_size' undeclared"));
        assert_eq!(parse_line("0:2(1): preprocessor error: Unterminated #if"), error(2, "Unterminated #if"));
        assert_eq!(parse_line("0(14) : error C1503: undefined variable"), error(14, "undefined variable"));
        assert_eq!(
            parse_line("ERROR: 0:7: 'x' : undeclared identifier"),
            error(7, "'x' : undeclared identifier")
        );
        assert!(!parse_line("WARNING: 0:3: '=' : not constant").unwrap().is_error);
        assert_eq!(parse_line("error: fragment shader input `v' has no match"), None);
    }
}
