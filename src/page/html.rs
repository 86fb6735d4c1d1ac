//! Adds the recorder to a page, on a line that it already has, so that no line changes its number.

use std::cell::Cell;

use encoding_rs::{Encoding, UTF_8};
use lol_html::{HtmlRewriter, Settings, doctype, element};

/// Where the recorder is served.
pub const RECORDER: &str = "/__glessons/recorder.js";
pub const TAG: &str = "<script src=\"/__glessons/recorder.js\"></script>";

/// A page's text, in the encoding that it declares or else in UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    let declared = Cell::new(None);
    let on_meta = element!("meta", |meta| {
        let in_content = || Some(meta.get_attribute("content")?.split_once("charset=")?.1.to_owned());
        let label = meta.get_attribute("charset").or_else(in_content).unwrap_or_default();
        declared.set(declared.get().or(Encoding::for_label_no_replacement(label.as_bytes())));
        Ok(())
    });
    scan(bytes, Settings::new().append_element_content_handler(on_meta));
    declared.get().map_or(UTF_8, Encoding::output_encoding).decode(bytes).0.into_owned()
}

/// Where [`TAG`] goes: before anything that could run, but after the doctype, which must come first.
pub fn tag_offset(text: &str) -> usize {
    let offset = Cell::new(None);
    let on_element = element!("*", |_| {
        offset.set(offset.get().or(Some(0)));
        Ok(())
    });
    let on_doctype = doctype!(|doctype| {
        offset.set(offset.get().or(Some(doctype.source_location().bytes().end)));
        Ok(())
    });
    let settings = Settings::new()
        .append_element_content_handler(on_element)
        .append_document_content_handler(on_doctype);
    scan(text.as_bytes(), settings);
    offset.get().unwrap_or(0)
}

pub fn with_recorder(bytes: &[u8]) -> String {
    let mut text = decode(bytes);
    text.insert_str(tag_offset(&text), TAG);
    text
}

fn scan(bytes: &[u8], settings: Settings) {
    // What is looked for is near the top, and markup that cannot be followed further changes nothing.
    let _ = HtmlRewriter::new(settings, |_: &[u8]| {}).write(&bytes[..bytes.len().min(1 << 16)]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tag_follows_the_doctype_and_adds_no_line() {
        let added = |page: &str| with_recorder(page.as_bytes()).replace(TAG, "@");
        assert_eq!(
            added("<!-- 注释 -->\r\n<!DOCTYPE html>\r\n<p>"),
            "<!-- 注释 -->\r\n<!DOCTYPE html>@\r\n<p>"
        );
        assert_eq!(added("\u{feff}<canvas></canvas><!doctype html>"), "@<canvas></canvas><!doctype html>");
        assert_eq!(added(""), "@");
    }

    #[test]
    fn a_declared_encoding_is_kept_to() {
        assert_eq!(decode(b"<meta charset=GBK>\xba\xec"), "<meta charset=GBK>红");
        assert_eq!(decode("<p>红".as_bytes()), "<p>红");
    }
}
