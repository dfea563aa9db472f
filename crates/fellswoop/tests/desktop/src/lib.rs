//! Runs a program in a real window, under Xvfb and Openbox, and works it with xdotool.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use fellswoop::Color;
use tempfile::TempDir;

/// The display's width and height.
pub const SCREEN: [u32; 2] = [1200, 900];
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// With no frames, a window's place is that of its pixels.
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder></theme><applications>
    <application class="*"><decor>no</decor><position force="yes"><x>0</x><y>0</y></position></application>
</applications></openbox_config>"#;

/// Asks until `probe` gives what is wanted.
#[track_caller]
pub fn wait_for<T: PartialEq<U> + std::fmt::Debug, U: std::fmt::Debug>(
    wanted: U,
    mut probe: impl FnMut() -> T,
) {
    let start = Instant::now();
    loop {
        let found = probe();
        if found == wanted {
            return;
        }
        assert!(start.elapsed() < PATIENCE, "waited for {wanted:?}, and still have {found:?}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets Xvfb remove its socket.
        if let Ok(None) = self.0.try_wait() {
            _ = Command::new("kill").arg(self.0.id().to_string()).status();
            _ = self.0.wait();
        }
    }
}

/// A program, on a display of its own. Its window is at the top left.
pub struct Window {
    program: Process,
    _servers: [Process; 2],
    display: String,
    id: String,
    folder: TempDir,
}

impl Window {
    /// `None`, after saying so, if this machine lacks the tools. In CI that fails.
    pub fn open(program: &mut Command) -> Option<Self> {
        let is_missing = |tool: &&str| Command::new(tool).arg("--help").output().is_err();
        if let Some(tool) = ["Xvfb", "openbox", "xdotool"].into_iter().find(is_missing) {
            assert!(env::var_os("CI").is_none(), "{tool} is not installed");
            // Not `eprintln`, which the test harness would hide.
            _ = writeln!(std::io::stderr(), "left out a test in a real window: there is no {tool}");
            return None;
        }
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        let screen = format!("{}x{}x24", SCREEN[0], SCREEN[1]);
        xvfb.args(["-displayfd", "1", "-noreset", "-nocursor", "-screen", "0", &screen, "-fbdir"]);
        // It complains of each display number that is taken.
        let mut xvfb = Process(
            xvfb.arg(folder.path()).stderr(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap(),
        );
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let start = |command: &mut Command| {
            command.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").current_dir(&folder);
            Process(command.spawn().unwrap())
        };

        fs::write(folder.path().join("rc.xml"), OPENBOX).unwrap();
        let arguments = ["--sm-disable", "--config-file", "rc.xml", "--startup", "touch managed"];
        // It goes home before it runs that.
        let openbox = start(
            Command::new("openbox")
                .args(arguments)
                .env("HOME", folder.path())
                .stdout(Stdio::null()),
        );
        wait_for(true, || folder.path().join("managed").exists());
        let program =
            start(program.stderr(fs::File::create(folder.path().join("stderr")).unwrap()));

        let mut window =
            Self { program, _servers: [openbox, xvfb], display, id: String::new(), folder };
        wait_for(false, || {
            assert!(window.exit_code().is_none(), "the program has ended: {}", window.stderr());
            window.id = window.xdotool("getactivewindow");
            window.id.is_empty()
        });
        Some(window)
    }

    /// Runs xdotool with these words, in which `WINDOW` stands for this one. Gives what it prints.
    pub fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.env("DISPLAY", &self.display).args(words.replace("WINDOW", &self.id).split(' '));
        String::from_utf8_lossy(&xdotool.output().unwrap().stdout).trim().into()
    }

    /// What the display shows in a rectangle, row by row.
    pub fn pixels(&self, [x, y, width, height]: [u32; 4]) -> Vec<Color> {
        // An XWD file ends with its pixels.
        let file = fs::read(self.file("Xvfb_screen0")).unwrap();
        let (all, _) = file[file.len() - (SCREEN[0] * SCREEN[1] * 4) as usize..].as_chunks();
        let rows = (y..y + height)
            .flat_map(|row| &all[(row * SCREEN[0] + x) as usize..][..width as usize]);
        rows.map(|&[blue, green, red, _]| Color::rgb(red, green, blue)).collect()
    }

    /// A file in the program's working folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// What the program has written to its standard error.
    pub fn stderr(&self) -> String {
        fs::read_to_string(self.file("stderr")).unwrap()
    }

    /// `None` while the program runs.
    pub fn exit_code(&mut self) -> Option<i32> {
        self.program.0.try_wait().unwrap().map(|status| status.code().unwrap_or(-1))
    }

    /// How many times the program's main thread has been given a processor.
    pub fn wake_ups(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.0.id())).unwrap();
        let counts = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        counts.map(|(_, count)| count.trim().parse::<u64>().unwrap()).sum()
    }
}
