//! What each kind of read and write leaves on the disk.

use std::io::{self, ErrorKind, Write};
use std::{fs, path::Path, time::Duration};

use game2048_files::*;
use tempfile::tempdir;

fn table(path: &Path) -> Output<'_> {
    Output::of_kind(path, "a table", |start| start.starts_with(b"seed,"))
}

fn file_count(folder: &Path) -> usize {
    fs::read_dir(folder).into_iter().flatten().count()
}

#[test]
fn an_unfinished_write_leaves_the_old_file_and_no_draft() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("weights");
    write(&path, b"old").unwrap();
    AtomicFile::create(&path).unwrap().write_all(b"ne").unwrap();
    assert_eq!((fs::read(&path).unwrap(), file_count(folder.path())), (b"old".into(), 1));

    std::mem::forget(AtomicFile::create(&path).unwrap());
    assert_eq!(file_count(folder.path()), 2);
    remove_drafts(folder.path());
    assert_eq!((fs::read(&path).unwrap(), file_count(folder.path())), (b"old".into(), 1));
}

#[test]
#[cfg(unix)]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [link, real, cycle] = ["link", "real", "cycle"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    write(&link, b"through a dangling link").unwrap();
    for mode in [0o600, 0o664] {
        fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
        write(&link, b"new").unwrap();
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
    }
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), b"new");

    symlink("cycle", &cycle).unwrap();
    assert!(table(&cycle).save(b"").is_err());
    table(Path::new("/dev/null")).save(b"seed,").unwrap();
}

#[test]
fn an_output_replaces_only_its_own_kind_or_an_empty_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out");
    for (old, left) in [("", "seed,2"), ("seed,1", "seed,2"), ("notes", "notes")] {
        fs::write(&path, old).unwrap();
        assert_eq!(table(&path).save(b"seed,2").is_ok(), old != left);
        assert_eq!(fs::read_to_string(&path).unwrap(), left);
    }
}

#[test]
fn a_clash_is_found_under_any_name_before_anything_is_touched() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("sub")).unwrap();
    fs::write(at("old"), "seed,1").unwrap();
    fs::hard_link(at("old"), at("twin")).unwrap();
    let refusal = |first, second, input| {
        let checked = check_outputs(&[table(&at(first)), table(&at(second))], &[&at(input)]);
        checked.err().map(|error| error.cause.kind())
    };
    assert_eq!(refusal("old", "new", "none"), None);
    assert_eq!(refusal("new", "sub/../new", "none"), Some(ErrorKind::AlreadyExists));
    assert_eq!(refusal("old", "twin", "none"), Some(ErrorKind::AlreadyExists));
    assert_eq!(refusal("new", "old", "twin"), Some(ErrorKind::AlreadyExists));
    assert_eq!(refusal("old", "missing/new", "none"), Some(ErrorKind::NotFound));
    assert_eq!(refusal("old", "missing/", "none"), Some(ErrorKind::NotFound));
    assert_eq!(refusal("old", "sub", "none"), Some(ErrorKind::IsADirectory));
    assert!(check_outputs(&[table(Path::new("-")), table(Path::new("-"))], &[]).is_err());
    assert_eq!((fs::read(at("old")).unwrap(), file_count(folder.path())), (b"seed,1".into(), 3));
}

#[test]
fn a_taken_name_gets_a_number() {
    let folder = tempdir().unwrap();
    let names = ["a.b.json", "a.b-2.json", "a.b-3.json"];
    for name in names {
        let saved = save_numbered(&folder.path().join(names[0]), name.as_bytes()).unwrap();
        assert_eq!(saved, folder.path().join(name));
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
}

#[test]
fn a_read_stops_at_its_limit() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("four");
    fs::write(&path, "1234").unwrap();
    assert_eq!(read(&path, 4).unwrap(), b"1234");
    assert_eq!(read(&path, 3).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert_eq!(read_from(io::repeat(0), 3).unwrap_err().kind(), ErrorKind::FileTooLarge);
}

#[test]
fn a_folder_has_one_lock_at_a_time() {
    let folder = tempdir().unwrap();
    let acquire = || FolderLock::acquire(&folder.path().join("new"), Duration::from_millis(4));
    let held = acquire().unwrap();
    assert_eq!(acquire().unwrap_err().kind(), ErrorKind::WouldBlock);
    drop(held);
    acquire().unwrap();
}

#[test]
fn finished_work_is_kept_and_named_if_it_cannot_take_its_place() {
    let folder = tempdir().unwrap();
    let [path, kept] = ["3x3.table", "3x3.new.table"].map(|name| folder.path().join(name));
    let mut file = AtomicFile::create(&path).unwrap();
    file.write_all(b"an hour's work").unwrap();
    fs::create_dir(&path).unwrap();
    assert!(file.commit().unwrap_err().to_string().ends_with(kept.to_str().unwrap()));
    remove_drafts(folder.path());
    assert_eq!((fs::read(kept).unwrap(), file_count(folder.path())), (b"an hour's work".into(), 2));
}

#[test]
fn part_of_a_job_takes_the_name_only_if_that_replaces_nothing() {
    let folder = tempdir().unwrap();
    let names = ["games.csv", "games.part.csv", "games.part-2.csv"];
    for name in names {
        let mut file = AtomicFile::create(&folder.path().join(names[0])).unwrap();
        file.write_all(name.as_bytes()).unwrap();
        let other = (name != names[0]).then(|| folder.path().join(name));
        assert_eq!(file.commit_without_replacing("part").unwrap(), other);
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
}
