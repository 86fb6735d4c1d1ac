//! Questions about what a shader's code does.

use rustc_hash::FxHashSet;

use crate::diagnostic::Place;
use crate::gl::Compiled;
use crate::language::glsl::{
    BinaryOp, Callee, Declaration, Expr, ExprKind, ItemKind, Span, StmtKind, Storage, Variable, VariableId,
};

/// A whole expression, with the variable that it initialises if it does.
type Line<'a> = (Option<VariableId>, &'a Expr);

/// The doctor's view of a shader.
pub trait Code {
    fn variables(&self) -> &[Variable];
    fn place(&self, span: Span) -> Option<Place>;
    /// Every whole expression, in the order of the source.
    fn lines(&self) -> Vec<Line<'_>>;
    fn discard(&self) -> Option<Span>;
    /// The colour and the coordinate of Shadertoy's `mainImage`.
    fn shadertoy_parameters(&self) -> &[VariableId];

    /// The global that a name from the driver, such as `lights[0].color`, belongs to.
    fn global(&self, name: &str) -> Option<&Variable> {
        let name = name.split(['.', '[']).next()?;
        let is_global =
            |variable: &&Variable| !matches!(variable.storage, Storage::Local | Storage::Parameter(_));
        self.variables().iter().filter(is_global).find(|variable| &*variable.name == name)
    }

    fn uses(&self, name: &str) -> bool {
        self.global(name).is_some_and(Variable::is_used)
    }

    fn declaration(&self, name: &str) -> Option<Place> {
        self.place(self.global(name)?.span)
    }

    /// Every part of an expression that passes the test.
    fn parts(&self, test: impl Fn(&Expr) -> bool) -> Vec<&Expr> {
        let mut found = Vec::new();
        for (_, line) in self.lines() {
            line.walk(&mut |part| found.extend(test(part).then_some(part)));
        }
        found
    }

    /// Whether this is the shader's colour or position, or a part of it.
    fn is_result(&self, target: &Expr) -> bool {
        target.root_variable().is_some_and(|id| {
            let variable = &self.variables()[id.0 as usize];
            (variable.storage == Storage::FragmentOutput
                && !["gl_FragDepth", "gl_FragDepthEXT"].contains(&&*variable.name))
                || &*variable.name == "gl_Position"
                || self.shadertoy_parameters().first() == Some(&id)
        })
    }

    /// The last assignment to the result that the user wrote.
    fn result_write(&self) -> Option<&Expr> {
        let writes =
            self.parts(|part| matches!(&part.kind, ExprKind::Assign(_, target, _) if self.is_result(target)));
        writes.into_iter().rfind(|write| self.place(write.span).is_some())
    }

    fn result(&self) -> Option<Place> {
        self.place(self.result_write()?.span)
    }
}

impl Code for Compiled {
    fn variables(&self) -> &[Variable] {
        &self.analysis.tree.variables
    }

    fn place(&self, span: Span) -> Option<Place> {
        self.source.place(span.range())
    }

    fn lines(&self) -> Vec<Line<'_>> {
        fn initializers(declaration: &Declaration) -> impl Iterator<Item = Line<'_>> {
            let declarators = declaration.declarators.iter();
            declarators.filter_map(|declarator| {
                Some((Some(declarator.variable), declarator.initializer.as_deref()?))
            })
        }
        let mut lines = Vec::new();
        for item in &self.analysis.tree.items {
            match &item.kind {
                ItemKind::Declaration(declaration) => lines.extend(initializers(declaration)),
                ItemKind::Function(function) => function.body.iter().for_each(|body| {
                    body.walk(&mut |statement| match &statement.kind {
                        StmtKind::Declaration(declaration) => lines.extend(initializers(declaration)),
                        _ => lines.extend(statement.expressions().into_iter().map(|line| (None, line))),
                    });
                }),
                _ => {}
            }
        }
        lines
    }

    fn discard(&self) -> Option<Span> {
        let mut found = None;
        for (_, body) in self.analysis.tree.bodies() {
            body.walk(&mut |statement| {
                found = found.or(matches!(statement.kind, StmtKind::Discard).then_some(statement.span));
            });
        }
        found
    }

    fn shadertoy_parameters(&self) -> &[VariableId] {
        let image = self.analysis.tree.functions.iter().find(|function| &*function.name == "mainImage");
        image.map_or(&[], |image| &image.parameters)
    }
}

