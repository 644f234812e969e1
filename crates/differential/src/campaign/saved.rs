//! Reads inputs that earlier runs left behind.

use super::Batch;
use crate::Input;
use crate::findings::Finding;
use arbitrary::{Arbitrary, Unstructured};
use robots_conformance::files::{all_files, is_yaml, read_bytes};
use robots_conformance::{Error, Result};
use std::path::{Path, PathBuf};

const MAX_ARTIFACT_BYTES: usize = 8 << 20;
/// The cargo-fuzz targets whose artifacts are an [`Input`]'s choices, not a robots.txt.
const STRUCTURED_TARGETS: [&str; 2] = ["differential", "metamorphic"];

/// One batch for each input under `paths`. A YAML file is a finding. Any other file is a libFuzzer
/// artifact if its folder is named after a structured target, and else a robots.txt.
pub fn saved_batches(paths: &[PathBuf]) -> Result<Vec<Batch>> {
    let mut batches = Vec::new();
    for file in paths.iter().map(|path| all_files(path)).collect::<Result<Vec<_>>>()?.concat() {
        if is_yaml(&file) {
            let witnesses = Finding::open_all(&file)?.into_iter().flat_map(|finding| finding.witnesses);
            batches.extend(witnesses.map(|witness| Batch::Queries(vec![witness.query()])));
            continue;
        }
        let bytes = read_bytes(&file, MAX_ARTIFACT_BYTES)?;
        let input = match file
            .parent()
            .and_then(Path::file_name)
            .is_some_and(|folder| STRUCTURED_TARGETS.iter().any(|target| folder == *target))
        {
            true => Input::arbitrary_take_rest(Unstructured::new(&bytes))
                .map_err(|error| Error::Setup(format!("{}: {error}", file.display())))?,
            false => Input::of_file(&bytes),
        };
        batches.push(Batch::Queries(input.queries));
    }
    Ok(batches)
}
