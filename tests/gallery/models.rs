//! A learner's own model, sound and broken.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Output, draw};
use glessons::Picture;

const SQUARE: &str = "mtllib own.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nusemtl paint\nf 1 2 3 4\n";
const GREEN: &str = "newmtl paint\nKd 0 1 0\n";

fn run(files: &[(&str, &[u8])]) -> (Option<Picture>, Output) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    draw(&[folder.path().join(files[0].0).to_str().unwrap(), "--size", "80x60"])
}

fn obj(name: &str, text: &str) -> (Option<Picture>, Output) {
    run(&[(name, text.as_bytes()), ("own.mtl", GREEN.as_bytes())])
}

/// The same square, made by a node that stretches a smaller one.
fn gltf(change: impl FnOnce(&mut Value)) -> (Option<Picture>, Output) {
    let corners: [f32; 18] = [-1., -2., 0., 1., -2., 0., 1., 2., 0., -1., -2., 0., 1., 2., 0., -1., 2., 0.];
    let mut file = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "mesh": 0, "scale": [2, 1, 1] }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "material": 0 }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorFactor": [0, 1, 0, 1] } }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3", "min": [-1, -2, 0], "max": [1, 2, 0] }],
        "bufferViews": [{ "buffer": 0, "byteLength": 72 }],
        "buffers": [{ "uri": "own%20data.bin", "byteLength": 72 }],
    });
    change(&mut file);
    run(&[("own.gltf", file.to_string().as_bytes()), ("own data.bin", bytemuck::cast_slice(&corners))])
}

#[test]
fn a_model_is_the_same_in_either_format_at_any_scale_and_however_it_was_saved() {
    let square = obj("own.obj", SQUARE).0.unwrap();
    assert!(matches!(square.pixel(40, 30), [0, 100..=255, 0, 255]), "{:?}", square.pixel(40, 30));
    let saved = format!("\u{feff}{}# 正方形\r\n", SQUARE.replace('\n', "\r\n").replace("v ", "v\t"));
    let far = SQUARE.replace("1 0\n", "1 500\n");
    for (picture, output) in [obj("OWN.OBJ", &saved), obj("own.obj", &far), gltf(|_| ())] {
        assert_eq!((picture.as_ref(), output.status), (Some(&square), 0), "{output:?}");
    }
}

#[test]
fn a_broken_model_gets_its_cause() {
    let broken = [
        (obj("own.obj", "v 0 0 0\nf 1 2 9\n"), "face"),
        (obj("own.obj", "v 0 zero 0\n"), "position"),
        (obj("own.obj", "# nothing\n"), "triangle"),
        (obj("own.obj", &SQUARE.replace("v 1 1 0", "v 1 nan 0")), "number"),
        (obj("own.glb", "glTF, but not really"), "glTF"),
        (gltf(|file| file["buffers"][0]["uri"] = json!("gone.bin")), "gone.bin"),
        (gltf(|file| file["nodes"][0]["children"] = json!([0])), "node"),
        (gltf(|file| file["accessors"][0]["count"] = json!(4_000_000_000_u32)), "6000000 vertices"),
        (gltf(|file| file["accessors"][0]["count"] = json!(9)), "missing from their buffer"),
    ];
    for ((picture, output), cause) in broken {
        assert!(
            picture.is_none() && output.status == 2 && output.stderr.contains(cause),
            "{cause}: {output:?}"
        );
    }
}

#[test]
fn an_enormous_file_is_refused_unread() {
    let file = tempfile::Builder::new().suffix(".obj").tempfile().unwrap();
    file.as_file().set_len(1 << 33).unwrap();
    let (_, output) = draw(&[file.path().to_str().unwrap()]);
    assert!(output.status == 2 && output.stderr.contains("128 MiB"), "{output:?}");
}

#[test]
fn no_number_in_a_gltf_file_can_crash_it() {
    let places = [
        "/scenes/0/nodes/0",
        "/nodes/0/mesh",
        "/nodes/0/scale/0",
        "/meshes/0/primitives/0/attributes/POSITION",
        "/meshes/0/primitives/0/material",
        "/accessors/0/bufferView",
        "/accessors/0/componentType",
        "/accessors/0/count",
        "/bufferViews/0/buffer",
        "/bufferViews/0/byteLength",
        "/buffers/0/byteLength",
    ];
    for (place, number) in
        places.into_iter().flat_map(|place| [0, 7, 5121, u64::MAX].map(|number| (place, number)))
    {
        let (_, output) = gltf(|file| *file.pointer_mut(place).unwrap() = json!(number));
        assert!(output.status <= 2 && !output.stderr.contains("panicked"), "{place} = {number}: {output:?}");
    }
}
