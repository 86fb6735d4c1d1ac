//! What the gltf crate takes on trust, and would panic on.

use gltf::accessor::{DataType, Dimensions};
use gltf::{Accessor, Document, Gltf, Primitive, Semantic};

use crate::scene::{Text, fill};

pub const BAD_DATA: Text = Text::new(
    "its numbers are missing from their buffer, or are not laid out as it says",
    "它的数据不在缓冲区里，或者排列方式与它声明的不符",
);
pub const NO_TREE: Text =
    Text::new("a node has two parents, or is its own ancestor", "有一个节点有两个父节点，或者是它自己的祖先");
const NOT_GLTF: Text = Text::new("it is not sound glTF 2.0: {cause}", "它不是合法的 glTF 2.0：{cause}");
const NEEDS: Text = Text::new(
    "it needs the extension {name}; export it again without that",
    "它需要 {name} 扩展；请去掉这个扩展重新导出",
);
const SPARSE: Text =
    Text::new("it uses sparse accessors, which are not read", "它使用了稀疏访问器，这里不支持");

const TOO_MANY_BUFFERS: Text = Text::new(
    "it has more than {limit} buffers; export it as one .glb",
    "它的缓冲区超过了 {limit} 个；请导出为单个 .glb 文件",
);

const GLB_HEADER_BYTES: u32 = 12;
/// Each buffer may be a whole file of its own.
const MOST_BUFFERS: usize = 16;

pub fn open(bytes: &[u8]) -> Result<Gltf, Text> {
    if let [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] = *bytes
        && u32::from_le_bytes([a, b, c, d]) < GLB_HEADER_BYTES
    {
        return Err(BAD_DATA);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Gltf { document, blob } =
        Gltf::from_slice_without_validation(bytes).map_err(|cause| fill!(NOT_GLTF, cause = cause))?;
    let root = document.into_json();
    if let Some(name) = root.extensions_required.first() {
        return Err(fill!(NEEDS, name = name));
    }
    let mut named =
        root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    let is_huge = |view: &gltf::json::buffer::View| {
        view.byte_offset.unwrap_or_default().0.max(view.byte_length.0) > u32::MAX.into()
    };
    if named.any(|accessor| accessor.value() >= root.accessors.len()) || root.buffer_views.iter().any(is_huge)
    {
        return Err(BAD_DATA);
    } else if root.buffers.len() > MOST_BUFFERS {
        return Err(fill!(TOO_MANY_BUFFERS, limit = MOST_BUFFERS));
    }
    Ok(Gltf { document: Document::from_json(root).map_err(|cause| fill!(NOT_GLTF, cause = cause))?, blob })
}

/// The longest of the lists that we read from a primitive, once each is known to be readable.
pub fn vertex_count(primitive: &Primitive) -> Result<usize, Text> {
    use {DataType::*, Dimensions::*};
    let lists: [(_, _, &[DataType]); 4] = [
        (primitive.get(&Semantic::Positions), Vec3, &[F32]),
        (primitive.get(&Semantic::Normals), Vec3, &[F32]),
        (primitive.get(&Semantic::TexCoords(0)), Vec2, &[U8, U16, F32]),
        (primitive.indices(), Scalar, &[U8, U16, U32]),
    ];
    let mut most = 0;
    for (list, shape, types) in
        lists.into_iter().filter_map(|(list, shape, types)| Some((list?, shape, types)))
    {
        if list.sparse().is_some() {
            return Err(SPARSE);
        } else if list.dimensions() != shape || !types.contains(&list.data_type()) || !is_laid_out(&list) {
            return Err(BAD_DATA);
        }
        most = most.max(list.count());
    }
    Ok(most)
}

fn is_laid_out(list: &Accessor) -> bool {
    let has_room = list.view().is_some_and(|view| view.stride().is_none_or(|stride| stride >= list.size()));
    has_room && list.count() > 0 && list.offset() <= u32::MAX as usize
}
