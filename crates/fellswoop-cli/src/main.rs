//! The `fellswoop` command: runs Lua scripts, draws frames to a file, and lists what is in them.
//!
//! Results go to standard output, and warnings and errors to standard error. The exit status is 1
//! for a file that cannot be read, drawn or written, and 2 for a mistake in the arguments.

mod animation;
mod input;
mod inspect;
mod map;
mod progress;
mod render;
mod run;
mod script;
mod stage;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Runs Lua scripts, and draws and lists Fellswoop frames.
#[derive(Parser)]
#[command(name = "fellswoop", version)]
enum Command {
    /// Run a Lua script in a window
    Run(run::Run),
    /// Draw a script, maps, captures, raw commands or traces to a picture, an animation or a capture
    Render(render::Render),
    /// List the commands in a file, then their totals by opcode
    Inspect(inspect::Inspect),
    /// Print a definitions file for the Lua language server
    Definitions,
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Run(run) => run.run(),
        Command::Render(render) => render.run(),
        Command::Inspect(inspect) => inspect.run(),
        Command::Definitions => print_definitions(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            tell("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_definitions() -> anyhow::Result<()> {
    Ok(io::stdout().write_all(fellswoop::lua::definitions().as_bytes())?)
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
