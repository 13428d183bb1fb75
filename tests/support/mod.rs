//! Drives a real program in a pseudo-terminal, for the tests and the benchmark.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const RAYBOARD: &str = env!("CARGO_BIN_EXE_rayboard");
/// The state's folder, inside the home folder.
pub const STATE: &str = if cfg!(windows) {
    "rayboard"
} else if cfg!(target_os = "macos") {
    "Library/Application Support/rayboard"
} else {
    ".local/state/rayboard"
};
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Waits until `condition` holds.
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Whether the text starts in the first of these rows. It may wrap into the next ones after a space
/// or a comma, where its column ends: at the row's end, or before a gap of two spaces.
fn starts_in(rows: &[&str], text: &str) -> bool {
    let Some((row, below)) = rows.split_first() else { return false };
    let wraps_at = |at: usize| {
        let (head, tail) = text.split_at(at + 1);
        format!("{row}  ").contains(&format!("{}  ", head.trim_end())) && starts_in(below, tail)
    };
    row.contains(text) || text.match_indices([' ', ',', '\n']).any(|(at, _)| wraps_at(at))
}

/// Whether a screen or a report shows the text, wherever its lines are broken.
pub fn shows(screen: &str, text: &str) -> bool {
    let rows: Vec<_> = screen.lines().collect();
    (0..rows.len()).any(|first| starts_in(&rows[first..], text))
}

/// Wine's console takes escape sequences for text, so no screen can be read there.
pub fn is_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINEPREFIX").is_some()
}

