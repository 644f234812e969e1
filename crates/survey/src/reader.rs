//! Goes through one shard's files and archives, and sends on each robots.txt and each count.

use crate::http::{Body, body};
use crate::listing::{Listed, entries, is_hidden};
use crate::packing::{
    Content, Expansion, MAX_DEPTH, is_archive_name, is_text, read_within_limit, too_deep, with_remedy,
};
use crate::warc::{Warc, WarcRecord};
use crate::{PassedOver, Shard};
use robots_differential::campaign::NamedFile;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::mpsc::SyncSender;

const FILES_PER_PARCEL: usize = 32;
const BYTES_PER_PARCEL: usize = 256 << 10;
/// Records are dealt out in runs, since requests and responses alternate and would else go to
/// different shards.
const RECORDS_PER_RUN: usize = 8;

/// Some files, and what was passed over on the way to them.
#[derive(Default)]
pub(crate) struct Parcel {
    pub files: Vec<NamedFile>,
    pub passed_over: PassedOver,
}

pub(crate) struct Reader {
    parcel: Parcel,
    receiver: SyncSender<Parcel>,
    is_abandoned: bool,
}

/// Where a stream is within the file on disk.
#[derive(Clone, Copy)]
struct Place<'a> {
    name: &'a str,
    /// The share of its members or records that is ours.
    shard: Shard,
    depth: usize,
    expansion: &'a Expansion,
}

impl Reader {
    pub fn new(receiver: SyncSender<Parcel>) -> Reader {
        Reader { parcel: Parcel::default(), receiver, is_abandoned: false }
    }

    /// Reads `shard`'s files. If it `splits_archives`, that is its share of every archive.
    pub fn run(mut self, roots: &[PathBuf], shard: Shard, splits_archives: bool) {
        let mut places = 0..;
        for entry in roots.iter().flat_map(|root| entries(root)) {
            let is_ours = !matches!(entry, Listed::Hidden) && places.next().is_some_and(|place| shard.has(place));
            match entry {
                _ if self.is_abandoned => return,
                Listed::Hidden => self.count_hidden(shard),
                Listed::Unreadable(path, why) if is_ours => self.counts().problem(&path.to_string_lossy(), why),
                Listed::Unreadable(..) => {}
                Listed::File(path) => {
                    let name = &path.to_string_lossy();
                    let is_split = splits_archives && is_archive_name(name);
                    if is_split || is_ours {
                        let (shard, expansion) =
                            (if is_split { shard } else { Shard::default() }, &Expansion::default());
                        let place = Place { name, shard, depth: 0, expansion };
                        let read = File::open(&path).and_then(|file| self.read(place, &mut expansion.of(file)));
                        self.report(name, read);
                    }
                }
            }
        }
        self.send();
    }

    fn read(&mut self, place: Place, stream: &mut dyn Read) -> io::Result<()> {
        match place.expansion.unpack(place.name, stream)? {
            (Content::Plain, stream) => match read_within_limit(stream)? {
                Some(bytes) => self.add(place.name.to_owned(), bytes),
                None => self.counts().too_large += 1,
            },
            _ if place.depth >= MAX_DEPTH => return Err(too_deep()),
            (Content::Tar, stream) => self.read_tar(place, stream)?,
            (Content::Warc, stream) => self.read_warc(place, Warc::new(stream))?,
        }
        Ok(())
    }

    fn read_tar(&mut self, place: Place, stream: impl Read) -> io::Result<()> {
        let mut members = 0..;
        crate::tar::each_member(stream, |path, member| {
            if path.split('/').any(is_hidden) {
                self.count_hidden(place.shard);
            } else if members.next().is_some_and(|member| place.shard.has(member)) {
                let name = &format!("{}/{}", place.name, path.trim_start_matches("./"));
                let inner = Place { name, shard: Shard::default(), depth: place.depth + 1, ..place };
                let read = match member {
                    Some(member) => self.read(inner, member),
                    None => Err(io::Error::other("it is a link or another special member; unpack the archive first")),
                };
                self.report(name, read);
            }
            self.go_on()
        })
    }

    fn read_warc(&mut self, place: Place, mut warc: Warc) -> io::Result<()> {
        let (mut records, mut is_framed) = (0, false);
        while let Some(record) = warc.next()? {
            self.go_on()?;
            is_framed |= !matches!(record, WarcRecord::Damaged);
            match record {
                _ if !place.shard.has(records / RECORDS_PER_RUN) => {}
                WarcRecord::Response { url, message, is_truncated } => match body(&message, is_truncated) {
                    Body::Whole(bytes) => self.add(url, bytes),
                    Body::NotOk => self.counts().other_statuses += 1,
                    Body::TooLarge => self.counts().too_large += 1,
                    Body::Damaged => self.counts().damaged_records += 1,
                },
                WarcRecord::Other => self.counts().other_records += 1,
                WarcRecord::TooLarge => self.counts().too_large += 1,
                WarcRecord::Damaged => self.counts().damaged_records += 1,
                WarcRecord::Gap { bytes } => self.counts().problem(
                    place.name,
                    format!("{bytes} bytes after record {records} are damaged; download it again"),
                ),
            }
            records += 1;
        }
        if is_framed { Ok(()) } else { Err(io::Error::other("it holds no WARC record; download it again")) }
    }

    fn counts(&mut self) -> &mut PassedOver {
        &mut self.parcel.passed_over
    }

    /// Hidden files take no place in the order, so that a stray one does not move the others.
    fn count_hidden(&mut self, shard: Shard) {
        self.counts().hidden += u64::from(shard.has(0));
    }

    fn report(&mut self, name: &str, read: io::Result<()>) {
        if let Err(error) = read {
            self.counts().problem(name, with_remedy(&error));
        }
    }

    fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.counts().not_text += u64::from(!is_text(&bytes));
        let files = &mut self.parcel.files;
        files.push(NamedFile { name, bytes, ..NamedFile::default() });
        if files.len() >= FILES_PER_PARCEL
            || files.iter().map(|file| file.bytes.len()).sum::<usize>() >= BYTES_PER_PARCEL
        {
            self.send();
        }
    }

    fn send(&mut self) {
        self.is_abandoned = self.receiver.send(std::mem::take(&mut self.parcel)).is_err();
    }

    fn go_on(&self) -> io::Result<()> {
        if self.is_abandoned { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}
