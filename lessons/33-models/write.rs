//! Writes a model in each of the two formats.

use bytemuck::cast_slice;
use glam::Vec3;
use serde_json::{Value, json};

use super::part::Part;
use crate::scene::Alpha;

/// Positions and faces, and nothing else.
pub fn obj(parts: &[Part]) -> String {
    let (mut text, mut first) = (String::new(), 1); // an OBJ counts from 1
    for part in parts {
        for [x, y, z] in &part.positions {
            text += &format!("v {x} {y} {z}\n");
        }
        for [a, b, c] in part.indices.as_chunks().0 {
            text += &format!("f {} {} {}\n", first + a, first + b, first + c);
        }
        first += part.positions.len() as u32;
    }
    text
}

/// A header, some JSON, and one buffer that holds every list and image.
pub fn glb(parts: &[Part]) -> Vec<u8> {
    let (mut buffer, mut views) = (Vec::new(), Vec::new());
    let mut view = |bytes: &[u8]| {
        views.push(json!({ "buffer": 0, "byteOffset": buffer.len(), "byteLength": bytes.len() }));
        buffer.extend(bytes);
        buffer.resize(buffer.len().next_multiple_of(4), 0);
        views.len() - 1
    };
    let [mut accessors, mut primitives, mut materials, mut images, mut textures]: [Vec<Value>; 5] =
        Default::default();
    for part in parts {
        let (first, count) = (accessors.len(), part.positions.len());
        let points = || part.positions.iter().map(|point| Vec3::from(*point));
        let (min, max) =
            (points().fold(Vec3::MAX, Vec3::min).to_array(), points().fold(Vec3::MIN, Vec3::max).to_array());
        let uvs: Vec<[f32; 2]> = part.uvs.iter().map(|[u, v]| [*u, 1.0 - v]).collect();

        // [accessors] An accessor is `vertexAttribPointer` written down, with GL's own numbers for the types.
        let mut list = |bytes: &[u8], shape, data_type, count| json!({ "bufferView": view(bytes), "type": shape, "componentType": data_type, "count": count });
        accessors.push(list(cast_slice(&part.positions), "VEC3", glow::FLOAT, count));
        accessors.push(list(cast_slice(&part.normals), "VEC3", glow::FLOAT, count));
        accessors.push(list(cast_slice(&uvs), "VEC2", glow::FLOAT, count));
        accessors.push(list(cast_slice(&part.indices), "SCALAR", glow::UNSIGNED_INT, part.indices.len()));

        // [primitive] A primitive is one draw.
        (accessors[first]["min"], accessors[first]["max"]) = (json!(min), json!(max));
        let attributes = json!({ "POSITION": first, "NORMAL": first + 1, "TEXCOORD_0": first + 2 });
        primitives
            .push(json!({ "attributes": attributes, "indices": first + 3, "material": materials.len() }));
        let [red, green, blue] = part.color.map(|shown| shown.powf(2.2));
        let mut material = json!({ "baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0.0 });
        if let Some(image) = &part.image {
            material["baseColorTexture"] = json!({ "index": textures.len() });
            textures.push(json!({ "source": images.len() }));
            images.push(json!({ "bufferView": view(&image.to_png(Alpha::Opaque)), "mimeType": "image/png" }));
        }
        materials.push(json!({ "pbrMetallicRoughness": material }));
    }
    let json = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": primitives }], "materials": materials, "textures": textures, "images": images,
        "accessors": accessors, "bufferViews": views, "buffers": [{ "byteLength": buffer.len() }],
    });
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let glb = gltf::Glb { header, json: json.to_string().into_bytes().into(), bin: Some(buffer.into()) };
    glb.to_vec().expect("writing to memory cannot fail")
}