/// The name and arguments, when this calls a built-in function.
pub fn built_in(expr: &Expr) -> Option<(&str, &[Expr])> {
    match &expr.kind {
        ExprKind::Call { callee: Callee::BuiltIn(function), arguments, .. } => {
            Some((function.name, arguments))
        }
        _ => None,
    }
}

pub fn constant(expr: &Expr) -> Option<Vec<f64>> {
    Some(expr.value.as_ref()?.iter().map(|number| number.to_f64()).collect())
}

/// Finds the first part that passes `test`, which is told whether any expression still counts pixels.
///
/// Such a value comes from `gl_FragCoord` through sums and lengths, with nothing to scale it.
pub fn find_with_pixels(
    shader: &Compiled,
    test: impl Fn(&Expr, &dyn Fn(&Expr) -> bool) -> bool,
) -> Option<&Expr> {
    fn counts_pixels(expr: &Expr, known: &FxHashSet<VariableId>) -> bool {
        let inherits = match &expr.kind {
            ExprKind::Variable(id) => return known.contains(id),
            ExprKind::Swizzle(..)
            | ExprKind::Unary(..)
            | ExprKind::Call { callee: Callee::Constructor, .. } => true,
            ExprKind::Binary(operator, ..) => matches!(operator, BinaryOp::Add | BinaryOp::Subtract),
            _ => built_in(expr).is_some_and(|(name, _)| ["length", "distance", "floor"].contains(&name)),
        };
        inherits && expr.children().any(|child| counts_pixels(child, known))
    }
    let coordinate = shader.variables().iter().position(|variable| &*variable.name == "gl_FragCoord")?;
    let mut known = FxHashSet::from_iter([VariableId(coordinate as u32)]);
    known.extend(shader.shadertoy_parameters().get(1));
    for (declared, line) in shader.lines() {
        if let Some(found) = line.find_variable_part(&|part| test(part, &|expr| counts_pixels(expr, &known)))
        {
            return Some(found);
        }
        let (variable, counts) = match &line.kind {
            ExprKind::Assign(Some(BinaryOp::Add | BinaryOp::Subtract), ..) => continue,
            ExprKind::Assign(operator, target, value) => {
                (target.root_variable(), operator.is_none() && counts_pixels(value, &known))
            }
            _ => (declared, counts_pixels(line, &known)),
        };
        if let Some(variable) = variable {
            _ = if counts { known.insert(variable) } else { known.remove(&variable) };
        }
    }
    None
}

/// Whether it holds a number such as 255 or its inverse.
pub fn scales_bytes(shader: &Compiled) -> bool {
    let is_scale =
        |number: &f64| [*number, number.recip()].iter().any(|scale| (254.0..=257.0).contains(scale));
    !shader.parts(|part| constant(part).is_some_and(|numbers| numbers.iter().any(is_scale))).is_empty()
}

/// The variable that an expression only passes on: whole, by a swizzle, or as another type.
pub fn passed_on<'a>(shader: &'a Compiled, expr: &Expr) -> Option<&'a Variable> {
    match &expr.kind {
        ExprKind::Variable(id) => Some(&shader.analysis.tree[*id]),
        ExprKind::Swizzle(inner, _) => passed_on(shader, inner),
        ExprKind::Call { callee: Callee::Constructor, arguments, .. } if arguments.len() == 1 => {
            passed_on(shader, &arguments[0])
        }
        _ => None,
    }
}
