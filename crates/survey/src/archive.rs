//! Frames the records of a WARC archive. The library parses each header; its own readers hold a
//! whole record of any size, and cannot go on after a damaged one.

use flate2::bufread::MultiGzDecoder;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

const MAX_HEADER_BYTES: usize = 64 << 10;
/// Past its first bytes, an archive may expand this many times. Crawls expand about tenfold.
const MAX_EXPANSION: u64 = 200;
const FREE_BYTES: u64 = 64 << 20;
const RECORD_START: &[u8] = b"WARC/";
const GZIP_START: &[u8] = b"\x1F\x8B";
const RECORD_END: &[u8] = b"\r\n\r\n";

pub(crate) enum Record {
    Response { url: String, message: Vec<u8>, is_truncated: bool },
    TooLarge,
    Other,
    Damaged,
}

pub(crate) struct Archive {
    input: Rereadable,
    largest_block: usize,
}

/// A stream that bytes can be put back into.
struct Rereadable {
    put_back: VecDeque<u8>,
    rest: Box<dyn BufRead + Send>,
}

impl Rereadable {
    fn reader(&mut self) -> impl BufRead {
        (&mut self.put_back).chain(&mut self.rest)
    }

    fn put_back(&mut self, bytes: Vec<u8>) {
        self.put_back = bytes.into_iter().chain(self.put_back.drain(..)).collect();
    }
}

struct Inflating {
    decoder: MultiGzDecoder<BufReader<File>>,
    produced: u64,
}

impl Read for Inflating {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.produced > FREE_BYTES
            && self.produced - FREE_BYTES
                > MAX_EXPANSION * self.decoder.get_mut().stream_position().unwrap_or(u64::from(u32::MAX))
        {
            return Err(io::Error::other(format!("it expands past the limit of {MAX_EXPANSION} times its size")));
        }
        self.decoder.read(buffer).inspect(|length| self.produced += *length as u64)
    }
}

impl Archive {
    pub fn open(path: &Path, is_compressed: bool, largest_block: usize) -> io::Result<Archive> {
        let mut file = BufReader::with_capacity(64 << 10, File::open(path)?);
        if !is_compressed && file.fill_buf()?.starts_with(GZIP_START) {
            return Err(io::Error::other("it is compressed; end its name in .warc.gz"));
        }
        let rest: Box<dyn BufRead + Send> = match is_compressed {
            true => Box::new(BufReader::with_capacity(
                64 << 10,
                Inflating { decoder: MultiGzDecoder::new(file), produced: 0 },
            )),
            false => Box::new(file),
        };
        Ok(Archive { input: Rereadable { put_back: VecDeque::new(), rest }, largest_block })
    }

    /// The next record. An error ends the archive.
    pub fn next(&mut self) -> io::Result<Option<Record>> {
        let mut head = Vec::new();
        while head.trim_ascii().is_empty() {
            head.clear();
            if self.read_line(&mut head)? == 0 {
                return Ok(None);
            }
        }
        if !head.starts_with(RECORD_START) {
            return self.skip_damage(Vec::new());
        }
        let first_line = head.len();
        while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") && head.len() < MAX_HEADER_BYTES {
            if self.read_line(&mut head)? == 0 {
                return Err(cut_short());
            }
        }
        let Ok((b"\r\n" | b"\n", (_, fields, length))) = warc::parser::headers(&head) else {
            return self.skip_damage(head[first_line..].to_vec());
        };
        let field = |name: &str| {
            fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim_ascii())
        };
        let is_http =
            field("Content-Type").is_none_or(|kind| kind.to_ascii_lowercase().starts_with(b"application/http"));
        let is_response = is_http && field("WARC-Type").is_some_and(|kind| kind.eq_ignore_ascii_case(b"response"));

        let mut block = Vec::new();
        self.input.reader().take(length.min(self.largest_block) as u64).read_to_end(&mut block)?;
        let beyond = io::copy(&mut self.input.reader().take((length - block.len()) as u64), &mut io::sink())?;
        let is_whole = block.len() as u64 + beyond == length as u64;
        let end = block.len();
        self.input.reader().take(RECORD_END.len() as u64).read_to_end(&mut block)?;
        // A wrong length may have swallowed the next records, so the search for one starts here.
        if !is_whole && !block.windows(7).any(|bytes| bytes == b"\nWARC/1") {
            return Err(cut_short());
        } else if !is_whole || !RECORD_END.starts_with(&block[end..]) {
            return self.skip_damage(block);
        }
        block.truncate(end);
        Ok(Some(match is_response {
            true if beyond > 0 => Record::TooLarge,
            true => {
                let url = String::from_utf8_lossy(field("WARC-Target-URI").unwrap_or_default())
                    .trim_matches(['<', '>'])
                    .to_owned();
                Record::Response { url, message: block, is_truncated: field("WARC-Truncated").is_some() }
            }
            false => Record::Other,
        }))
    }

    fn read_line(&mut self, into: &mut Vec<u8>) -> io::Result<usize> {
        self.input.reader().take(MAX_HEADER_BYTES as u64).read_until(b'\n', into)
    }

    /// Moves to the next line that begins a record, looking in `consumed` first.
    fn skip_damage(&mut self, consumed: Vec<u8>) -> io::Result<Option<Record>> {
        self.input.put_back(consumed);
        let mut line = Vec::new();
        while !line.starts_with(RECORD_START) {
            line.clear();
            if self.read_line(&mut line)? == 0 {
                break;
            }
        }
        self.input.put_back(line);
        Ok(Some(Record::Damaged))
    }
}

fn cut_short() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "it is truncated inside a record")
}
