//! Starts a user's own Python or JavaScript function, behind the same loops as the bundled scripts.

use crate::scripts::{NODE_PROTOCOL, PYTHON, PYTHON_PROTOCOL, python_in};
use robots_conformance::notation::brief;
use robots_conformance::process::Launch;
use robots_conformance::{Error, Result};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Serves `MODULE:FUNCTION` or `FILE.py:FUNCTION`, with `folders` searched before any other.
pub fn launch_python(target: &str, interpreter: Option<&Path>, folders: &[PathBuf]) -> Result<Launch> {
    let label = format!("`--python {}`", brief(target, 120));
    let is_name = |name: &str| name.split('.').all(|part| !part.is_empty() && !part.contains(['/', '\\']));
    let (module, name) =
        target.rsplit_once(':').filter(|(module, name)| !module.is_empty() && is_name(name)).ok_or_else(|| {
            Error::Setup(format!("{label} names no function; write MODULE:FUNCTION, such as my_parser:allows"))
        })?;
    let program = interpreter.map(Path::to_owned).unwrap_or_else(|| {
        let command = env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
        choose_python(&command, env::var_os("VIRTUAL_ENV").filter(|folder| !folder.is_empty()).map(PathBuf::from))
    });
    let arguments = ["-c", include_str!("../scripts/load.py"), PYTHON_PROTOCOL, module, name].map(OsString::from);
    Ok(Launch::new(&label, program, arguments.into_iter().chain(folders.iter().map(OsString::from))))
}

/// Serves what a CommonJS or ES module exports.
pub fn launch_node(file: &Path) -> Launch {
    let label = format!("`--node {}`", brief(&file.to_string_lossy(), 120));
    // The file leaves the arguments, or it could take itself for the main program.
    let script = format!("{NODE_PROTOCOL}\nexports.serveFile(process.argv.pop());");
    Launch::new(&label, "node", ["-e".into(), script.into(), "--".into(), OsString::from(file)])
}

/// The command's own environment comes before the active one, or `old/bin/robots-conformance serve`
/// would make a baseline of the new code. One that pipx or uv made holds the command alone.
fn choose_python(command: &Path, active: Option<PathBuf>) -> PathBuf {
    let is_for_a_tool = |root: &Path| ["pipx_metadata.json", "uv-receipt.toml"].iter().any(|f| root.join(f).exists());
    let own = command.ancestors().nth(2).filter(|root| !is_for_a_tool(root));
    let own_if_virtual = own.filter(|root| root.join("pyvenv.cfg").exists());
    let roots = [own_if_virtual, active.as_deref(), own].into_iter().flatten();
    roots.map(python_in).find(|python| python.exists()).unwrap_or_else(|| PYTHON.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_python_is_that_of_the_commands_environment_or_else_the_active_one() {
        let folder = tempfile::tempdir().unwrap();
        let environment = |name: &str, marks: &[&str]| {
            let root = folder.path().join(name);
            std::fs::create_dir_all(python_in(&root).parent().unwrap()).unwrap();
            let files = marks.iter().map(|mark| root.join(mark)).chain([python_in(&root)]);
            files.for_each(|file| std::fs::write(file, "").unwrap());
            root
        };
        let (own, active) = (environment("own", &["pyvenv.cfg"]), environment("active", &["pyvenv.cfg"]));
        let (system, pipx) = (environment("system", &[]), environment("pipx", &["pyvenv.cfg", "pipx_metadata.json"]));
        let chosen = |root: &Path, active: Option<&PathBuf>| choose_python(&root.join("bin/command"), active.cloned());
        assert_eq!(chosen(&own, Some(&active)), python_in(&own));
        assert_eq!(chosen(&system, Some(&active)), python_in(&active));
        assert_eq!(chosen(&system, None), python_in(&system));
        assert_eq!(chosen(&pipx, Some(&active)), python_in(&active));
        assert_eq!(chosen(&pipx, None), Path::new(PYTHON));
        assert_eq!(chosen(&folder.path().join("cargo"), None), Path::new(PYTHON));
    }
}
