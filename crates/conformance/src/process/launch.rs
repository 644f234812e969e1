//! What to start. Running it is left to `child`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

const OWN_WORKER: &str = "ROBOTS_CONFORMANCE_WORKER";

/// How to start a process. No shell is involved.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The program.
    pub program: OsString,
    /// Its arguments.
    pub args: Vec<OsString>,
    /// Variables to add to its environment.
    pub env: Vec<(String, String)>,
    /// Its working folder, if not ours.
    pub folder: Option<PathBuf>,
    /// What messages call it.
    pub label: String,
}

impl Launch {
    /// Starts `program` with `args`.
    pub fn new(
        label: &str,
        program: impl Into<OsString>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Launch {
        let args = args.into_iter().map(Into::into).collect();
        Launch { program: program.into(), args, label: label.to_owned(), ..Launch::default() }
    }

    /// The command, with fixed hash seeds and no proxy settings in its environment.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        // Else each process orders its sets anew, and a parser that depends on that differs from itself.
        for name in ["PYTHONHASHSEED", "PERL_HASH_SEED"].into_iter().filter(|name| std::env::var_os(name).is_none()) {
            command.env(name, "0");
        }
        command.env_remove(OWN_WORKER).envs(self.env.iter().cloned());
        // A fetcher must reach our server on loopback, not a proxy.
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.to_string_lossy().to_lowercase().ends_with("_proxy"))
        {
            command.env_remove(name);
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// Whether it comes from [`Launch::own`].
    pub fn is_own(&self) -> bool {
        self.env.iter().any(|(name, _)| name == OWN_WORKER)
    }

    /// Starts this very program again; [`is_own_worker`] is true there.
    pub fn own(label: &str, args: &[&str]) -> crate::Result<Launch> {
        let program = std::env::current_exe()
            .map_err(|error| crate::Error::Setup(format!("cannot find this program: {error}")))?;
        Ok(Launch { env: vec![(OWN_WORKER.into(), "1".into())], ..Launch::new(label, program, args) })
    }
}

/// Whether this process was started by [`Launch::own`].
pub fn is_own_worker() -> bool {
    std::env::var_os(OWN_WORKER).is_some()
}
