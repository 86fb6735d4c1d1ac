//! What may cross from the program to a shader, between the stages, and out to the framebuffer.

use super::*;

impl Parser<'_, '_> {
    pub(super) fn fits_interface(
        &mut self,
        qualifiers: &Qualifiers,
        Specifier { ty, span, .. }: Specifier,
    ) -> bool {
        let storage = qualifiers.storage;
        if let Some(keyword) = qualifiers.find(Keyword::Invariant) {
            self.check_invariant(storage, keyword);
        }
        if let Some(layout) = qualifiers.find(Keyword::Layout) {
            self.check_variable_layout(qualifiers, layout);
        }
        let only_floats = self.is_es100() && !self.recovery.meant_es300;
        let is_numeric = ty
            .base
            .scalar()
            .is_some_and(|scalar| scalar == Scalar::Float || (scalar != Scalar::Bool && !only_floats));
        let kind = match storage {
            _ if matches!(ty.base, Base::Error | Base::Void | Base::Sampler(..)) => return true,
            Storage::Attribute if !is_numeric => &ATTRIBUTE_TYPE,
            Storage::FragmentOutput if !is_numeric || matches!(ty.base, Base::Matrix { .. }) => &OUTPUT_TYPE,
            Storage::VaryingIn | Storage::VaryingOut => {
                let members: Vec<Type> = match self.tree.struct_of(ty) {
                    Some(found) if !only_floats => found.fields.iter().map(|field| field.ty).collect(),
                    _ if is_numeric => vec![Type::of(ty.base)],
                    _ => vec![Type::VOID],
                };
                if members.iter().any(|member| member.scalar().is_none_or(|scalar| scalar == Scalar::Bool)) {
                    &VARYING_TYPE
                } else if members.iter().any(|member| member.scalar() != Some(Scalar::Float))
                    && qualifiers.find(Keyword::Flat).is_none()
                    && !self.is_es100()
                {
                    &VARYING_NOT_FLAT
                } else {
                    return true;
                }
            }
            _ => return true,
        };
        self.error(span, fill!(kind, ty = self.spell(ty)));
        false
    }

    fn check_variable_layout(&mut self, qualifiers: &Qualifiers, span: Span) {
        let Layout { location, std140, row_major, .. } = qualifiers.layout;
        let takes_location = matches!(qualifiers.storage, Storage::Attribute | Storage::FragmentOutput);
        if std140 || row_major.is_some() || (location.is_some() && !takes_location) {
            self.error(span, fill!(LAYOUT_MISPLACED));
        } else if qualifiers.storage == Storage::Attribute && location >= Some(limits::ATTRIBUTES) {
            self.error(span, fill!(LOCATION_RANGE, last = limits::ATTRIBUTES - 1));
        }
    }

    fn check_invariant(&mut self, storage: Storage, span: Span) {
        let is_output = matches!(storage, Storage::VaryingOut | Storage::FragmentOutput);
        if !(is_output || (storage == Storage::VaryingIn && self.is_es100())) {
            self.error(span, fill!(INVARIANT_MISPLACED));
        }
    }

    /// The rest of `invariant name;`.
    pub(super) fn invariant(&mut self, qualifiers: &Qualifiers, name: Symbol) -> Parsed<ItemKind> {
        self.allow_only(qualifiers, |keyword| keyword == Keyword::Invariant, phrase::AN_INVARIANT_STATEMENT);
        let span = self.advance();
        let id = self.resolve_variable(name, span).ok_or(Abandoned)?;
        let is_front_facing = &*self.tree[id].name == "gl_FrontFacing";
        self.check_invariant(if is_front_facing { Storage::Global } else { self.tree[id].storage }, span);
        self.tree[id].invariant = true;
        self.semicolon().map(|()| ItemKind::Invariant)
    }

    /// Passes over what an extension lets a shader say of something built in, such as
    /// `layout(num_views = 2) in;` or `out float gl_ClipDistance[2];`.
    pub(super) fn skip_redeclaration(&mut self) -> bool {
        if self.extensions.offered.is_empty() || !matches!(self.peek(), Kind::Keyword(_)) {
            return false;
        }
        let ends = |token: &Token| {
            matches!(token.kind, Kind::End | Kind::Punct(Punct::Semicolon | Punct::OpenBrace))
        };
        let length = self.tokens[self.position..].iter().take_while(|token| !ends(token)).count();
        let statement = self.position..self.position + length;
        let is_allowed = |token: &Token| {
            let Kind::Name(name) = token.kind else { return false };
            let extension = match self.names.text(name) {
                "num_views" => Extension::Multiview,
                "gl_ClipDistance" | "gl_CullDistance" => Extension::ClipDistance,
                "depth_any" | "depth_greater" | "depth_less" => Extension::ConservativeDepth,
                _ => return false,
            };
            self.lookup(name).is_none() && self.extensions.is_on(extension, token.span.start)
        };
        let tokens = &self.tokens[statement.clone()];
        let is_interface =
            tokens.iter().any(|token| matches!(token.kind, Kind::Keyword(Keyword::In | Keyword::Out)));
        if !is_interface
            || !tokens.iter().any(is_allowed)
            || self.peek_at(length) != Kind::Punct(Punct::Semicolon)
        {
            return false;
        }
        for position in statement {
            if matches!(self.tokens[position].kind, Kind::Name(name) if self.lookup(name).is_none()) {
                self.given.push(position);
            }
        }
        self.position += length + 1;
        true
    }

    pub(super) fn check_outputs(&mut self) {
        let is_output = |variable: &&Variable| variable.storage == Storage::FragmentOutput;
        let (built_in, own): (Vec<&Variable>, Vec<&Variable>) =
            self.tree.variables.iter().filter(is_output).partition(|variable| variable.is_built_in());
        let mut colors = built_in
            .iter()
            .filter(|output| output.is_used() && matches!(&*output.name, "gl_FragColor" | "gl_FragData"));
        if let Some(second) = colors.nth(1) {
            self.report.add(second.span, fill!(FRAG_COLOR_AND_DATA));
        }
        let mut taken = [None; limits::DRAW_BUFFERS as usize];
        for output in
            own.iter().filter(|output| self.target.dialect == Dialect::Es300 && !output.is_secondary)
        {
            let first = output.location.unwrap_or(0) as usize;
            let diagnostic = match taken.get_mut(first..first + output.ty.length.unwrap_or(1) as usize) {
                _ if output.location.is_none() && own.len() > 1 => {
                    return self.report.add(output.span, fill!(LOCATION_MISSING, name = output.name));
                }
                None => fill!(LOCATION_RANGE, last = limits::DRAW_BUFFERS - 1),
                Some(slots) => match slots.iter_mut().filter_map(|slot| slot.replace(&output.name)).last() {
                    Some(other) => fill!(LOCATION_CLASH, name = output.name, other = other),
                    None => continue,
                },
            };
            self.report.add(output.span, diagnostic);
        }
    }
}
