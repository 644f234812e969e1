//! Runs a program to its end, for as long as it makes progress. What counts as progress is the caller's
//! to say.

use super::family::Family;
use super::interrupt::is_interrupted;
use super::launch::Launch;
use super::meter::{Excess, Limits, Meter};
use super::stderr::Tail;
use super::system::describe;
use crate::{Error, Result};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

/// The first looks come quickly, for a program that is soon done. The meter must see it every other tick.
const SHORTEST_GLANCE: Duration = Duration::from_millis(2);
const LONGEST_GLANCE: Duration = Duration::from_millis(16);

/// What a program has achieved since it was last looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing new.
    None,
    /// Something new. It now has this long for the next thing.
    Made(Duration),
    /// It goes round in circles.
    Circles,
}

/// How a program ended. A text is a clause that follows "it".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with status 0.
    Success(String),
    /// It exited with another.
    Failure(String),
    /// A signal ended it, or it used too much memory.
    Died(String),
    /// It was stopped, as it worked without progress.
    Busy,
    /// It was stopped, as it slept without progress.
    Asleep,
}

/// Runs the program, which has the timeout of `limits` for its first progress. Neither it nor any
/// descendant outlasts the call.
pub fn watch(launch: &Launch, limits: Limits, mut progress: impl FnMut() -> Progress) -> Result<Ending> {
    let failed = |error| {
        Error::Setup(format!(
            "{} does not start: cannot run `{}`: {error}",
            launch.label,
            launch.program.to_string_lossy()
        ))
    };
    let mut command = launch.command();
    let (mut process, mut family) =
        Family::found(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped())).map_err(failed)?;
    let stderr = process.stderr.take().map(Tail::follow).transpose().map_err(failed)?;
    let (mut meter, started) = (Meter::start(limits), Instant::now());
    let end = loop {
        match process.try_wait() {
            Ok(None) if !is_interrupted() => {
                thread::sleep((started.elapsed() / 20).clamp(SHORTEST_GLANCE, LONGEST_GLANCE))
            }
            Ok(Some(status)) => break Ok(status),
            _ => break Err(Excess::Cpu),
        }
        match progress() {
            Progress::None => {}
            Progress::Made(timeout) => meter.renew(timeout),
            Progress::Circles => break Err(Excess::Cpu),
        }
        if let Err(excess) = meter.check(|| family.usage()) {
            break Err(excess);
        }
    };
    family.kill();
    let _ = process.kill().and_then(|()| process.wait());
    let how = |status| format!("ended ({}){}", describe(status), stderr.map(|tail| tail.note()).unwrap_or_default());
    Ok(match end {
        _ if is_interrupted() => return Err(Error::Interrupted),
        Ok(status) if status.success() => Ending::Success(how(status)),
        Ok(status) if status.code().is_some() => Ending::Failure(how(status)),
        Ok(status) => Ending::Died(how(status)),
        Err(Excess::Memory) => Ending::Died(format!("used over {} MiB of memory", limits.memory >> 20)),
        Err(Excess::Cpu) => Ending::Busy,
        Err(Excess::Sleep) => Ending::Asleep,
    })
}
