use serde_json::json;

use crate::common::glessons;
use crate::{assert_fits, shown};

#[test]
fn json_names_every_lesson_and_step() {
    let list = glessons(&["list", "--json"]).json();
    let lessons = list["lessons"].as_array().unwrap();
    let triangle = lessons.iter().find(|lesson| lesson["number"] == 10).unwrap();
    assert_eq!((&triangle["name"], &triangle["part"]), (&json!("colored-triangle"), &json!("II. Vertices")));
    let step = &triangle["steps"][0];
    let expected = [json!("10.1"), json!("two-buffers"), json!(["webgl1", "gles3"]), json!(false)];
    assert_eq!(["id", "name", "apis", "broken"].map(|field| step[field].clone()), expected);
}

#[test]
fn every_title_is_listed_in_the_language_asked_for() {
    for (lang, is_ascii) in [("en", true), ("zh", false)] {
        let text = shown(200, &["list", "--lang", lang]);
        let list = glessons(&["list", "--json", "--lang", lang]).json();
        assert_eq!(list["lessons"][0]["title"].as_str().unwrap().is_ascii(), is_ascii);
        for lesson in list["lessons"].as_array().unwrap() {
            for entry in lesson["steps"].as_array().unwrap().iter().chain([lesson]) {
                let title = entry["title"].as_str().unwrap();
                assert!(!title.is_empty() && text.contains(title), "{entry}");
            }
        }
        assert_fits(&shown(40, &["list", "--lang", lang]), 40);
    }
}
