//! One child process that trades lines, within limits of time, memory and line length. What the
//! lines mean is left to `conversation`.

use super::family::Family;
use super::interrupt::is_interrupted;
use super::launch::Launch;
use super::meter::{Excess, Limits, Meter};
use super::stderr::Tail;
use super::system::{Pipes, describe};
use bstr::ByteSlice;
use std::process::{self, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

/// The longest line that either side of the protocol reads.
pub const MAX_LINE_BYTES: usize = 32 << 20;
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

/// Why a process gave no line. It has been killed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It used up its CPU time, or slept as long.
    TimedOut,
    /// It died, or passed a limit. The text says how, in the same words on every run up to the
    /// first `;`.
    Died(String),
}

/// Why a wait for a line ended without one. The process may still be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Silence {
    Over(Excess),
    LongLine,
    Closed,
    Interrupted,
}

/// A running process. Dropping it ends the process and its descendants.
pub struct Child {
    process: process::Child,
    family: Mutex<Family>,
    pipes: Pipes,
    stderr: Tail,
    memory: u64,
    is_killed: bool,
    /// What it has printed after `line`.
    unread: Vec<u8>,
    line: Vec<u8>,
}

impl Child {
    /// Starts the process, with at most `memory` resident bytes.
    pub fn start(launch: &Launch, memory: u64) -> io::Result<Child> {
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let (mut process, family) =
            Family::found(launch.command().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let pipes = (process.stdin.take(), process.stdout.take(), process.stderr.take());
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else { return Err(io::ErrorKind::BrokenPipe.into()) };
        Ok(Child {
            process,
            family: Mutex::new(family),
            pipes: Pipes::new(stdin, stdout)?,
            stderr: Tail::follow(stderr)?,
            memory,
            is_killed: false,
            unread: Vec::new(),
            line: Vec::new(),
        })
    }

    /// Sends `request`, which may be empty, and reads the next line with text.
    /// The process and its descendants may use `timeout` of CPU time, and sleep as long.
    pub fn exchange(&mut self, request: &[u8], timeout: Duration) -> Result<&[u8], Failure> {
        match self.next_line(request, &mut self.meter(timeout)) {
            Ok(()) => Ok(&self.line),
            Err(silence) => Err(self.give_up(silence)),
        }
    }

    /// The end of what the process wrote to standard error, as a clause to append after a time-out.
    pub fn stderr_note(&self) -> String {
        self.stderr.note()
    }

    pub(super) fn meter(&self, timeout: Duration) -> Meter {
        Meter::start(Limits { timeout, memory: self.memory })
    }

    /// As [`exchange`](Self::exchange), but a silent process is left as it is.
    pub(super) fn next_line(&mut self, mut unsent: &[u8], meter: &mut Meter) -> Result<(), Silence> {
        let mut searched = 0;
        loop {
            if is_interrupted() {
                return Err(Silence::Interrupted);
            }
            while let Some(end) = self.unread[searched..].find_byte(b'\n').filter(|_| unsent.is_empty()) {
                self.line.clear();
                self.line.extend(self.unread.drain(..=std::mem::take(&mut searched) + end));
                if !self.line.trim_ascii().is_empty() {
                    return Ok(());
                }
            }
            if unsent.is_empty() {
                searched = self.unread.len();
            }
            if self.unread.len() >= MAX_LINE_BYTES {
                return Err(Silence::LongLine);
            }
            meter.check(|| self.family().usage()).map_err(Silence::Over)?;
            if !self.pipes.pump(&mut unsent, &mut self.unread) {
                return Err(Silence::Closed);
            }
        }
    }

    /// The line that was read last.
    pub(super) fn line(&self) -> &[u8] {
        &self.line
    }

    /// The whole lines that came with it.
    pub(super) fn unread_lines(&self) -> impl Iterator<Item = &[u8]> {
        self.unread.lines_with_terminator().filter(|line| line.ends_with(b"\n"))
    }

    pub(super) fn close_input(&mut self) {
        self.pipes.close_input();
    }

    /// That of the process and its descendants, since its start.
    pub(super) fn cpu_time(&self) -> Duration {
        self.family().cpu_time()
    }

    /// Kills the process, and says what went wrong.
    pub(super) fn give_up(&mut self, silence: Silence) -> Failure {
        let status = if silence == Silence::Closed { self.await_exit() } else { None };
        self.kill();
        Failure::Died(match (silence, status) {
            (Silence::Over(Excess::Cpu | Excess::Sleep), _) => return Failure::TimedOut,
            (Silence::Over(Excess::Memory), _) => format!("used over {} MiB of memory", self.memory >> 20),
            (Silence::LongLine, _) => format!("printed a line of over {} MiB", MAX_LINE_BYTES >> 20),
            (Silence::Interrupted, _) => "was interrupted".into(),
            (Silence::Closed, Some(status)) => format!("ended ({}){}", describe(status), self.stderr.note()),
            (Silence::Closed, None) => format!("closed its output{}", self.stderr.note()),
        })
    }

    fn family(&self) -> MutexGuard<'_, Family> {
        self.family.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Closes the process's input, and gives it a moment to exit.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        self.close_input();
        // The last chance to read its CPU time.
        self.family().usage();
        let mut meter = self.meter(TIME_TO_EXIT);
        loop {
            match self.process.try_wait() {
                Ok(None) if !is_interrupted() && meter.check(|| self.family().usage()).is_ok() => {
                    thread::sleep(Duration::from_millis(1));
                }
                status => return status.ok().flatten(),
            }
        }
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            self.family().kill();
            let _ = self.process.kill();
            let _ = self.process.wait();
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.is_killed {
            self.await_exit();
            self.kill();
        }
    }
}
