//! The keywords before a type.

use super::*;

/// What is being qualified.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Site {
    Variable,
    Parameter,
    Field,
    BlockMember,
}

/// Qualifiers must come in rising order of this.
fn rank(keyword: Keyword) -> u8 {
    match keyword {
        Keyword::Layout => 0,
        Keyword::Invariant => 1,
        Keyword::Flat | Keyword::Smooth => 2,
        Keyword::Centroid | Keyword::Const => 3,
        Keyword::Precision(_) => 5,
        _ => 4,
    }
}

impl Parser<'_, '_> {
    pub(super) fn qualifiers(&mut self, site: Site) -> Parsed<Qualifiers> {
        let storage = match site {
            Site::Parameter => Storage::Parameter(Direction::In),
            _ if self.scopes.is_global() => Storage::Global,
            _ => Storage::Local,
        };
        let mut qualifiers = Qualifiers { storage, ..Qualifiers::default() };
        self.repair_word();
        while let Kind::Keyword(keyword) = self.peek()
            && keyword.is_qualifier()
        {
            let start = self.advance();
            match keyword {
                Keyword::Layout => self.layout(&mut qualifiers.layout)?,
                Keyword::Precision(precision) => qualifiers.precision = Some(precision),
                _ => {}
            }
            let span = self.since(start);
            if self.fits_after(&qualifiers, keyword, span) && self.fits_site(site, keyword, span) {
                qualifiers.keywords.push((keyword, span));
                self.set_storage(&mut qualifiers, keyword, span);
            }
            self.repair_word();
        }
        if !qualifiers.keywords.is_empty() {
            self.check_combination(&qualifiers);
        }
        Ok(qualifiers)
    }

    fn fits_after(&mut self, earlier: &Qualifiers, keyword: Keyword, span: Span) -> bool {
        let clashes = |other: Keyword| {
            let is_const_in = [other, keyword] == [Keyword::Const, Keyword::In]
                || [keyword, other] == [Keyword::Const, Keyword::In];
            let has_const = other == Keyword::Const || keyword == Keyword::Const;
            rank(other) == rank(keyword)
                || (has_const
                    && rank(other).max(rank(keyword)) == 4
                    && !(is_const_in && matches!(earlier.storage, Storage::Parameter(_))))
        };
        if let Some((_, other)) = earlier.keywords.iter().find(|(other, _)| clashes(*other)) {
            self.error(span, fill!(QUALIFIER_CLASH, first = self.quote(*other), second = self.quote(span)));
            return false;
        }
        if let Some((_, other)) = earlier.keywords.iter().find(|(other, _)| rank(*other) > rank(keyword)) {
            self.error(span, fill!(QUALIFIER_ORDER, first = self.quote(span), second = self.quote(*other)));
        }
        true
    }

    fn fits_site(&mut self, site: Site, keyword: Keyword, span: Span) -> bool {
        let (fits, place) = match site {
            _ if matches!(keyword, Keyword::Precision(_)) => return true,
            Site::Parameter => (
                matches!(keyword, Keyword::Const | Keyword::In | Keyword::Out | Keyword::InOut),
                phrase::A_PARAMETER,
            ),
            Site::Field => (false, phrase::A_FIELD),
            Site::BlockMember => (matches!(keyword, Keyword::Uniform | Keyword::Layout), phrase::A_FIELD),
            Site::Variable if self.scopes.is_global() => (keyword != Keyword::InOut, phrase::A_GLOBAL),
            Site::Variable if matches!(keyword, Keyword::Const | Keyword::InOut) => {
                (keyword == Keyword::Const, phrase::A_LOCAL)
            }
            Site::Variable if self.recovery.open_braces > 0 => {
                self.unbalanced_braces();
                return false;
            }
            Site::Variable => {
                self.error(span, fill!(GLOBAL_ONLY, keyword = self.quote(span)));
                return false;
            }
        };
        if !fits {
            self.error(span, fill!(QUALIFIER_MISPLACED, keyword = self.quote(span), place = place));
        }
        fits
    }

