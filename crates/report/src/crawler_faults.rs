//! One crawler's faults as a page fit to send to its maintainer.

use crate::markdown::{code, prose, text};
use robots_conformance::fault::Fault;
use robots_conformance::literal::Language;
use robots_conformance::{About, show};

/// The page for a crawler that is run with these `options` of `test`.
pub fn markdown(about: &About, options: &str, faults: &[Fault]) -> String {
    let mut out = format!(
        "# Faults found in {}\n\nThe crawler was judged by the requests that it made to a server on loopback. {} RFC 9309 \
         requires what is `must` and recommends what is `should`. It does not settle a `convention`, but sites rely on it.\n",
        text(&about.label()),
        prose(&about.notes.join(" "))
    );
    for (number, fault) in (1..).zip(faults) {
        let mut fault = fault.clone();
        // Their order differs from run to run. The command shows them.
        fault.example.requests.clear();
        let shown = show::fault(&fault, Language::Other);
        let details: String = shown.lines().skip(2).map(|line| format!("    {line}\n")).collect();
        let command = format!("robots-conformance test {options} --case {}", fault.cases[0]);
        out += &format!(
            "\n## {number}. {}\n\n{}\n\n{details}\nTo see it with its requests: {}\n",
            prose(fault.title.trim_end_matches('.')),
            code(&show::heading(&fault)),
            code(&command)
        );
    }
    out
}
