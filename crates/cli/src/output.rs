//! Standard output and standard error. Colour is dropped for pipes and under `NO_COLOR`, and a
//! closed pipe ends the printing but not the run, whose exit status still counts.

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use robots_conformance::notation::{inert, printable};
use robots_conformance::{Error, Result};
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const MUTED: Style = Style::new().dimmed();

/// How often progress is written to a log, which cannot be redrawn.
const LOG_EVERY: Duration = Duration::from_secs(10);
const FIRST_LOG: Duration = Duration::from_millis(800);

pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    printed(out.write_all(guarded(text).as_bytes()).and_then(|()| out.flush()))
}

fn printed(written: std::io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Setup(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// [`inert`] for text with colours, which are gone by the time that a log is read.
fn guarded(text: &str) -> String {
    let line = |line: &str| {
        let plain = anstream::adapter::strip_str(line).to_string();
        Some(inert(&plain)).filter(|guarded| *guarded != plain).unwrap_or_else(|| line.to_owned())
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Writes JSON in which [`inert`] finds nothing to change.
struct InertJson;

impl serde_json::ser::Formatter for InertJson {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, writer: &mut W, fragment: &str) -> std::io::Result<()> {
        writer.write_all(fragment.replace("##", "#\\u0023").as_bytes())
    }
}

fn write_json(mut out: impl Write, value: &impl serde::Serialize) -> std::io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, InertJson))?;
    out.write_all(b"\n").and_then(|()| out.flush())
}

/// One line of JSON.
pub fn to_json(value: &impl serde::Serialize) -> Result<String> {
    let mut json = Vec::new();
    write_json(&mut json, value).map_err(|error| Error::Setup(format!("cannot write JSON: {error}")))?;
    Ok(String::from_utf8_lossy(&json).into_owned())
}

/// Prints one line of JSON, without holding all of it.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    printed(write_json(std::io::BufWriter::new(std::io::stdout().lock()), value))
}

pub fn note(text: &str) {
    let _ = writeln!(anstream::stderr(), "{}", inert(&printable(text)));
}

pub fn error(error: &Error) {
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {error}");
}

/// A line on standard error that says how far a run is.
pub struct Progress {
    bar: ProgressBar,
    next_log: Mutex<Instant>,
}

impl Progress {
    pub fn new() -> Progress {
        let style = ProgressStyle::with_template("{elapsed:>4} {wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_spinner());
        Progress { bar: ProgressBar::new_spinner().with_style(style), next_log: Mutex::new(Instant::now() + FIRST_LOG) }
    }

    /// Shows `message` while `work` runs.
    pub fn during<T: Send>(&self, message: &str, work: impl FnOnce() -> T + Send) -> T {
        let (done, result) = std::sync::mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(move || done.send(work()));
            loop {
                match result.recv_timeout(FIRST_LOG / 5) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) => self.show(|| message.into()),
                    Err(RecvTimeoutError::Disconnected) => panic!("{message} failed"),
                }
            }
        })
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if std::io::stderr().is_terminal() {
            self.bar.set_message(printable(&message()));
        } else if let Ok(mut next) = self.next_log.lock()
            && Instant::now() >= *next
        {
            *next = Instant::now() + LOG_EVERY;
            note(&format!("{} s: {}", self.bar.elapsed().as_secs(), message()));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
