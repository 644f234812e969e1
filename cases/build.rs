//! Lists the files of `library/` for embedding.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    // Watching the folder, not its files, is what notices an added one.
    println!("cargo::rerun-if-changed=library");
    let mut entries = Vec::new();
    for entry in fs::read_dir("library")? {
        let name = format!("library/{}", entry?.file_name().to_string_lossy());
        if name.ends_with(".yaml") || name.ends_with(".yml") {
            entries.push(format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?})))"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("library.rs"), format!("&[{}]", entries.join(",")))
}
