//! The arguments that name a user's own Python or JavaScript function.

use clap::Args;
use robots_adapters::{launch_node, launch_python};
use robots_conformance::Result;
use robots_conformance::process::Launch;
use std::path::PathBuf;

#[derive(Args)]
pub struct Scripts {
    /// A Python function of (robots: bytes, agent, url) that says whether the URL is allowed, or a class; MODULE may be a .py file
    #[arg(long, value_name = "MODULE:FUNCTION")]
    python: Vec<String>,
    /// Import from this folder first, such as a checkout of the last release; repeatable
    #[arg(long, value_name = "DIR", requires = "python")]
    python_path: Vec<PathBuf>,
    /// The Python to use [default: that of the environment in which this command is installed, or else the active one]
    #[arg(long, value_name = "PROGRAM", requires = "python")]
    interpreter: Option<PathBuf>,
    /// A JavaScript module that exports such a function or class
    #[arg(long, value_name = "FILE")]
    node: Vec<PathBuf>,
}

impl Scripts {
    pub fn count(&self) -> usize {
        self.python.len() + self.node.len()
    }

    pub fn launches(&self) -> Result<Vec<Launch>> {
        let python = |target: &String| launch_python(target, self.interpreter.as_deref(), &self.python_path);
        self.python.iter().map(python).chain(self.node.iter().map(|file| Ok(launch_node(file)))).collect()
    }
}
