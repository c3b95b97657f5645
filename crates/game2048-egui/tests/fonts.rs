//! The fonts hold only the characters that the catalogues need, so they must be kept in step.

use std::{fs, path::Path};

use skrifa::{FontRef, MetadataProvider};

#[test]
fn every_character_of_every_catalogue_has_a_glyph() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["Inter-Medium.otf", "Inter-ExtraBold.otf", "NotoSansSC-Medium.otf"]
        .map(|name| fs::read(root.join("assets").join(name)).unwrap());
    let [regular, bold, chinese] =
        files.each_ref().map(|file| FontRef::new(file).unwrap().charmap());
    let lacks = |character: char| {
        chinese.map(character).is_none()
            && regular.map(character).and(bold.map(character)).is_none()
    };
    assert!(lacks('龘') && files[2].len() < 300_000);
    let languages = fs::read_dir(root.join("../game2048-session/locales")).unwrap();
    for file in languages.flat_map(|language| fs::read_dir(language.unwrap().path()).unwrap()) {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        let messages = source.lines().filter(|line| !line.starts_with('#'));
        let lacking: String = messages.flat_map(str::chars).filter(|&one| lacks(one)).collect();
        assert_eq!(lacking, "", "run fonts/subset.py");
    }
}
