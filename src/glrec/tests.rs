use std::io::{Read, Write};

use super::*;
use crate::diagnostic::Lang;

/// Saved by the release that brought format 1: a page's textured triangle, many frames on, with one refusal.
const VERSION_1: &[u8] = include_bytes!("../../tests/files/version-1.glrec");

fn complaint(bytes: &[u8]) -> String {
    read::read(bytes).err().map(|cause| cause.get(Lang::En).to_owned()).unwrap_or_default()
}

fn repacked(change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let (head, packed) = VERSION_1.split_at(12);
    let mut records = Vec::new();
    flate2::read::ZlibDecoder::new(packed).read_to_end(&mut records).unwrap();
    change(&mut records);
    let mut file = flate2::write::ZlibEncoder::new(head.to_vec(), flate2::Compression::none());
    file.write_all(&records).unwrap();
    file.finish().unwrap()
}

#[test]
fn format_1_opens_whole() {
    let plan = read::read(VERSION_1).unwrap().plan();
    let run = plan.run(&plan.first_frame()).unwrap();
    let (picture, refusal) = (run.picture.unwrap(), &run.report.diagnostics[0]);
    assert_eq!([picture.pixel(2, 13), picture.pixel(15, 0)], [[40, 200, 0, 255], [0; 4]]);
    assert!(refusal.is_error());
    assert!(refusal.place.as_ref().unwrap().line_text.contains("gl.depthFunc(gl.LESS_EQUAL)"));
}

#[test]
fn a_file_that_is_cut_short_mangled_or_newer_says_which() {
    for length in [0, 5, 11, 12, 40, VERSION_1.len() / 2, VERSION_1.len() - 1] {
        assert!(complaint(&VERSION_1[..length]).contains("cut short"), "{length}");
    }
    let changed = |place: usize, byte| [&VERSION_1[..place], &[byte], &VERSION_1[place + 1..]].concat();
    assert!(complaint(&changed(5, b'\n')).contains("not a recording"));
    assert!(complaint(&changed(8, 2)).contains("newer glessons"));
    assert!(complaint(&changed(VERSION_1.len() - 2, !VERSION_1[VERSION_1.len() - 2])).contains("damaged"));
    assert!(complaint(&repacked(|records| records[..4].fill(0xFF))).contains("2 GiB"));
}

#[test]
fn no_change_to_the_records_panics() {
    let mut seed = 1u64;
    let mut next = || {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize
    };
    let opened = (0..150).filter_map(|_| {
        let file = repacked(|records| {
            let place = next() % records.len();
            records[place] = [0, 1, 2, 0x7F, 0xFF][next() % 5];
        });
        let plan = read::read(&file[..]).ok()?.plan();
        plan.run(&plan.first_frame()).ok()
    });
    assert!(opened.count() > 20, "most changes should reach the calls");
}
