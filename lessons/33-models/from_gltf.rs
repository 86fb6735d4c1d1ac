//! Loads a glTF 2 file, as text or as a .glb, with the gltf crate.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Mat3, Mat4, Vec3};
use gltf::mesh::Mode;
use gltf::{Gltf, Primitive};

use super::gltf_checks::{self, BAD_DATA, NO_TREE};
use super::part::{Beside, Budget, Part, finish};
use crate::scene::{Picture, Text};

struct Loader<'a> {
    file: &'a Gltf,
    beside: Beside<'a>,
    buffers: Vec<Vec<u8>>,
    images: BTreeMap<usize, Option<Arc<Picture>>>,
    budget: Budget,
}

/// An address either holds the bytes itself, or names a file.
fn read_address(address: &str, beside: Beside) -> Result<Vec<u8>, Text> {
    match data_url::DataUrl::process(address) {
        Ok(data) => data.decode_to_vec().map(|(bytes, _)| bytes).map_err(|_| BAD_DATA),
        Err(_) => beside(&percent_encoding::percent_decode_str(address).decode_utf8_lossy()),
    }
}

pub fn load(bytes: &[u8], beside: Beside) -> Result<Vec<Part>, Text> {
    let mut file = gltf_checks::open(bytes)?;
    let mut blob = file.blob.take();
    let buffers = file.buffers().map(|buffer| match buffer.source() {
        gltf::buffer::Source::Bin => blob.take().ok_or(BAD_DATA),
        gltf::buffer::Source::Uri(address) => read_address(address, beside),
    });
    let buffers = buffers.collect::<Result<_, _>>()?;
    let mut loader =
        Loader { file: &file, beside, buffers, images: BTreeMap::new(), budget: Budget::default() };

    // [nodes] The file holds a scene graph. As in lesson 32, a node's matrix is its parent's times its own.
    let roots = file.default_scene().or(file.scenes().next()).into_iter().flat_map(|scene| scene.nodes());
    let mut pending: Vec<_> = roots.map(|node| (node, Mat4::IDENTITY)).collect();
    let (mut parts, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
    while let Some((node, above)) = pending.pop() {
        seen.insert(node.index()).then_some(()).ok_or(NO_TREE)?;
        let model = above * Mat4::from_cols_array_2d(&node.transform().matrix());
        for primitive in node.mesh().into_iter().flat_map(|mesh| mesh.primitives()) {
            parts.push(loader.part(&primitive, model)?);
        }
        pending.extend(node.children().map(|child| (child, model)));
    }
    finish(parts)
}

impl Loader<'_> {
    fn part(&mut self, primitive: &Primitive, model: Mat4) -> Result<Part, Text> {
        self.budget.add_part(gltf_checks::vertex_count(primitive)?)?;
        let material = primitive.material().pbr_metallic_roughness();
        let image = material.base_color_texture().map(|info| self.image(info.texture().source().index()));
        let image = image.transpose()?.flatten();

        let reader = primitive.reader(|buffer| self.buffers.get(buffer.index()).map(Vec::as_slice));
        let positions = reader.read_positions().ok_or(BAD_DATA)?;
        let positions: Vec<[f32; 3]> =
            positions.map(|point| model.transform_point3(point.into()).into()).collect();
        let for_normals = Mat3::from_mat4(model).inverse().transpose();
        let turn = |normal: [f32; 3]| (for_normals * Vec3::from(normal)).normalize_or(Vec3::Y).into();
        let order: Vec<u32> = match primitive.indices() {
            Some(_) => reader.read_indices().ok_or(BAD_DATA)?.into_u32().collect(),
            None => (0..positions.len() as u32).collect(),
        };
        let indices = match primitive.mode() {
            Mode::Triangles => order,
            Mode::TriangleStrip => order.windows(3).flatten().copied().collect(),
            Mode::TriangleFan => {
                order.windows(2).skip(1).flat_map(|edge| [order[0], edge[0], edge[1]]).collect()
            }
            _ => Vec::new(),
        };

        // [uvs] glTF measures v down from the image's top. Our pictures start at their bottom row.
        let uvs = reader.read_tex_coords(0).into_iter().flat_map(|uvs| uvs.into_f32());
        let uvs = uvs.map(|[u, v]| [u, 1.0 - v]).collect();

        // [color] Its colours are amounts of light, which lesson 40 explains.
        let [red, green, blue, _] = material.base_color_factor().map(|light| light.max(0.0).powf(1.0 / 2.2));
        let normals = reader.read_normals().into_iter().flatten().map(turn).collect();
        Ok(Part { positions, normals, uvs, indices, color: [red, green, blue], image })
    }

    fn image(&mut self, index: usize) -> Result<Option<Arc<Picture>>, Text> {
        if !self.images.contains_key(&index) {
            let image = &self.file.as_json().images[index];
            let view = image.buffer_view.and_then(|view| self.file.views().nth(view.value()));
            let bytes = match (view, &image.uri) {
                (Some(view), _) => {
                    let rest = self.buffers[view.buffer().index()].get(view.offset()..);
                    Some(rest.and_then(|rest| rest.get(..view.length())).ok_or(BAD_DATA)?.to_vec())
                }
                (None, address) => {
                    address.as_ref().and_then(|address| read_address(address, self.beside).ok())
                }
            };
            self.images.insert(index, bytes.map(|bytes| self.budget.decode(&bytes)).transpose()?);
        }
        Ok(self.images[&index].clone())
    }
}
