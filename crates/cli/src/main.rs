//! The `robots-conformance` command. It reads arguments and prints; the libraries do the work.

mod commands;
mod crawlers;
mod options;
mod output;
mod parsers;
mod scripts;

use clap::Parser;
use commands::Command;
use robots_conformance::{Error, process};
use std::process::ExitCode;
use std::time::Duration;

/// Fuzzing makes and drops millions of small strings.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How long a run has after Ctrl-C to write what it found.
const TIME_TO_WIND_UP: Duration = Duration::from_secs(10);
const INTERRUPTED: u8 = 130;

/// Tests, fuzzes and compares robots.txt parsers against RFC 9309.
#[derive(Parser)]
#[command(
    name = "robots-conformance",
    version,
    after_help = "\
Examples:
  robots-conformance report
  robots-conformance test --parser robotstxt
  robots-conformance test --python my_parser:allows
  robots-conformance test --command 'python3 adapter.py'
  robots-conformance explain robots.txt --agent Googlebot /private/a.pdf
  robots-conformance fuzz --parser robotxt --seconds 30

Exit status: 0 nothing new is wrong, 1 something is, 2 wrong use or an adapter that does not start."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        // It quotes the argument, which may hold anything.
        Err(error) if error.use_stderr() => {
            output::note(error.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    if command.starts_parsers() {
        // Without a handler Ctrl-C still ends this process, and its children with it.
        let _ = ctrlc::set_handler(|| {
            process::interrupt();
            std::thread::sleep(TIME_TO_WIND_UP);
            std::process::exit(INTERRUPTED.into());
        });
    }
    let status = command.run().and_then(|is_fine| process::check_dropped_adapters().map(|()| is_fine)).map_or_else(
        |error| {
            output::error(&error);
            match error {
                Error::Broken(_) => 1,
                Error::Setup(_) => 2,
                Error::Interrupted => INTERRUPTED,
            }
        },
        |is_fine| u8::from(!is_fine),
    );
    ExitCode::from(status)
}
