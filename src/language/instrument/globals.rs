//! Everything outside functions, and the code that starts the globals before `main` runs.

use super::sites::Watched;
use super::{Mode, Printer, Role, is_input, names, reach};
use crate::language::glsl::{
    Base, Declarator, ItemKind, Scalar, Span, Storage, Struct, StructId, Type, VariableId,
};

impl Printer<'_> {
    pub(super) fn shader(&mut self) -> String {
        let mut text = self.prelude() + &self.globals();
        let functions = reach::definitions(self.tree);
        let functions: Vec<_> =
            functions.filter(|item| self.reach.functions.contains(&item.function)).collect();
        text.extend(functions.iter().map(|item| self.signature(item) + ";\n"));
        let bodies: String = functions.iter().map(|item| self.function(item)).collect();
        text += &(self.turn_counters() + &bodies);
        let Some(main) = reach::main(self.tree) else { return text };
        self.branch();
        let start = self.inputs(main.name_span) + &self.initializers();
        let (temporaries, finish) = (self.temporaries.concat(), self.finish());
        format!("{text}void main() {{\n{temporaries}{start}_f{}();\n{finish}}}\n", main.function.0)
    }

    fn globals(&mut self) -> String {
        let tree = self.tree;
        // Sizes are known by now, so a struct needs nothing but earlier structs, and all can come first.
        let structs = tree.structs.iter().zip(&self.struct_names);
        let structs = structs.filter(|(found, _)| !found.is_block && !names::is_built_in(found));
        let mut text: String =
            structs.map(|(found, name)| format!("struct {name} {};\n", self.fields(found))).collect();
        let stand_ins = self.reach.variables.iter().filter(|id| self.is_stood_in_for(**id));
        text.extend(stand_ins.map(|id| self.declared(*id) + ";\n"));
        let mut row_major = false;
        for item in &tree.items {
            match &item.kind {
                ItemKind::Declaration(declaration) => {
                    text.extend(declaration.declarators.iter().filter_map(|each| self.global(each)));
                }
                ItemKind::DefaultLayout(default) => row_major = default.layout.row_major.unwrap_or(row_major),
                ItemKind::Block { qualifiers, block, instance } => {
                    text +=
                        &self.block_of(*block, *instance, qualifiers.layout.row_major.unwrap_or(row_major));
                }
                _ => {}
            }
        }
        text
    }

    fn global(&mut self, declarator: &Declarator) -> Option<String> {
        let (id, variable) = (declarator.variable, &self.tree[declarator.variable]);
        let declared = self.declared(id);
        let flat = if variable.flat { "flat " } else { "" };
        Some(match variable.storage {
            storage if is_input(storage) && !self.reach.variables.contains(&id) => return None,
            Storage::Const => {
                format!("const {declared} = {};\n", self.operand(declarator.initializer.as_ref()?))
            }
            Storage::Uniform => format!("uniform {declared};\n"),
            Storage::Attribute | Storage::VaryingIn => {
                let location = variable.location.map(|at| format!("layout(location = {at}) "));
                format!("{}{flat}in {declared};\n", location.unwrap_or_default())
            }
            Storage::VaryingOut if *self.mode == Mode::Vertex => format!("{flat}out {declared};\n"),
            _ => format!("{declared};\n"),
        })
    }

    fn block_of(&self, block: StructId, instance: Option<VariableId>, row_major: bool) -> String {
        let mut named = self.reach.variables.iter();
        if !named.any(|id| Some(*id) == instance || self.tree[*id].block == Some(block)) {
            return String::new();
        }
        let instance = instance.map(|id| match self.tree[id].ty.length {
            Some(length) => format!("{}[{length}]", self.variable(id)),
            None => self.variable(id),
        });
        let (name, fields) = (&self.struct_names[block.0 as usize], self.fields(&self.tree[block]));
        format!(
            "layout(std140, {}) uniform {name} {fields} {};\n",
            order(row_major),
            instance.unwrap_or_default()
        )
    }

    fn fields(&self, owner: &Struct) -> String {
        let fields = owner.fields.iter().enumerate().map(|(index, field)| {
            let layout = field.row_major.map(|rows| format!("layout({})", order(rows))).unwrap_or_default();
            format!("{layout}{};\n", self.typed(field.precision, field.ty, &names::field(owner, index)))
        });
        format!("{{\n{}}}", fields.collect::<String>())
    }

    /// Reports `gl_FragCoord`, the other inputs that the shader reads, then its uniforms.
    fn inputs(&mut self, main: Span) -> String {
        let tree = self.tree;
        let named: Vec<VariableId> = self.reach.variables.iter().copied().collect();
        let coordinate = named.iter().copied().find(|id| &*tree[*id].name == "gl_FragCoord");
        let copied = coordinate.filter(|id| self.is_stood_in_for(*id)).map(|id| self.variable(id));
        let scale = if self.is_watching() { " * vec4(_ask.zz, 1.0, 1.0)" } else { "" };
        let mut code = match self.mode.traces() {
            true => self.start_trace(copied),
            false => copied.map(|name| format!("{name} = gl_FragCoord{scale};\n")).unwrap_or_default(),
        };
        if !self.mode.traces() && !matches!(self.mode, Mode::Show(_)) {
            return code;
        }
        let (name, ty) = ("gl_FragCoord".to_owned(), Type::of(Base::Vector(Scalar::Float, 4)));
        let watched = Watched { code: name.clone(), name, ty, indices: vec![] };
        if *self.mode != Mode::VertexTrace {
            code +=
                &self.watch_in_statements(coordinate.map_or(main, |id| tree[id].span), Role::Input, &watched);
        }
        for (storage, role) in [
            (Storage::Attribute, Role::Input),
            (Storage::VaryingIn, Role::Input),
            (Storage::Uniform, Role::Uniform),
        ] {
            for &id in named.iter().filter(|id| tree[**id].storage == storage && Some(**id) != coordinate) {
                code += &self.watch_in_statements(tree[id].span, role, &self.whole(id));
            }
        }
        code
    }

    /// 1.00 lets a global be computed from uniforms. In 3.00 that has to happen inside `main`.
    fn initializers(&mut self) -> String {
        let tree = self.tree;
        let outputs = self.reach.variables.iter().filter(|id| self.is_stood_in_for(**id));
        let mut code: String =
            outputs.filter(|id| !is_input(tree[**id].storage)).map(|id| self.zeroed(*id)).collect();
        for &Declarator { variable: id, ref initializer, .. } in tree.global_declarators() {
            code += &match (tree[id].storage, initializer) {
                (storage, _) if storage == Storage::Const || is_input(storage) => String::new(),
                (_, Some(value)) => format!("{} = {};\n", self.variable(id), self.operand(value)),
                (_, None) => self.zeroed(id),
            };
            if initializer.is_some() && self.reach.variables.contains(&id) {
                code += &self.report(tree[id].span, Role::Assigned, id);
            }
        }
        code
    }
}

fn order(row_major: bool) -> &'static str {
    if row_major { "row_major" } else { "column_major" }
}
