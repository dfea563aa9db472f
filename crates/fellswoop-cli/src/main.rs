//! The `fellswoop` command: draws recorded frames to a file, and lists what is in them.
//!
//! Results go to standard output, and warnings and errors to standard error. The exit status is 1
//! for a file that cannot be read, drawn or written, and 2 for a mistake in the arguments.

mod input;
mod inspect;
mod render;
mod stage;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Draws and lists Fellswoop frames.
#[derive(Parser)]
#[command(name = "fellswoop", version)]
enum Command {
    /// Draw captures, raw commands or JSON traces to a PNG or a capture
    Render(render::Render),
    /// List the commands in a file, then their totals by opcode
    Inspect(inspect::Inspect),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Render(render) => render.run(),
        Command::Inspect(inspect) => inspect.run(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            tell("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn warn(source: impl Display, message: impl Display) {
    tell("warning", format_args!("{source}: {message}"));
}

/// Unlike `eprintln!`, does not panic when nobody is listening.
fn tell(level: &str, message: impl Display) {
    _ = writeln!(io::stderr(), "{level}: {message}");
}
