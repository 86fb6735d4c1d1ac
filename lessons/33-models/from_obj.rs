//! Loads a Wavefront OBJ file, with tobj.

use std::collections::BTreeMap;

use super::part::{Beside, Budget, Part, finish};
use crate::scene::Text;

const CLAY: [f32; 3] = [1.0, 0.62, 0.48];

fn text(file: &[u8]) -> String {
    encoding_rs::UTF_8.decode(file).0.into()
}

pub fn load(file: &[u8], beside: Beside) -> Result<Vec<Part>, Text> {
    // [options] Cut faces into triangles, and give each vertex one index for all of its attributes.
    let options =
        tobj::LoadOptions { triangulate: true, single_index: true, ignore_points: true, ignore_lines: true };
    let read_materials = |name: &std::path::Path| match beside(&name.to_string_lossy()) {
        Ok(file) => tobj::load_mtl_buf(&mut text(&file).as_bytes()),
        Err(_) => Err(tobj::LoadError::OpenFileFailed),
    };
    let loaded = tobj::load_obj_buf(&mut text(file).as_bytes(), &options, read_materials);
    let (objects, materials) = loaded.map_err(|cause| cause.to_string())?;

    // [parts] An OBJ often travels without its materials and images, and its shape is still worth seeing.
    let materials = materials.unwrap_or_default();
    let (mut parts, mut budget, mut images) = (Vec::new(), Budget::default(), BTreeMap::new());
    for tobj::Model { mesh, .. } in objects {
        budget.add_part(mesh.indices.len())?;
        let material = mesh.material_id.and_then(|id| materials.get(id));
        let image_name = material.and_then(|material| material.diffuse_texture.as_ref());
        if let Some(name) = image_name.filter(|name| !images.contains_key(name)) {
            images.insert(name, beside(name).ok().map(|file| budget.decode(&file)).transpose()?);
        }
        let image = image_name.and_then(|name| images[name].clone());
        let color = material.and_then(|material| material.diffuse).unwrap_or(CLAY);
        parts.push(Part {
            positions: mesh.positions.as_chunks().0.to_vec(),
            normals: mesh.normals.as_chunks().0.to_vec(),
            uvs: mesh.texcoords.as_chunks().0.to_vec(),
            indices: mesh.indices,
            color: if image.is_some() { [1.0; 3] } else { color },
            image,
        });
    }
    finish(parts)
}