    fn set_storage(&mut self, qualifiers: &mut Qualifiers, keyword: Keyword, span: Span) {
        let is_vertex = self.target.stage == Stage::Vertex;
        let is_parameter = matches!(qualifiers.storage, Storage::Parameter(_));
        qualifiers.storage = match keyword {
            Keyword::Const if is_parameter => Storage::Parameter(Direction::ConstIn),
            Keyword::In if is_parameter => return,
            Keyword::Out if is_parameter => Storage::Parameter(Direction::Out),
            Keyword::InOut => Storage::Parameter(Direction::InOut),
            Keyword::Const => Storage::Const,
            Keyword::Uniform => Storage::Uniform,
            Keyword::Attribute | Keyword::In if is_vertex => Storage::Attribute,
            Keyword::Varying | Keyword::Out if is_vertex => Storage::VaryingOut,
            Keyword::Attribute | Keyword::Varying | Keyword::In => Storage::VaryingIn,
            Keyword::Out => Storage::FragmentOutput,
            _ => return,
        };
        match keyword {
            Keyword::Attribute if !is_vertex => {
                self.error(span, fill!(ATTRIBUTE_IN_FRAGMENT).with_replacement("varying"))
            }
            Keyword::In | Keyword::Out if !is_parameter && self.is_es100() => {
                let older = match qualifiers.storage {
                    Storage::Attribute => "attribute",
                    Storage::FragmentOutput => "gl_FragColor",
                    _ => "varying",
                };
                self.error(span, fill!(IN_OUT_NEEDS_ES300, keyword = self.quote(span), older = older));
                self.recovery.meant_es300 = !self.recovery.has_version;
            }
            _ => {}
        }
    }

    fn check_combination(&mut self, qualifiers: &Qualifiers) {
        let is_varying = matches!(qualifiers.storage, Storage::VaryingIn | Storage::VaryingOut);
        let interpolation = [Keyword::Flat, Keyword::Smooth, Keyword::Centroid]
            .into_iter()
            .find_map(|word| qualifiers.find(word));
        if let Some(span) = interpolation.filter(|_| !is_varying) {
            self.error(span, fill!(INTERPOLATION_MISPLACED, keyword = self.quote(span)));
        }
    }

    fn layout(&mut self, layout: &mut Layout) -> Parsed<()> {
        let open = self.expect(Punct::OpenParen)?;
        loop {
            self.given.push(self.position);
            let (symbol, span) = self.name()?;
            let value = if self.eat(Punct::Assign(None)) { Some(self.layout_value()?) } else { None };
            match (self.names.text(symbol), value) {
                ("location", Some(_))
                    if layout.location.is_some() && self.target.stage == Stage::Fragment =>
                {
                    self.error(span, fill!(QUALIFIER_CLASH, first = "location", second = "location"));
                }
                ("location", Some(location)) => layout.location = Some(location),
                ("index", Some(index @ 0..=1))
                    if self.extensions.is_on(Extension::DualSource, span.start) =>
                {
                    layout.is_secondary = index == 1
                }
                ("std140", None) => layout.std140 = true,
                (order @ ("row_major" | "column_major"), None) => {
                    layout.row_major = Some(order == "row_major")
                }
                _ => self.error(span, fill!(UNKNOWN_LAYOUT, text = self.quote(self.since(span)))),
            }
            if !self.eat(Punct::Comma) {
                return self.close(Punct::CloseParen, open).map(drop);
            }
        }
    }

    fn layout_value(&mut self) -> Parsed<u32> {
        let value = match self.peek() {
            Kind::Literal(Number::Int(value)) if value >= 0 => value as u32,
            Kind::Literal(Number::Uint(value)) if value <= i32::MAX as u32 => value,
            _ => return Err(self.unexpected(phrase::A_WHOLE_NUMBER)),
        };
        self.advance();
        Ok(value)
    }

    /// Reports each qualifier that is not among those allowed here.
    pub(super) fn allow_only(
        &mut self,
        qualifiers: &Qualifiers,
        allowed: impl Fn(Keyword) -> bool,
        place: crate::diagnostic::Text,
    ) {
        if let Some((_, span)) = qualifiers.keywords.iter().find(|(keyword, _)| !allowed(*keyword)) {
            self.error(*span, fill!(QUALIFIER_MISPLACED, keyword = self.quote(*span), place = place));
        }
    }
}
