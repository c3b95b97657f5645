//! Lists the catalogues in `locales/`, so that a new language is one file and no code.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort();
    let entry = |tag: &String| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl")"#);
        format!("({tag:?}, include_str!({path})),")
    };
    let list = format!("&[{}]", tags.iter().map(entry).collect::<String>());
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("catalogues.rs"), list)?)
}
