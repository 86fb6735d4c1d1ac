//! Moves the set-up calls that depend on the canvas's size into a function of their own.

use super::Live;
use super::statement::{Argument, Statement};
use crate::gl::{Command, Value};

/// The calls that stay in the set-up, and those to make after each resize.
pub fn split(setup: &[Statement], frame: &[Statement]) -> [Vec<Statement>; 2] {
    let (mut once, mut again) = (Vec::new(), Vec::<Statement>::new());
    let last =
        |calls: &[Statement], name: &str| calls.iter().rfind(|call| call.command().name() == name).cloned();
    let rebind = |again: &mut Vec<Statement>, binding: Statement| {
        let (name, command) = (binding.command().name(), binding.command());
        let mut rivals =
            setup.iter().chain(frame).map(Statement::command).filter(|other| other.name() == name);
        if rivals.any(|other| other != command)
            && last(again, name).is_none_or(|now| now.command() != command)
        {
            again.push(binding);
        }
    };
    for statement in setup {
        let binder = match statement.command() {
            Command::Uniform { .. } => "useProgram",
            Command::TexImage2D { .. } => "bindTexture",
            Command::RenderbufferStorage { .. } => "bindRenderbuffer",
            _ => "",
        };
        if statement.depends_on(Live::is_size) {
            last(&once, binder).into_iter().for_each(|binding| rebind(&mut again, binding));
            again.push(statement.clone());
        }
        // An image is made in the set-up too, since a framebuffer is incomplete without it.
        if !statement.depends_on(Live::is_size) || binder.starts_with("bind") {
            once.push(statement.clone());
        }
    }
    for binder in ["useProgram", "bindTexture"] {
        last(&again, binder).and(last(&once, binder)).into_iter().for_each(|left| rebind(&mut again, left));
    }
    [once, again]
}

/// Whether it is `viewport(0, 0, width, height)`.
pub fn is_whole_viewport(statement: &Statement) -> bool {
    let zero = || Argument::Fixed(Value::Int(0));
    matches!(statement.command(), Command::Viewport { .. })
        && statement.arguments == [zero(), zero(), Argument::Live(Live::Width), Argument::Live(Live::Height)]
}
