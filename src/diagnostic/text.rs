//! Words in both languages.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A language that the course is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// `en` or `zh`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }
}

/// One thing said in English and in Chinese. It may hold `{name}` slots to fill.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    en: Cow<'static, str>,
    zh: Cow<'static, str>,
}

impl Text {
    /// Fixed wording.
    pub const fn new(en: &'static str, zh: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), zh: Cow::Borrowed(zh) }
    }

    /// Wording worked out for each language.
    pub fn from_fn(mut word: impl FnMut(Lang) -> String) -> Self {
        Self { en: word(Lang::En).into(), zh: word(Lang::Zh).into() }
    }

    /// The words in one language.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Zh => &self.zh,
        }
    }

    /// Fills the slots in one pass, so braces inside a value stay text.
    pub fn fill(&self, values: &[(&str, Text)]) -> Self {
        Self::from_fn(|lang| {
            let mut pieces = self.get(lang).split('{');
            let mut filled = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                let slot = piece.split_once('}').and_then(|(name, rest)| {
                    let (_, value) = values.iter().find(|(key, _)| *key == name)?;
                    Some([value.get(lang), rest])
                });
                filled.extend(slot.unwrap_or(["{", piece]));
            }
            filled
        })
    }

    /// The items as a list, with each language's own comma.
    pub fn list(items: impl IntoIterator<Item = impl ToText>) -> Self {
        const COMMA: Text = Text::new(", ", "、");
        let items: Vec<Text> = items.into_iter().map(|item| item.to_text()).collect();
        Self::from_fn(|lang| {
            let words: Vec<&str> = items.iter().map(|item| item.get(lang)).collect();
            words.join(COMMA.get(lang))
        })
    }
}

/// Words that read the same in both languages.
impl From<String> for Text {
    fn from(words: String) -> Self {
        words.to_text()
    }
}

/// A value that can fill a slot: other wording, or anything that reads the same in both languages.
pub trait ToText {
    /// The value in both languages.
    fn to_text(&self) -> Text;
}

impl<T: std::fmt::Display + ?Sized> ToText for T {
    fn to_text(&self) -> Text {
        Text::from_fn(|_| self.to_string())
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

/// `fill!(SAVED, path = name)` fills the slots of a [`Text`], or makes a diagnostic from a `Kind`.
macro_rules! fill {
    ($template:expr $(, $slot:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::diagnostic::ToText as _;
        $template.fill(&[$((stringify!($slot), $value.to_text())),*])
    }};
}
pub(crate) use fill;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_are_filled_once_and_other_braces_stay() {
        let template = Text::new("{a} in { {b} }", "{b}：{a}");
        let filled = fill!(template, a = "{b}", b = Text::new("main", "主函数"));
        assert_eq!(filled.get(Lang::En), "{b} in { main }");
        assert_eq!(filled.get(Lang::Zh), "主函数：{b}");
    }
}
