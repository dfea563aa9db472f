//! The command as a user runs it, in a folder of its own.

mod errors;
mod inspect;
mod maps;
mod render;
mod run;
mod scripts;

use std::{fs, process::Command};

use fellswoop::{Canvas, Color, Image, load_image};
use tempfile::TempDir;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

/// A 6×4 trace whose left half is red.
const TRACE: &str = r#"{"width": 6, "height": 4,
    "calls": [["=", "fillStyle", "red"], ["fillRect", 0, 0, 3, 4]]}"#;

struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fellswoop"));
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Runs a command that must succeed without a warning, and gives what it prints.
    #[track_caller]
    fn quietly(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments}");
        run.stdout
    }

    #[track_caller]
    fn render(&self, arguments: &str) -> Image {
        assert_eq!(self.quietly(&format!("render {arguments} -o out.png")), "");
        self.picture()
    }

    fn picture(&self) -> Image {
        load_image(self.0.path().join("out.png")).unwrap()
    }
}

fn commands(record: impl FnOnce(&mut Canvas)) -> Vec<u8> {
    let mut canvas = Canvas::new();
    record(&mut canvas);
    canvas.frame().bytes().to_vec()
}

fn pixels(image: &Image) -> &[Color] {
    image.pixels().unwrap()
}
