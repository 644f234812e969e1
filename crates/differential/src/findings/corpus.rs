//! Findings on disk. A new one gets a file of its own (version 1). The accepted ones of a parser
//! share a file (version 2), where a cause needs only its id, since its probe is its witness.

use super::{Finding, Kind, Witness};
use robots_conformance::causes::Cause;
use robots_conformance::files::{Document, fingerprint, safe_name, to_yaml, update, yaml_files};
use robots_conformance::{About, Error, Result};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Where accepted findings are looked for, under the working folder.
pub const CORPUS: &str = "corpus/findings";
/// Where new findings are written, under the working folder.
pub const NEW_FINDINGS: &str = "robots-findings";

const SHARED_VERSION: u8 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SharedFile {
    version: u8,
    parser: String,
    #[serde(default)]
    parser_version: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    causes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    findings: Vec<SharedFinding>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SharedFinding {
    id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    witnesses: Vec<Witness>,
}

/// Stored findings, of any parsers.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    /// Those with witnesses.
    pub findings: Vec<Finding>,
    /// Those that are only a cause: the parser's name, and the cause's id.
    pub causes: Vec<(String, String)>,
}

impl Corpus {
    /// Reads a file of findings, or all those below a folder.
    pub fn open(path: &Path) -> Result<Corpus> {
        Corpus::read(&yaml_files(path)?)
    }

    /// Reads these files of findings.
    pub fn read(files: &[PathBuf]) -> Result<Corpus> {
        #[derive(Deserialize)]
        struct Head {
            version: serde_json::Value,
        }
        let mut corpus = Corpus::default();
        for file in files {
            let (document, first) = (Document::open(file)?, corpus.findings.len());
            if document.parse::<Head>()?.version == SHARED_VERSION {
                let SharedFile { parser, parser_version, causes, mut findings, .. } = document.parse()?;
                let (causes, retired): (Vec<_>, _) = causes.into_iter().partition(|id| Cause::named(id).is_some());
                findings.extend(retired_findings(&retired)?);
                corpus.causes.extend(causes.into_iter().map(|cause| (parser.clone(), cause)));
                corpus.findings.extend(findings.into_iter().map(|SharedFinding { id, cause, witnesses }| {
                    let (parser, parser_version) = (parser.clone(), parser_version.clone());
                    Finding { id, parser, parser_version, cause, exact: true, witnesses, ..Finding::default() }
                }));
            } else {
                corpus.findings.push(document.parse()?);
            }
            if let Some(empty) = corpus.findings[first..].iter().find(|finding| finding.witnesses.is_empty()) {
                return Err(document.error_at(&[], format!("`{}` has no witnesses; add one, or delete it", empty.id)));
            }
        }
        // The witnesses of a retired cause are shrunk again, and accepted like any others.
        for finding in &mut corpus.findings {
            finding.exact &= finding.cause.take_if(|id| Cause::named(id).is_none()).is_none();
        }
        Ok(corpus)
    }

    /// As [`open`](Self::open), but a missing folder holds none.
    pub fn open_if_any(folder: &Path) -> Result<Corpus> {
        if folder.exists() { Corpus::open(folder) } else { Ok(Corpus::default()) }
    }

    /// Adds faults of one parser to its file under `folder`.
    pub fn accept<'a>(folder: &Path, about: &About, faults: impl IntoIterator<Item = &'a Finding>) -> Result<()> {
        let path = path_for(&about.name, folder.join(format!("{}.yaml", safe_name(&about.name))))?;
        update(&path, |old| {
            let mut file: SharedFile = old.map_or_else(|| Ok(SharedFile::default()), |old| old.parse())?;
            (file.version, file.parser, file.parser_version) =
                (SHARED_VERSION, about.name.clone(), about.version.clone());
            for Finding { id, cause, witnesses, .. } in faults {
                let probe = cause.as_deref().and_then(Cause::named).and_then(Cause::probe);
                match probe.zip(witnesses[0].query()) {
                    Some((probe, shown)) if probe.robots == shown.robots => file.causes.extend(cause.clone()),
                    _ => match file.findings.iter_mut().find(|stored| stored.id == *id) {
                        Some(stored) => add_witnesses(&mut stored.witnesses, witnesses),
                        None => file.findings.push(SharedFinding {
                            id: id.clone(),
                            cause: cause.clone(),
                            witnesses: witnesses.clone(),
                        }),
                    },
                }
            }
            file.causes.sort();
            file.causes.dedup();
            file.findings.sort_by(|a, b| a.id.cmp(&b.id));
            to_yaml(&file)
        })
    }
}

impl Finding {
    /// Stores it in a file of its own under `folder`. Witnesses already stored there are kept.
    pub fn save(&self, folder: &Path) -> Result<PathBuf> {
        let file = format!("{}.yaml", safe_name(&self.id));
        let path = path_for(&self.parser, folder.join(safe_name(&self.parser)).join(file))?;
        update(&path, |old| {
            let mut merged = self.clone();
            if let Some(old) = old.map(|old| old.parse::<Finding>()).transpose()?.filter(|old| old.cause.is_none()) {
                add_witnesses(&mut merged.witnesses, if old.kind == Kind::Fault { &old.witnesses } else { &[] });
            }
            to_yaml(&merged)
        })?;
        Ok(path)
    }
}

/// The inputs that the ids of retired causes stood for.
fn retired_findings(ids: &[String]) -> Result<impl Iterator<Item = SharedFinding>> {
    let all: Vec<SharedFinding> = Document::new("retired.yaml", include_str!("retired.yaml").into())?.parse()?;
    let wanted = all.into_iter().filter(|finding| ids.contains(&finding.id));
    Ok(wanted.map(|finding| SharedFinding { cause: Some(finding.id.clone()), ..finding }))
}

/// `usual`, unless another parser has it: two names, such as `robots-c++` and `robots-c#`, can share a safe one.
fn path_for(parser: &str, usual: PathBuf) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Owner {
        parser: String,
    }
    if !usual.exists() {
        return Ok(usual);
    }
    match Document::open(&usual)?.parse::<Owner>() {
        Ok(owner) if owner.parser == parser => Ok(usual),
        Ok(_) => Ok(usual.with_extension(format!("{}.yaml", fingerprint(parser.as_bytes())))),
        Err(_) => {
            Err(Error::Setup(format!("{} holds no finding, so it is not replaced; move it away", usual.display())))
        }
    }
}

fn add_witnesses(kept: &mut Vec<Witness>, more: &[Witness]) {
    let known: std::collections::HashSet<_> = kept.iter().map(Witness::identity).collect();
    kept.extend(more.iter().filter(|witness| !known.contains(&witness.identity())).cloned());
}
