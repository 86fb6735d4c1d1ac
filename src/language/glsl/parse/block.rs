//! Uniform blocks.

use super::qualifier::Site;
use super::scope::Meaning;
use super::*;

impl Parser<'_, '_> {
    /// The rest of `layout(std140) uniform;`.
    pub(super) fn default_layout(&mut self, qualifiers: Qualifiers) -> Parsed<ItemKind> {
        if qualifiers.storage != Storage::Uniform || qualifiers.find(Keyword::Layout).is_none() {
            return Err(self.unexpected(phrase::A_TYPE));
        }
        self.check_block_qualifiers(&qualifiers);
        self.semicolon().map(|()| ItemKind::DefaultLayout(qualifiers))
    }

    fn check_block_qualifiers(&mut self, qualifiers: &Qualifiers) {
        let allowed = |keyword| matches!(keyword, Keyword::Uniform | Keyword::Layout | Keyword::Precision(_));
        self.allow_only(qualifiers, allowed, phrase::A_BLOCK);
        if let Some(span) = qualifiers.find(Keyword::Layout).filter(|_| qualifiers.layout.location.is_some())
        {
            self.error(span, fill!(LAYOUT_MISPLACED));
        }
    }

    pub(super) fn uniform_block(&mut self, qualifiers: Qualifiers) -> Parsed<ItemKind> {
        let (name, span) = self.name()?;
        self.needs_es300(span, phrase::A_BLOCK);
        self.check_block_qualifiers(&qualifiers);
        if qualifiers.storage == Storage::Global {
            self.error(span, fill!(UNEXPECTED, expected = "`uniform`", found = self.quote(span)));
        }
        let block = self.new_struct(self.names.text(name).into(), span, true);
        self.fields(block, Site::BlockMember)?;
        self.bind(name, span, Meaning::Block);
        let mut ty = Type::of(Base::Struct(block));
        let mut instance = None;
        if let Kind::Name(symbol) = self.peek() {
            let span = self.advance();
            ty = self.array_suffix(ty)?;
            ty = self.storable(ty, span);
            let id = self.add_variable(Variable::new(self.names.text(symbol), ty, Storage::Uniform, span));
            self.bind_variable(symbol, *instance.insert(id));
        } else {
            self.bind_members(block);
        }
        self.fits_memory(ty, Storage::Uniform, span);
        self.semicolon().map(|()| ItemKind::Block { qualifiers, block, instance })
    }

    fn bind_members(&mut self, block: StructId) {
        for Field { name, ty, precision, span, .. } in self.tree[block].fields.clone() {
            let variable = Variable {
                precision,
                block: Some(block),
                ..Variable::new(&name, ty, Storage::Uniform, span)
            };
            let (id, symbol) = (self.add_variable(variable), self.names.intern(String::from(name).into()));
            self.bind_variable(symbol, id);
        }
    }
}
