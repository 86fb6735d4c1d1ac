//! Types as they are written: keywords, struct definitions, array sizes and precisions.

use super::qualifier::Site;
use super::scope::{Meaning, precision_family};
use super::*;

impl Parser<'_, '_> {
    pub(super) fn starts_type(&self) -> bool {
        match self.peek() {
            Kind::Keyword(keyword) => keyword.is_qualifier() || keyword == Keyword::Struct,
            _ => self.named_type().is_some(),
        }
    }

    /// The type that the token here names.
    pub(super) fn named_type(&self) -> Option<Base> {
        match self.peek() {
            Kind::Type(base) => Some(base),
            Kind::Name(symbol) if let Some(Meaning::Struct(id)) = self.lookup(symbol) => {
                Some(Base::Struct(id))
            }
            _ => None,
        }
    }

    pub(super) fn specifier(&mut self) -> Parsed<Specifier> {
        let start = self.span();
        let mut defines = None;
        let base = if let Some(base) = self.named_type() {
            self.advance();
            base
        } else if self.eat_keyword(Keyword::Struct) {
            Base::Struct(*defines.insert(self.nested(|parser| parser.struct_definition(start))?))
        } else if matches!((self.peek(), self.peek_at(1)), (Kind::Name(_), Kind::Punct(_))) {
            return Err(self.syntax_error(start, fill!(MISSING_TYPE, name = self.quote(start))));
        } else {
            return Err(self.unexpected(phrase::A_TYPE));
        };
        let ty = self.array_suffix(Type::of(base))?;
        Ok(Specifier { ty, span: self.since(start), defines })
    }

    /// Reads any `[size]`. Empty brackets give the length 0.
    pub(super) fn array_suffix(&mut self, mut ty: Type) -> Parsed<Type> {
        while self.at(Punct::OpenBracket) {
            let open = self.advance();
            let length = if self.at(Punct::CloseBracket) { Some(0) } else { self.array_length()? };
            let span = open.to(self.close(Punct::CloseBracket, open)?);
            ty = match length {
                _ if ty.is_array() => self.faulty_type(span, fill!(ARRAY_OF_ARRAYS)),
                Some(0) if self.is_es100() && !self.recovery.meant_es300 => {
                    self.faulty_type(span, fill!(ARRAY_UNSIZED))
                }
                Some(_) => Type { length, ..ty },
                None => Type::ERROR,
            };
        }
        Ok(ty)
    }

    fn array_length(&mut self) -> Parsed<Option<u32>> {
        let size = self.assignment()?;
        Ok(match (size.value.as_deref(), size.ty) {
            (Some([length]), Type::INT | Type::UINT) if length.to_f64() > 0.0 => Some(length.to_f64() as u32),
            _ => {
                if !size.ty.is_error() {
                    self.error(size.span, fill!(ARRAY_SIZE, text = self.quote(size.span)));
                }
                None
            }
        })
    }

    pub(super) fn faulty_type(&mut self, span: Span, diagnostic: Diagnostic) -> Type {
        self.error(span, diagnostic);
        Type::ERROR
    }

    /// The type, when it is one that a variable, parameter or field can have.
    pub(super) fn storable(&mut self, ty: Type, span: Span) -> Type {
        match ty {
            Type { base: Base::Error, .. } => Type::ERROR,
            Type { base: Base::Void, .. } => self.faulty_type(span, fill!(VOID_VARIABLE)),
            Type { length: Some(0), .. } => self.faulty_type(span, fill!(ARRAY_UNSIZED)),
            _ => ty,
        }
    }

    /// The precision in force for a declaration.
    pub(super) fn precision_of(
        &mut self,
        qualifiers: &Qualifiers,
        specifier: Specifier,
    ) -> Option<Precision> {
        let base = specifier.ty.base;
        if !base.takes_precision() {
            if qualifiers.precision.is_some() && base != Base::Error {
                self.error(specifier.span, fill!(PRECISION_NOT_APPLICABLE, ty = self.spell(specifier.ty)));
            }
            return None;
        }
        let precision = qualifiers.precision.or_else(|| self.scopes.default_precision(base));
        if precision.is_none() {
            self.scopes.assume_precision(base);
            // A `precision` statement that was given up may have been meant to cover this.
            if !self.recovery.lost_precision {
                self.error(specifier.span, fill!(NO_PRECISION, ty = precision_family(base)));
            }
        }
        precision
    }

    /// The rest of `precision mediump float;`.
    pub(super) fn default_precision(&mut self) -> Parsed<Base> {
        let was_lost = std::mem::replace(&mut self.recovery.lost_precision, true);
        self.repair_word();
        let Kind::Keyword(Keyword::Precision(precision)) = self.peek() else {
            return Err(self.unexpected(phrase::A_PRECISION));
        };
        self.advance();
        if self.named_type().is_none() && self.peek() != Kind::Keyword(Keyword::Struct) {
            return Err(self.unexpected(phrase::A_TYPE));
        }
        let Specifier { ty, span, .. } = self.specifier()?;
        if matches!(ty, Type::INT | Type::FLOAT | Type { base: Base::Sampler(..), length: None }) {
            self.scopes.set_default_precision(ty.base, precision);
            self.recovery.lost_precision = was_lost;
        } else {
            self.error(span, fill!(DEFAULT_PRECISION_TYPE, ty = self.spell(ty)));
        }
        self.semicolon().map(|()| ty.base)
    }

