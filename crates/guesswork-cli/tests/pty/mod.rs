//! Runs a program in a pseudo-terminal, and keeps the screen that a player would see. The README's
//! picture and the benchmark of key presses use this too.

#![allow(dead_code, unreachable_pub, reason = "each user takes its own part")]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

pub const COLUMNS: u16 = 80;
pub const ROWS: u16 = 24;
/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// What a terminal with a dark background answers when asked for it.
pub const DARK_BACKGROUND: &str = "\x1b]11;rgb:1c1c/1c1c/1c1c\x1b\\";

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    /// All that the program has written so far.
    pub output: Vec<u8>,
    parser: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

/// `program` on a 256-colour terminal, with `home` as its folder for data and for work.
pub fn command(program: impl AsRef<OsStr>, args: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    command.env("GUESSWORK_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env_remove("COLORTERM");
    command.env_remove("NO_COLOR");
    command
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn count(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).expect("a terminal has cells")
}

/// Closes the terminal once the program has written `text`, and waits for the program to end.
pub fn hang_up_on(command: CommandBuilder, text: &str) {
    let system = portable_pty::native_pty_system();
    let pair = system.openpty(size(COLUMNS, ROWS)).expect("a terminal");
    let mut child = pair.slave.spawn_command(command).expect("a start");
    let mut reader = pair.master.try_clone_reader().expect("a reader");
    drop(pair.slave);
    let (mut output, mut chunk) = (Vec::new(), [0; 4096]);
    while !String::from_utf8_lossy(&output).contains(text) {
        let length = reader.read(&mut chunk).expect("a first frame");
        assert!(length > 0, "the program ended early");
        output.extend(&chunk[..length]);
    }
    drop((reader, pair.master));
    let (mut killer, (sender, ended)) = (child.clone_killer(), mpsc::channel());
    thread::spawn(move || sender.send(child.wait()));
    if ended.recv_timeout(PATIENCE).is_err() {
        let _ = killer.kill();
        panic!("the program outlives its terminal");
    }
}

impl Pty {
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(size(COLUMNS, ROWS))
            .expect("a pseudo-terminal");
        let child = pair
            .slave
            .spawn_command(command)
            .expect("the program starts");
        let mut reader = pair.master.try_clone_reader().expect("a reader");
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().expect("a writer");
        Self {
            master: pair.master,
            child,
            output: Vec::new(),
            parser: vt100::Parser::new(count(ROWS), count(COLUMNS), 0),
            keyboard,
            chunks,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard
            .write_all(keys.as_bytes())
            .expect("the terminal takes keys");
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(count(rows), count(cols));
        self.master
            .resize(size(cols, rows))
            .expect("the terminal resizes");
        self
    }

    fn read(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        let chunk = self.chunks.recv_timeout(patience)?;
        self.parser.process(&chunk);
        self.output.extend(chunk);
        Ok(())
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.screen()) {
            let read = self.read(deadline.saturating_duration_since(Instant::now()));
            assert!(
                read.is_ok(),
                "waited in vain for {what:?} on:\n{}",
                self.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    /// Whether the program writes nothing for `time`.
    pub fn is_quiet_for(&mut self, time: Duration) -> bool {
        self.read(time).is_err()
    }

    /// Reads the last of the output, and waits for the program to end.
    pub fn finish(&mut self) -> ExitStatus {
        loop {
            match self.read(PATIENCE) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().expect("an exit status");
                }
                Err(RecvTimeoutError::Timeout) => {
                    panic!("the program goes on:\n{}", self.screen().contents())
                }
            }
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
