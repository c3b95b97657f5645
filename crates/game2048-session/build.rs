//! Lists the catalogues in `locales/`, so that a new language is one folder and no code.

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

/// The entries of `folder` in order, less hidden ones such as an editor's.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut list = String::new();
    for language in entries(Path::new("locales"))? {
        let mut source = String::new();
        for file in entries(&language)? {
            source += &fs::read_to_string(file)?;
            source.push('\n');
        }
        let tag = language.file_name().unwrap_or_default().to_string_lossy();
        list += &format!("({tag:?}, {source:?}),");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("catalogues.rs"), format!("&[{list}]"))?)
}
