//! The system's file dialogs, and what is done with the file that is picked.

use std::time::{Duration, Instant};
use std::{cell::Cell, io, path::Path, thread};

use game2048_files::Output;
use game2048_record::Record;
use game2048_session::{Input, Message, SavedKind, may_replace};
use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::Sender;

/// rfd gives `None` both for a dialog that was cancelled and for one that could not open. Nobody
/// sees a dialog and cancels it within this time.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// Waits for a dialog off the frame's thread.
fn after(
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    sender: Sender,
    then: impl FnOnce(&Path) -> Input + Send + 'static,
) {
    let asked = Instant::now();
    thread::spawn(move || match (pollster::block_on(dialog), asked.elapsed() < QUICKEST_CANCEL) {
        (Some(file), _) => sender.input(then(file.path())),
        (None, true) => sender.input(Input::NoFileDialog),
        (None, false) => {}
    });
}

pub(super) fn open(sender: Sender) {
    after(AsyncFileDialog::new().pick_file(), sender, Input::file);
}

pub(super) fn save(sender: Sender, name: String, text: String, kind: SavedKind) {
    after(AsyncFileDialog::new().set_file_name(name).save_file(), sender, move |path| {
        Input::Saved(path.display().to_string(), write(path, &text, kind))
    });
}

fn write(path: &Path, text: &str, kind: SavedKind) -> Result<(), Message> {
    // The check can only fail with an `io::Error`, which would lose the player's language.
    let refusal = Cell::new(None);
    let output = Output::new(path, |old| {
        may_replace(kind, text, &game2048_files::read(old, Record::MAX_BYTES)?).map_err(|reason| {
            refusal.set(Some(reason));
            io::ErrorKind::AlreadyExists.into()
        })
    });
    let saved = output.save(text.as_bytes());
    saved.map_err(|error| refusal.take().unwrap_or_else(|| Message::of(error.cause.to_string())))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn saving_replaces_a_record_only_with_a_record() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        let [old, new] = [1, 2].map(|seed| Record::new(Default::default(), seed).to_json());
        assert_eq!(write(&path, &old, SavedKind::Record), Ok(()));
        assert_eq!(write(&path, &new, SavedKind::Record), Ok(()));
        let refusal = may_replace(SavedKind::Backup, "{}", new.as_bytes());
        assert!(refusal.is_err());
        assert_eq!(write(&path, "{}", SavedKind::Backup), refusal);
        assert_eq!(fs::read_to_string(&path).unwrap(), new);
    }
}
