//! Whether a program fits the device.

use super::*;

impl Linker<'_> {
    pub(super) fn locations(&mut self) {
        let vertex = self.vertex;
        let mut taken = [None; limits::ATTRIBUTES as usize];
        for attribute in vertex.variables(Storage::Attribute) {
            let Some(first) = attribute.location.map(|first| first as usize) else { continue };
            let diagnostic = match taken
                .get_mut(first..first + vertex.analysis.tree.vectors(attribute.ty) as usize)
            {
                None => fill!(LOCATION_RANGE, last = limits::ATTRIBUTES - 1),
                Some(slots) => match slots.iter_mut().filter_map(|slot| slot.replace(&attribute.name)).last()
                {
                    Some(other) => fill!(LOCATION_CLASH, name = attribute.name, other = other),
                    None => continue,
                },
            };
            self.add(vertex, attribute.span, diagnostic);
        }
    }

    /// Refuses only what cannot fit however it is packed.
    pub(super) fn capacity(&mut self, side: Side) {
        let tree = &side.analysis.tree;
        let used = |storage| side.variables(storage).filter(|variable| variable.is_used());
        let uniforms = || side.uniforms().filter(|variable| variable.is_used());
        let whole = |variable: &Variable| (variable.span, tree.vectors(variable.ty), 4);
        let packed = |variable: &Variable| match variable.ty.base.shape() {
            Some((_, width)) => (variable.span, tree.vectors(variable.ty), u64::from(width)),
            None if side.struct_of(variable.ty).is_some() => (variable.span, tree.components(variable.ty), 0),
            None => (variable.span, tree.vectors(variable.ty), 1),
        };
        let samplers = uniforms().filter(|variable| matches!(variable.ty.base, Base::Sampler(..)));
        let blocks = side
            .blocks()
            .map(|block| (block.members.span, u64::from(block.instance.flatten().unwrap_or(1)), 4));
        self.fit(side, used(Storage::Attribute).map(whole), limits::ATTRIBUTES, phrase::ATTRIBUTE_SLOTS);
        self.fit(
            side,
            used(Storage::VaryingIn).map(packed),
            limits::VARYING_VECTORS,
            phrase::VARYING_VECTORS,
        );
        self.fit(side, uniforms().map(packed), limits::UNIFORM_VECTORS, phrase::UNIFORM_VECTORS);
        self.fit(side, samplers.map(whole), limits::TEXTURE_UNITS, phrase::SAMPLERS);
        self.fit(side, blocks, limits::UNIFORM_BLOCKS, phrase::UNIFORM_BLOCKS);
        for block in side.blocks() {
            // In std140 each element of an array takes a whole vector.
            let bytes = |ty: Type| {
                if ty.is_array() && side.struct_of(ty).is_none() {
                    tree.vectors(ty) * 16
                } else {
                    tree.components(ty) * 4
                }
            };
            if block.members.fields.iter().map(|field| bytes(field.ty)).sum::<u64>() > limits::BLOCK_BYTES {
                self.add(
                    side,
                    block.members.span,
                    fill!(LINK_CAPACITY, what = phrase::BLOCK_BYTES, limit = limits::BLOCK_BYTES),
                );
            }
        }
    }

    /// Packs rows of these widths into four columns (GLSL ES 1.00, appendix A.7), and reports the item that
    /// goes past the limit. A width of 0 stands for loose numbers, which may go anywhere.
    fn fit(&mut self, side: Side, items: impl Iterator<Item = (Span, u64, u64)>, limit: u32, what: Text) {
        let (mut numbers, mut half_rows, room) = (0, 0, u64::from(limit));
        for (span, rows, width) in items {
            numbers += rows * width.max(1);
            half_rows += rows * [0, 0, 1, 2, 2][width as usize];
            if numbers > room * 4 || half_rows > room * 2 || (width > 0 && rows > room) {
                return self.add(side, span, fill!(LINK_CAPACITY, what = what, limit = limit));
            }
        }
    }
}
