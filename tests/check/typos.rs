//! Makes the slips that learners make, from a seed.

use std::ops::Range;

use crate::common::chromium::Shader;
use crate::common::repository;

/// Things that get written for one another.
const CONFUSED: &[&str] = &[
    "float int vec2 vec3 vec4 mat2 mat3 mat4 bool ivec2 uint void float3 double let sampler2D",
    "uniform varying attribute const in out inout flat invariant static",
    "lowp mediump highp medium",
    "+ - * / % ^ ** & << , == < && ?",
    "= == += *= /= %= != === <= :",
    "++ -- +",
    "; , : . ；",
    "( [ { （",
    ") ] } ）",
    "if while for else switch do",
    "return break continue discard",
    "sin abs length normalize mix clamp step smoothstep dot cross max pow mod atan round lerp fwidth inverse",
    "texture texture2D textureCube texture2DLod textureLod texelFetch",
    "gl_FragColor gl_FragCoord gl_Position gl_PointSize gl_FragData gl_PointCoord gl_VertexID",
    "x y z w xy xyz xyzw rgb rgba r a st xx xg uv",
    "define ifdef ifndef if else endif undef",
];

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % count as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// The course's own GLSL shaders.
pub fn lesson_shaders() -> Vec<Shader> {
    let entries =
        walkdir::WalkDir::new(repository("glsl")).sort_by_file_name().into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| {
        let extension =
            entry.path().extension().filter(|extension| *extension == "vert" || *extension == "frag")?;
        Some(Shader {
            is_vertex: extension == "vert",
            source: std::fs::read_to_string(entry.path()).unwrap(),
        })
    };
    entries.filter_map(read).collect()
}

/// Words, numbers and operators outside line comments.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let run = |test: &dyn Fn(char) -> bool| rest.find(|c| !test(c)).unwrap_or(rest.len());
        let length = match first {
            '/' if rest.starts_with("//") => run(&|c| c != '\n'),
            '0'..='9' => run(&|c| c.is_alphanumeric() || c == '.'),
            'a'..='z' | 'A'..='Z' | '_' => run(&|c| c.is_alphanumeric() || c == '_'),
            _ if "+-*/=<>!&|".contains(first) => run(&|c| "+-*/=<>!&|".contains(c)),
            _ => first.len_utf8(),
        };
        if first.is_ascii_graphic() && !rest.starts_with("//") {
            tokens.push(start..start + length);
        }
        start += length;
    }
    tokens
}

/// The shader with one slip, and the line that it is on.
pub fn with_typo(shader: &Shader, random: &mut Random) -> (Shader, u64) {
    let text = &shader.source;
    let tokens = tokens(text);
    if tokens.is_empty() {
        return (shader.clone(), 1);
    }
    let (span, replacement) =
        std::iter::repeat_with(|| slip(text, &tokens, random)).flatten().next().unwrap();
    let line = text[..span.start].matches('\n').count() as u64 + 1;
    let source = [&text[..span.start], &replacement, &text[span.end..]].concat();
    (Shader { source, ..*shader }, line)
}

fn slip(text: &str, tokens: &[Range<usize>], random: &mut Random) -> Option<(Range<usize>, String)> {
    let span = random.pick(tokens).clone();
    let token = &text[span.clone()];
    let (is_word, is_number) = (token.starts_with(char::is_alphabetic), token.starts_with(char::is_numeric));
    let line = text[..span.start].rfind('\n').map_or(0, |end| end + 1)
        ..text[span.end..].find('\n').map_or(text.len(), |end| span.end + end);
    let cut = random.below(token.len());
    let replacement = match random.below(16) {
        0 | 1 => String::new(),
        2 if random.below(3) == 0 => format!("{token} {token}"),
        3 if random.below(3) == 0 => return Some((line, String::new())),
        4 if random.below(5) == 0 => return Some((line.clone(), format!("{0} {0}", &text[line]))),
        5 if is_word => [token.get(..cut)?, token.get(cut + 1..)?].concat(),
        6 if is_word => {
            [token.get(..cut)?, token.get(cut + 1..cut + 2)?, token.get(cut..=cut)?, token.get(cut + 2..)?]
                .concat()
        }
        7 if is_word => token.get(..1)?.to_uppercase() + &token[1..],
        8 if is_word => Some(&text[random.pick(tokens).clone()])
            .filter(|other| other.starts_with(char::is_alphabetic))?
            .into(),
        9..=11 if is_number => match token.split_once('.') {
            Some((whole, _)) if random.below(4) > 0 => whole.into(),
            Some(_) => format!("{token}f"),
            None => format!("{token}{}", random.pick(&[".0", "0", "u"])),
        },
        12.. => {
            let group = CONFUSED.iter().find(|group| group.split(' ').any(|word| word == token))?;
            (*random.pick(&group.split(' ').collect::<Vec<_>>())).into()
        }
        _ => return None,
    };
    (replacement != token).then_some((span, replacement))
}
