//! What a uniform is for, told from its name as a reader would tell it.

/// Words that only say what kind of variable it is.
const PREFIXES: &[&str] = &["u", "i", "f", "g", "in", "uni", "uniform", "global", "current", "total", "app"];

/// The name's words in lower case, without prefixes: `iGlobalTime` and `u_time` both give `time`.
fn gist(name: &str) -> String {
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in name.rsplit('.').next().unwrap_or(name).chars() {
        if letter.is_uppercase() && after_lower {
            spaced.push('_');
        }
        after_lower = letter.is_lowercase();
        spaced.push(letter.to_ascii_lowercase());
    }
    spaced.split('_').filter(|word| !word.is_empty() && !PREFIXES.contains(word)).collect()
}

/// The running time, and not a duration, a rate or a moment such as `u_startTime`.
pub fn is_time(name: &str) -> bool {
    const NAMES: &[&str] = &[
        "time",
        "utime",
        "itime",
        "seconds",
        "secs",
        "elapsed",
        "elapsedtime",
        "elapsedseconds",
        "clock",
        "now",
    ];
    NAMES.contains(&gist(name).as_str())
}

/// Anything that counts up as the program runs.
pub fn is_progress(name: &str) -> bool {
    is_time(name) || ["t", "frame", "phase", "progress"].contains(&gist(name).as_str())
}

pub fn is_mouse(name: &str) -> bool {
    ["mouse", "pointer", "cursor", "touch"].iter().any(|word| gist(name).contains(word))
}

/// The size of the picture.
pub fn is_resolution(name: &str) -> bool {
    const NAMES: &[&str] = &["resolution", "uresolution", "res", "screensize", "canvassize", "viewportsize"];
    NAMES.contains(&gist(name).as_str())
}

/// One of those that programs offer to any shader, whether it has them or not.
pub fn is_usual(name: &str) -> bool {
    is_resolution(name) || is_progress(name) || is_mouse(name)
}

pub fn is_color(name: &str) -> bool {
    ["col", "rgb", "tint"].iter().any(|word| gist(name).contains(word))
}

/// A matrix for normals, which is rightly a transpose.
pub fn is_transposed_on_purpose(name: &str) -> bool {
    ["normal", "inv", "transpose"].iter().any(|word| gist(name).contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_running_time_is_told_from_other_times() {
        for name in ["u_time", "iTime", "uTime", "iGlobalTime", "TIME", "u_elapsed_seconds", "scene.time"] {
            assert!(is_time(name), "{name}");
        }
        for name in ["u_lifetime", "u_startTime", "iTimeDelta", "u_time_scale", "u_times"] {
            assert!(!is_time(name), "{name}");
        }
    }
}
