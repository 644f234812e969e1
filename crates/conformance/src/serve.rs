//! The answering side of the protocol, on this process's standard input and output.

use crate::process::{MAX_LINE_BYTES, is_own_worker};
use crate::protocol::{Hello, Request};
use crate::{Adapter, Error, Outcome, Result, contain_panics};
use bstr::ByteSlice;
use serde::Serialize;
use std::borrow::Cow;
use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

/// Speaks protocol 1 for `adapter` until the end of input.
pub fn serve(adapter: &Adapter) -> Result<()> {
    let hello = Hello { protocol: 1, takes_raw_files: is_own_worker(), about: adapter.about().clone() };
    serve_lines(&hello, |line, rest| {
        let (request, outcome) = match Request::read(line, rest) {
            Ok(request) => {
                let outcome = adapter.answer(&request);
                (request, outcome)
            }
            Err(error) => {
                (Request::Check(Cow::default()), Outcome::Unsupported(format!("not a protocol 1 request: {error}")))
            }
        };
        let seconds = time(adapter, &request, line);
        Ok(Timed { reply: request.reply(outcome, adapter.about()), seconds })
    })
}

#[derive(Serialize)]
struct Timed<R> {
    #[serde(flatten)]
    reply: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

/// How long it takes to answer `request` as often as its `line` says, if it does.
fn time(adapter: &Adapter, request: &Request<'_>, line: &[u8]) -> Option<f64> {
    // Few requests have the field, and the others should not be read twice.
    line.find(r#""repeat""#)?;
    let repeat = serde_json::from_slice::<serde_json::Value>(line).ok()?["repeat"].as_u64()?;
    let started = Instant::now();
    (0..repeat).for_each(|_| drop(std::hint::black_box(adapter.answer(request))));
    Some(started.elapsed().as_secs_f64())
}

/// Prints `hello`, then answers each line of input with one line of JSON. `answer` may read on from
/// the input. Whatever else the process prints goes to standard error.
pub fn serve_lines<R: Serialize>(
    hello: &impl Serialize,
    mut answer: impl FnMut(&[u8], &mut dyn Read) -> Result<R>,
) -> Result<()> {
    contain_panics();
    let failed = |error: &dyn std::fmt::Display| Error::Setup(format!("cannot speak the protocol: {error}"));
    let mut output = take_stdout().map_err(|error| failed(&error))?;
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let mut reply = serde_json::to_vec(hello).map_err(|error| failed(&error))?;
    loop {
        reply.push(b'\n');
        if output.write_all(&reply).is_err() {
            // Nobody listens any more.
            return Ok(());
        }
        loop {
            line.clear();
            match (&mut input)
                .take(MAX_LINE_BYTES as u64)
                .read_until(b'\n', &mut line)
                .map_err(|error| failed(&error))?
            {
                0 => return Ok(()),
                MAX_LINE_BYTES => {
                    return Err(failed(&format!("a request is over the limit of {} MiB", MAX_LINE_BYTES >> 20)));
                }
                _ if line.trim_ascii().is_empty() => {}
                _ => break,
            }
        }
        reply.clear();
        let request = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line);
        serde_json::to_writer(&mut reply, &answer(request, &mut input)?).map_err(|error| failed(&error))?;
    }
}

/// Keeps standard output for the protocol, and points the parser's at standard error.
#[cfg(unix)]
fn take_stdout() -> io::Result<impl Write> {
    let protocol = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok(std::fs::File::from(protocol))
}

#[cfg(windows)]
fn take_stdout() -> io::Result<impl Write> {
    filedescriptor::FileDescriptor::redirect_stdio(&io::stderr(), filedescriptor::StdioDescriptor::Stdout)
        .map_err(io::Error::other)
}
