//! Streams robots.txt files from paths, one at a time, and counts what it passes over.

use crate::archive::{Archive, Record};
use crate::http::{Body, body};
use robots_conformance::files::read_head;
use robots_conformance::{Error, Result};
use robots_differential::campaign::{Batch, NamedFile};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A larger file or body is counted and not parsed.
pub const MAX_FILE_BYTES: usize = 8 << 20;
const FILES_PER_BATCH: usize = 32;
const BYTES_PER_BATCH: usize = 256 << 10;

/// One of several equal parts of the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shard {
    /// Which part, from 1.
    pub index: usize,
    /// Of how many.
    pub count: usize,
}

impl Default for Shard {
    fn default() -> Shard {
        Shard { index: 1, count: 1 }
    }
}

impl std::str::FromStr for Shard {
    type Err = String;

    /// Batch systems count from 0 or from 1, so `0/n` is `n/n`.
    fn from_str(text: &str) -> Result<Shard, String> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index), Ok(count @ 1..))) if index <= count => {
                Ok(Shard { index: if index == 0 { count } else { index }, count })
            }
            _ => Err("write I/N with I from 1 to N, such as 2/8".into()),
        }
    }
}

impl Shard {
    fn has(self, place: usize) -> bool {
        place % self.count == self.index - 1
    }
}

/// What was counted and not parsed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedOver {
    /// WARC records that are no HTTP responses.
    pub other_records: u64,
    /// Responses with another status than 200.
    pub other_statuses: u64,
    /// Records that could not be framed or decoded.
    pub damaged_records: u64,
    /// Files and bodies over [`MAX_FILE_BYTES`].
    pub too_large: u64,
    /// One message for each file or archive that could not be read to its end.
    pub problems: Vec<String>,
}

impl PassedOver {
    pub(crate) fn add(&mut self, other: PassedOver) {
        self.other_records += other.other_records;
        self.other_statuses += other.other_statuses;
        self.damaged_records += other.damaged_records;
        self.too_large += other.too_large;
        self.problems.extend(other.problems);
    }
}

type Paths = Box<dyn Iterator<Item = Result<PathBuf, walkdir::Error>> + Send>;

/// The robots.txt files under some paths.
pub struct Sources {
    paths: std::iter::Enumerate<Paths>,
    archive: Option<(PathBuf, Archive, usize)>,
    shard: Shard,
    /// With fewer archives than shards, every shard reads them all and takes its share of records.
    splits_archives: bool,
    /// What has been passed over so far.
    pub passed_over: PassedOver,
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

fn is_archive(path: &Path) -> bool {
    has_ending(path, &[".warc", ".warc.gz"])
}

fn walk(roots: Vec<PathBuf>) -> Paths {
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries = roots.into_iter().flat_map(move |root| {
        WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible)
    });
    Box::new(
        entries
            .filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
            .map(|entry| entry.map(walkdir::DirEntry::into_path)),
    )
}

impl Sources {
    /// Reads files, folders, and archives whose names end in `.warc` or `.warc.gz`. Every shard must
    /// be given the same paths.
    pub fn open(roots: &[PathBuf], shard: Shard) -> Result<Sources> {
        for root in roots {
            std::fs::metadata(root).map_err(|error| robots_conformance::files::io_error("read", root, &error))?;
            if root.is_file() && !is_archive(root) && has_ending(root, &[".tar", ".gz", ".tgz", ".zip", ".zst"]) {
                return Err(Error::Setup(format!(
                    "{} is packed, and not named .warc.gz; unpack it and give the folder",
                    root.display()
                )));
            }
        }
        let splits_archives = shard.count > 1
            && walk(roots.to_vec()).flatten().filter(|path| is_archive(path)).take(shard.count).count() < shard.count;
        Ok(Sources {
            paths: walk(roots.to_vec()).enumerate(),
            archive: None,
            shard,
            splits_archives,
            passed_over: PassedOver::default(),
        })
    }

    /// The files in batches of bounded size.
    pub fn batches(&mut self) -> impl Iterator<Item = Batch> {
        std::iter::from_fn(|| {
            let (mut files, mut bytes) = (Vec::new(), 0);
            while files.len() < FILES_PER_BATCH
                && bytes < BYTES_PER_BATCH
                && let Some(file) = self.next()
            {
                bytes += file.bytes.len();
                files.push(file);
            }
            (!files.is_empty()).then_some(Batch::Files(files))
        })
    }

    fn next_in_archive(&mut self) -> Option<NamedFile> {
        let (path, archive, records) = self.archive.as_mut()?;
        let counts = &mut self.passed_over;
        loop {
            // In runs, since requests and responses alternate and would else go to different shards.
            let is_ours = !self.splits_archives || self.shard.has(*records / 8);
            match archive.next() {
                Ok(Some(_)) if !is_ours => {}
                Ok(Some(Record::Response { url, message, is_truncated })) => {
                    match body(&message, is_truncated, MAX_FILE_BYTES) {
                        Body::Whole(bytes) => {
                            *records += 1;
                            return Some(NamedFile { name: url, bytes });
                        }
                        Body::NotOk => counts.other_statuses += 1,
                        Body::TooLarge => counts.too_large += 1,
                        Body::Damaged => counts.damaged_records += 1,
                    }
                }
                Ok(Some(Record::Other)) => counts.other_records += 1,
                Ok(Some(Record::TooLarge)) => counts.too_large += 1,
                Ok(Some(Record::Damaged)) => counts.damaged_records += 1,
                Ok(None) => break,
                Err(error) => {
                    let problem = format!(
                        "{}: stopped after {records} records, which are counted: {error}. Download it again for the rest.",
                        path.display()
                    );
                    counts.problems.extend(is_ours.then_some(problem));
                    break;
                }
            }
            *records += 1;
        }
        self.archive = None;
        None
    }

    fn open_path(&mut self, path: PathBuf) -> Result<Option<NamedFile>> {
        if is_archive(&path) {
            let archive = Archive::open(&path, has_ending(&path, &[".gz"]), MAX_FILE_BYTES + (64 << 10));
            self.archive = Some((
                path.clone(),
                archive.map_err(|error| robots_conformance::files::io_error("read", &path, &error))?,
                0,
            ));
            return Ok(None);
        }
        let bytes = read_head(&path, MAX_FILE_BYTES + 1)?;
        if bytes.starts_with(b"WARC/1") || path.file_name().unwrap_or_default().to_string_lossy().contains(".warc.gz.")
        {
            return Err(Error::Setup(format!("{} is an archive; end its name in .warc or .warc.gz", path.display())));
        }
        self.passed_over.too_large += u64::from(bytes.len() > MAX_FILE_BYTES);
        Ok((bytes.len() <= MAX_FILE_BYTES).then(|| NamedFile { name: path.display().to_string(), bytes }))
    }
}

impl Iterator for Sources {
    type Item = NamedFile;

    fn next(&mut self) -> Option<NamedFile> {
        loop {
            if let Some(file) = self.next_in_archive() {
                return Some(file);
            }
            let (place, path) = self.paths.next()?;
            if self.shard.has(place) || self.splits_archives && path.as_ref().is_ok_and(|path| is_archive(path)) {
                match path.map_err(|error| Error::Setup(error.to_string())).and_then(|path| self.open_path(path)) {
                    Ok(None) => {}
                    Ok(file) => return file,
                    Err(error) => self.passed_over.problems.push(error.to_string()),
                }
            }
        }
    }
}
