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
        let whole = |variable: &Variable| (variable.span, tree.vectors(variable.ty) * 4);
        let packed = |variable: &Variable| (variable.span, tree.components(variable.ty));
        let samplers = uniforms().filter(|variable| matches!(variable.ty.base, Base::Sampler(..)));
        let blocks = side
            .blocks()
            .map(|block| (block.members.span, u64::from(block.instance.flatten().unwrap_or(1)) * 4));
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

    /// Adds up quarters of a slot, and reports the item that goes past the limit.
    fn fit(&mut self, side: Side, items: impl Iterator<Item = (Span, u64)>, limit: u32, what: Text) {
        let mut total = 0;
        for (span, quarters) in items {
            total += quarters;
            if total > u64::from(limit) * 4 {
                return self.add(side, span, fill!(LINK_CAPACITY, what = what, limit = limit));
            }
        }
    }
}