    fn struct_definition(&mut self, keyword: Span) -> Parsed<StructId> {
        if self.in_struct {
            self.error(keyword, fill!(STRUCT_DEFINITION_MISPLACED));
        }
        let name = if self.at(Punct::OpenBrace) { None } else { Some(self.name()?) };
        let text = name.map_or("", |(symbol, _)| self.names.text(symbol)).into();
        let id = self.new_struct(text, name.map_or(keyword, |(_, span)| span), false);
        self.fields(id, Site::Field)?;
        if let Some((symbol, span)) = name {
            self.bind(symbol, span, Meaning::Struct(id));
        }
        Ok(id)
    }

    pub(super) fn new_struct(&mut self, name: Box<str>, span: Span, is_block: bool) -> StructId {
        let (fields, holds_array, holds_sampler) = (Vec::new(), false, false);
        self.tree.structs.push(Struct {
            name,
            span,
            fields,
            is_block,
            holds_array,
            holds_sampler,
            components: 0,
            vectors: 0,
            nesting: 1,
        });
        StructId(self.tree.structs.len() as u32 - 1)
    }

    /// Reads `{ ... }`.
    pub(super) fn fields(&mut self, id: StructId, site: Site) -> Parsed<()> {
        let open = self.expect(Punct::OpenBrace)?;
        if self.at(Punct::CloseBrace) {
            self.error(open.to(self.span()), fill!(STRUCT_SIZE, limit = limits::FIELDS));
        }
        let outer = std::mem::replace(&mut self.in_struct, true);
        while !matches!(self.peek(), Kind::Punct(Punct::CloseBrace) | Kind::End) {
            self.recovering(|parser| parser.field_declaration(id, site));
        }
        self.in_struct = outer;
        self.expect(Punct::CloseBrace).map(drop)
    }

    fn field_declaration(&mut self, id: StructId, site: Site) -> Parsed<()> {
        let qualifiers = self.qualifiers(site)?;
        let specifier = self.specifier()?;
        let precision = self.precision_of(&qualifiers, specifier);
        if let Some(span) = qualifiers.find(Keyword::Layout).filter(|_| qualifiers.layout.std140) {
            self.error(span, fill!(QUALIFIER_MISPLACED, keyword = "std140", place = phrase::A_FIELD));
        }
        if self.tree.struct_of(specifier.ty).is_some_and(|inner| inner.nesting == limits::STRUCT_NESTING) {
            self.error(specifier.span, fill!(STRUCT_TOO_DEEP, limit = limits::STRUCT_NESTING));
        }
        if site == Site::BlockMember && self.tree.holds_sampler(specifier.ty) {
            self.error(specifier.span, fill!(SAMPLER_MISPLACED));
        }
        loop {
            let (symbol, span) = self.name()?;
            self.check_name(symbol, span);
            let ty = self.array_suffix(specifier.ty)?;
            let ty = self.storable(ty, span);
            self.add_field(id, (symbol, span), ty, precision, qualifiers.layout.row_major);
            if !self.eat(Punct::Comma) {
                return self.semicolon();
            }
        }
    }

    pub(super) fn add_field(
        &mut self,
        id: StructId,
        (symbol, span): (Symbol, Span),
        ty: Type,
        precision: Option<Precision>,
        row_major: Option<bool>,
    ) {
        let index = self.tree[id].fields.len();
        if let Some(earlier) = self.fields.insert((id, symbol), index) {
            let first = self.report.place(self.tree[id].fields[earlier].span);
            self.error(
                span,
                fill!(REDECLARED, name = self.names.text(symbol)).with_related(first, phrase::FIRST_HERE),
            );
        }
        if index == limits::FIELDS {
            self.error(span, fill!(STRUCT_SIZE, limit = limits::FIELDS));
        }
        let tree = &self.tree;
        let (components, vectors) = (tree.components(ty), tree.vectors(ty));
        let (holds_array, holds_sampler) = (tree.holds_array(ty), tree.holds_sampler(ty));
        let nesting = tree.struct_of(ty).map_or(0, |inner| inner.nesting) + 1;
        let owner = &mut self.tree[id];
        owner.fields.push(Field {
            name: self.names.text(symbol).into(),
            ty,
            precision,
            row_major,
            span,
            offset: owner.components,
        });
        owner.components = owner.components.saturating_add(components);
        owner.vectors = owner.vectors.saturating_add(vectors);
        owner.holds_array |= holds_array;
        owner.holds_sampler |= holds_sampler;
        owner.nesting = owner.nesting.max(nesting);
    }
}