/// The variables that make `home` the home folder.
pub fn at_home(home: &Path) -> Vec<(&'static str, PathBuf)> {
    let mut variables = ["HOME", "USERPROFILE", "APPDATA"].map(|name| (name, home.into())).to_vec();
    // Toolchain launchers only read these, to find their toolchains.
    for (variable, folder) in [("RUSTUP_HOME", ".rustup"), ("PYENV_ROOT", ".pyenv")] {
        if let (None, Some(real)) = (std::env::var_os(variable), std::env::home_dir()) {
            variables.push((variable, real.join(folder)));
        }
    }
    // Go would build its standard library again in each home.
    variables.push(("GOCACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("go")));
    variables
}

/// A command that keeps its state in `home` and starts there.
pub fn command(home: &Path, program: impl AsRef<OsStr>, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    for (variable, folder) in at_home(home) {
        command.env(variable, folder);
    }
    // On Windows, portable-pty would take it from the registry.
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for variable in [
        "NO_COLOR",
        "COLORTERM",
        "WT_SESSION",
        "CLICOLOR_FORCE",
        "RAYBOARD_GRAPHICS",
        "TMUX",
        "STY",
        "XDG_STATE_HOME",
        "XDG_CONFIG_HOME",
    ] {
        command.env_remove(variable);
    }
    command
}

/// A running program and its screen.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    line: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    output: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    replies: Replies,
    /// Every byte taken in so far, and when the last arrived.
    pub bytes: Vec<u8>,
    is_in_frame: bool,
    pub last_byte: Instant,
    pub started: Instant,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

fn in_pixels(columns: u16, rows: u16) -> PtySize {
    PtySize { pixel_width: 10 * columns, pixel_height: 20 * rows, ..size(columns, rows) }
}

/// What a terminal that can show images says to each query.
pub type Replies = &'static [(&'static str, &'static str)];

pub const KITTY: Replies = &[
    ("\x1b[>q", "\x1bP>|kitty(0.41.1)\x1b\\"),
    ("\x1b[c", "\x1b[?62;c"),
    ("\x1b[16t", "\x1b[6;20;10t"),
    ("a=q", "\x1b_Gi=31;OK\x1b\\"),
    ("\x1b[5n", "\x1b[0n"),
];

impl Terminal {
    /// The board at 80x24, once it is drawn.
    pub fn board(home: &Path, args: &[&str]) -> Self {
        let mut terminal = Self::start(command(home, RAYBOARD, args), 80, 24);
        if is_wine() {
            // The end of a frame, which Wine's console may break over two rows.
            terminal.until("a frame", |terminal| {
                String::from_utf8_lossy(&terminal.bytes).replace("\r\n", "").contains("[?2026l")
            });
        }
        terminal.expect_unless_wine("Cursor: ");
        terminal
    }

    pub fn start(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        Self::open(command, size(columns, rows), &[])
    }

    /// In a window that reports cells of 10x20 pixels, and gives these replies.
    pub fn with_pixels(command: CommandBuilder, columns: u16, rows: u16, replies: Replies) -> Self {
        Self::open(command, in_pixels(columns, rows), replies)
    }

    fn open(command: CommandBuilder, size: PtySize, replies: Replies) -> Self {
        let pty = portable_pty::native_pty_system().openpty(size).unwrap();
        let (mut reader, writer) =
            (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                if sender.send((Instant::now(), chunk[..count].to_vec())).is_err() {
                    break;
                }
            }
        });
        let started = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        let parser =
            vt100::Parser::new(size.rows.try_into().unwrap(), size.cols.try_into().unwrap(), 0);
        Self {
            child,
            line: Some((pty.master, writer)),
            output,
            parser,
            replies,
            bytes: Vec::new(),
            is_in_frame: false,
            last_byte: started,
            started,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.line.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        let size =
            if self.replies.is_empty() { size(columns, rows) } else { in_pixels(columns, rows) };
        self.line.as_ref().unwrap().0.resize(size).unwrap();
        self
    }

    /// Takes in one piece of output, if any comes in time.
    pub fn receive(&mut self, within: Duration) -> bool {
        let Ok((when, chunk)) = self.output.recv_timeout(within) else { return false };
        self.parser.process(&chunk);
        // The Windows console waits to be told where the cursor is.
        let console = cfg!(windows).then_some(&("\x1b[6n", "\x1b[1;1R"));
        for (query, reply) in self.replies.iter().chain(console) {
            if String::from_utf8_lossy(&chunk).contains(query) {
                self.send(reply);
            }
        }
        // A frame's mark may have begun in the chunk before.
        let unread = self.bytes.len().saturating_sub(7);
        self.bytes.extend(chunk);
        if let Some(mark) =
            self.bytes[unread..].windows(8).rfind(|it| it.starts_with(b"\x1b[?2026"))
        {
            self.is_in_frame = !is_wine() && mark.ends_with(b"h");
        }
        self.last_byte = when;
        true
    }

    /// Waits until the condition holds. It is asked only between frames, as half a frame can show
    /// parts of two states.
    pub fn until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_in_frame || !condition(self) {
            let received = self.receive(deadline.saturating_duration_since(Instant::now()));
            assert!(received, "never saw {what}:\n{}", self.text());
        }
        self
    }

    /// Waits for a finished frame, or plain output, that shows `text`.
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.shows(text))
    }

    pub fn shows(&self, text: &str) -> bool {
        shows(&self.text(), text)
    }

    /// For a test that also looks at files, which is all that it can do under Wine.
    pub fn expect_unless_wine(&mut self, text: &str) -> &mut Self {
        if is_wine() { self } else { self.expect(text) }
    }

    /// How often the program has sent these bytes.
    pub fn count(&self, sequence: &str) -> usize {
        self.bytes.windows(sequence.len()).filter(|window| *window == sequence.as_bytes()).count()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// How often the program's threads have gone to sleep so far. Linux only.
    pub fn wake_ups(&self) -> u32 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        let counts = threads.filter_map(|thread| {
            let status = std::fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
            status
                .split("\nvoluntary_ctxt_switches:")
                .nth(1)?
                .split_whitespace()
                .next()?
                .parse::<u32>()
                .ok()
        });
        counts.sum()
    }

    /// Waits until the program has been silent, and asleep, for a fifth of a second. Linux only.
    pub fn wait_until_idle(&mut self) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "never idle:\n{}", self.text());
            let before = self.wake_ups();
            if !self.receive(Duration::from_millis(200)) && self.wake_ups() == before {
                return self;
            }
        }
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -{name} {}", self.pid());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    /// Closes the terminal. `key` must draw something, for our reader lets go only after a read.
    pub fn hang_up(&mut self, key: &str) {
        self.output = mpsc::channel().1;
        self.send(key).line = None;
    }

    /// Waits for the program to end, and takes in its last output.
    pub fn exit_status(&mut self) -> u32 {
        eventually("the program's end", || {
            // A Windows console waits for a reply before the program starts.
            self.receive(Duration::ZERO);
            self.child.try_wait().unwrap().is_some()
        });
        // A Windows console's output ends only when the console is closed.
        self.line.take_if(|_| cfg!(windows));
        while self.receive(PATIENCE) {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether every mode that the board changes is as it was.
    #[cfg(unix)]
    pub fn is_restored(&self) -> bool {
        let (screen, settings) =
            (self.screen(), self.line.as_ref().unwrap().0.get_termios().unwrap());
        let modes = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !modes
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", settings.local_flags).contains("ICANON")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// How a run without a terminal ended.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command.env("LC_ALL", "C.UTF-8").env("TERM", "xterm").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

pub fn run(args: &[&str]) -> Run {
    Run::of(assert_cmd::Command::new(RAYBOARD).args(args))
}
