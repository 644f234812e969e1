//! The robots.txt files under some paths, as an iterator. A member of an archive borrows from the
//! archive around it, so the reading is done by a thread, which keeps one parcel ahead.

use crate::listing::Census;
use crate::packing::cannot_read;
use crate::reader::{Parcel, Reader};
use crate::{Part, PassedOver, Questions, Shard};
use robots_conformance::{Error, Result};
use robots_differential::campaign::{Batch, NamedFile};
use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;

/// The robots.txt files under some paths.
pub struct Sources {
    parcels: Receiver<Parcel>,
    reader: Option<JoinHandle<()>>,
    ready: VecDeque<NamedFile>,
    /// What to ask of each file.
    pub questions: Questions,
    /// What a reader is told of where the files came from. At first, the last part of each path.
    pub names: BTreeSet<String>,
    /// Which shard of which input these are.
    pub part: Part,
    /// What has been passed over so far.
    pub passed_over: PassedOver,
}

pub(crate) fn no_files() -> Error {
    Error::Setup(
        "found no robots.txt to survey; give files, folders, tar archives, or WARC archives of 200 responses".into(),
    )
}

fn refuse_overlap(roots: &[PathBuf]) -> Result<()> {
    // A pipe exists without a canonical path, and is refused later with its own remedy.
    let real = |root: &PathBuf| match std::fs::metadata(root) {
        Ok(_) => Ok(root.canonicalize().unwrap_or_else(|_| root.clone())),
        Err(error) => Err(cannot_read(&root.to_string_lossy(), &error)),
    };
    let mut paths = roots.iter().map(real).collect::<Result<Vec<_>>>()?;
    paths.sort();
    match paths.windows(2).find(|pair| pair[1].starts_with(&pair[0])) {
        Some(pair) => Err(Error::Setup(format!("{} would be counted twice; give it once", pair[1].display()))),
        None => Ok(()),
    }
}

impl Sources {
    /// Reads files, folders, and tar and WARC archives; any file may be gzipped. Every shard must be
    /// given the same files.
    pub fn open(roots: &[PathBuf], shard: Shard) -> Result<Sources> {
        refuse_overlap(roots)?;
        let census = Census::of(roots);
        if census.entries == 0 {
            return Err(no_files());
        }
        // With fewer archives than shards, some shards would else have nothing to do.
        let splits_archives = census.archives < shard.count;
        let name = |root: &PathBuf| Some(root.canonicalize().ok()?.file_name()?.to_string_lossy().into_owned());
        let names = roots.iter().filter_map(name).collect();
        let (roots, (sender, parcels)) = (roots.to_vec(), sync_channel(0));
        Ok(Sources {
            parcels,
            reader: Some(std::thread::spawn(move || Reader::new(sender).run(&roots, shard, splits_archives))),
            ready: VecDeque::new(),
            questions: Questions::default(),
            names,
            part: Part { input: Some(census.fingerprint), shard, finished: None },
            passed_over: PassedOver::default(),
        })
    }

    /// The files in batches of bounded size.
    pub fn batches(&mut self) -> impl Iterator<Item = Batch> {
        std::iter::from_fn(|| self.filled().map(|files| Batch::Files(std::mem::take(files).into())))
    }

    /// The next files, of which there is at least one.
    fn filled(&mut self) -> Option<&mut VecDeque<NamedFile>> {
        while self.ready.is_empty() {
            let Ok(parcel) = self.parcels.recv() else {
                if self.reader.take()?.join().is_err() {
                    self.passed_over.problem("the input", "reading it stopped at a bug; please report that");
                }
                return None;
            };
            self.passed_over.add(parcel.passed_over);
            let read = parcel.files.len();
            self.ready = parcel.files.into_iter().filter_map(|file| self.questions.put_to(file)).collect();
            self.passed_over.other_sites += (read - self.ready.len()) as u64;
        }
        Some(&mut self.ready)
    }
}

impl Iterator for Sources {
    type Item = NamedFile;

    fn next(&mut self) -> Option<NamedFile> {
        self.filled()?.pop_front()
    }
}
