//! Runs the command in an empty folder whose name has a space.

#![allow(dead_code, reason = "each test file uses a part")]

use std::path::{Path, PathBuf};
use std::process::Command;

pub const COMMAND: &str = env!("CARGO_BIN_EXE_robots-conformance");

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::Builder::new().prefix("a folder").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(COMMAND);
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path())
            .env_remove("ROBOTS_CONFORMANCE_REQUIRE_ALL");
        command.env("ROBOTS_CONFORMANCE_HOME", self.path("no home")).env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the arguments in `line`, and checks the exit status.
    #[track_caller]
    pub fn run(&self, status: i32, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let run = Run {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        };
        assert_eq!(run.status, Some(status), "{line}\n{}\n{}", run.out, run.err);
        run
    }
}

impl Run {
    #[track_caller]
    pub fn says(&self, words: &str) -> &Run {
        assert!(self.out.contains(words) || self.err.contains(words), "no {words:?} in\n{}\n{}", self.out, self.err);
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
