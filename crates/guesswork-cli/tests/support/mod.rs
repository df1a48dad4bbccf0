//! Runs the real binary in a scratch folder, which is also its data folder.

#![allow(
    dead_code,
    unreachable_pub,
    reason = "each test file uses its own part"
)]

pub mod workbook;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, which arguments can name without a path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path().join(name), content).unwrap();
        self
    }

    /// `args` are split at spaces. All three streams are piped.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_guesswork"));
        command
            .args(args.split_whitespace())
            .current_dir(self.path())
            .env("GUESSWORK_HOME", self.path());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The program may leave before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(args, input);
        assert_eq!(run.code, Some(0), "guesswork {args}: {run:?}");
        run.out
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{args} --json"), "")).unwrap()
    }

    /// Asserts that a command exits with `code`, and names `cause` on standard error.
    #[track_caller]
    pub fn fails(&self, args: &str, code: i32, cause: &str) {
        let run = self.run(args, "");
        assert!(
            run.code == Some(code) && run.err.contains(cause),
            "guesswork {args}: {run:?}"
        );
    }
}

/// Asserts that lines of `text` start with each of `starts`, in this order.
#[track_caller]
pub fn assert_lines(text: &str, starts: &[&str]) {
    let mut lines = text.lines();
    for start in starts {
        assert!(
            lines.any(|line| line.starts_with(start)),
            "no line starts with {start:?} in its turn:\n{text}"
        );
    }
}
