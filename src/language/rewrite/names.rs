//! The user's names as a driver gets them. All are changed, so none can clash with a driver's or with ours.

use crate::language::glsl::limits::WEBGL2_TOKEN_LENGTH;

/// It ends in a letter, since GLSL reserves names with two underscores in a row.
const PREFIX: &str = "_U";

/// The `int` uniform that stands for `gl_DrawID`, as the driver spells it. It is in no program's interface.
pub const DRAW_ID: &str = "glessons_draw_id";

/// The driver's spelling of a name, or of a path such as `lights[2].color`.
pub fn to_driver(path: &str) -> String {
    if path.starts_with("gl_") {
        return path.to_owned();
    }
    let spell = |part: &str| {
        // Drivers take no longer names than WebGL does, and keep no word of their own that is this long.
        let fits = part.find('[').unwrap_or(part.len()) + PREFIX.len() <= WEBGL2_TOKEN_LENGTH;
        if fits { [PREFIX, part].concat() } else { part.to_owned() }
    };
    path.split('.').map(spell).collect::<Vec<_>>().join(".")
}

/// A driver's path or log, with the user's own names in it.
pub fn from_driver(text: &str) -> String {
    let words = text.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.map(|word| word.strip_prefix(PREFIX).unwrap_or(word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_come_back_as_they_went() {
        assert_eq!(to_driver("lights[2].color"), "_Ulights[2]._Ucolor");
        for path in ["a", "_Ua.b_Uc[1]", "gl_DepthRange.near", "Block[1]", &"n".repeat(WEBGL2_TOKEN_LENGTH)] {
            assert_eq!(from_driver(&to_driver(path)), path);
        }
    }
}
