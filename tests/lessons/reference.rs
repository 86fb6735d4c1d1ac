//! The same programs as Chromium draws them.

use serde_json::Value;

use crate::common::{read_png, share_within, shared};
use crate::run::{APIS, Run, TOLERANCE};

#[test]
#[ignore = "needs ../shared"]
fn every_picture_is_the_browsers() {
    let index = std::fs::read(shared("pictures/index.json")).unwrap();
    let entries: Vec<Value> = serde_json::from_slice(&index).unwrap();
    assert!(!entries.is_empty());
    for entry in entries {
        let browser = read_png(&shared("pictures").join(entry["file"].as_str().unwrap()));
        for api in APIS {
            let run = Run::new(
                entry["step"].as_str().unwrap(),
                api,
                None,
                entry["time"].as_f64().unwrap_or(0.0) as f32,
            );
            let share = share_within(run.drawn(), &browser, TOLERANCE);
            println!("{}: {:.4}%", run.name, share * 100.0);
            // The rest are pixels on an edge, which GL lets drivers decide either way.
            assert!(share >= 0.999, "{}: {share}", run.name);
        }
    }
}
