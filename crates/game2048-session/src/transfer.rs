//! Games on their way in and out: pasted, picked, linked to, copied, saved and backed up.

use game2048_record::{Opened, Record};

use crate::calendar::utc_date;
use crate::context::{Context, ModeKind};
use crate::effect::{Effect, Effects, GameRequest, StoreTask, WatchFrom};
use crate::host::{Request, SavedKind};
use crate::i18n::{Argument, Message, message};
use crate::input::{Binding, Command, Transfer};
use crate::notices::Subject;
use crate::store::{Backup, Restored, Store, is_backup};
use crate::view::Action;

/// Checks that saving `new_text` over a file that holds `existing` would destroy nothing else.
///
/// # Errors
/// If the file is of another kind, or is a backup with anything that the new one lacks.
pub fn may_replace(kind: SavedKind, new_text: &str, existing: &[u8]) -> Result<(), Message> {
    match kind {
        SavedKind::Backup => {
            Backup::may_replace(new_text, existing).map_err(|error| error.message())
        }
        _ if game2048_record::holds_only_records(existing).unwrap_or(false) => Ok(()),
        _ => Err(message!("save-other-kind")),
    }
}

pub(crate) fn failure(subject: Subject, file: impl Into<Argument>, cause: Message) -> Effect {
    Effect::Report(subject, message!("file-failed", file = file, cause = cause))
}

/// Copying, and pasting where the frontend can ask for the clipboard.
pub(crate) fn clipboard_actions(context: &Context) -> Vec<Action> {
    let mut actions = vec![Action::new(message!("copy"), Transfer::Copy)];
    let can_paste = Binding::Paste.works_in(context.host.kind);
    actions.extend(can_paste.then(|| Action::new(message!("paste"), Transfer::Paste)));
    actions
}

/// Restores a backup, and opens a challenge as a game, a record as a replay, a board in the editor.
pub(crate) fn open(source: Message, bytes: Vec<u8>) -> Effects {
    if is_backup(&bytes) {
        let task = StoreTask::new(move |store| restore(store, source, &bytes));
        return vec![task.with_lock_in_parts().into()];
    }
    let show = match game2048_record::open(&bytes) {
        Err(problem) => return vec![failure(Subject::Opening, source, Message::from(&problem))],
        Ok(Opened::Board(board)) => Effect::Perform(Command::Edit(board).into()),
        Ok(Opened::Challenge { size, seed }) => GameRequest::Challenge(size, seed).into(),
        Ok(game) => {
            let record = Record::from(game);
            // An unfinished game is most likely opened to be played on.
            let is_over = record.replay(|_| ()).is_over();
            Effect::watch(record, None, if is_over { WatchFrom::FirstMove } else { WatchFrom::End })
        }
    };
    vec![Effect::Resolve(Subject::Opening), show]
}

fn restore(store: &mut Store, source: Message, bytes: &[u8]) -> Effects {
    match store.restore(bytes) {
        Ok(Restored { added, extended, known }) => {
            let news = message!("news-restored", added = added + extended, known = known);
            vec![Effect::Resolve(Subject::Opening), Effect::News(news), Effect::Refresh]
        }
        Err(error) => vec![failure(Subject::Opening, source, error.message()), Effect::Refresh],
    }
}

/// `shown` gives the record of what is on show.
pub(crate) fn carry_out(kind: Transfer, shown: impl Fn() -> Record, context: &Context) -> Effects {
    let address = context.host.address.clone().unwrap_or_default();
    let is_board = matches!(context.shown.kind, ModeKind::Editor | ModeKind::Practice);
    let copy = |text, news| vec![Effect::Request(Request::Copy(text)), Effect::News(news)];
    match kind {
        Transfer::Copy if is_board => {
            copy(shown().opening().board().to_string(), message!("news-copied-board"))
        }
        Transfer::Copy => copy(shown().to_json(), message!("news-copied-record")),
        Transfer::ShareChallenge => match shown().challenge_link() {
            Some(link) => copy(address + &link, message!("news-copied-challenge")),
            None => Vec::new(),
        },
        Transfer::ShareReplay => {
            copy(address + &shown().replay_link(), message!("news-copied-replay"))
        }
        Transfer::Paste => vec![Effect::Request(Request::Paste)],
        Transfer::Open => vec![Effect::Request(Request::OpenFile)],
        Transfer::Save if is_board => vec![save(&shown(), SavedKind::Board)],
        Transfer::Save => vec![save(&shown(), SavedKind::Record)],
        Transfer::Export(id) => {
            let export = move |store: &mut Store| match store.record(Some(id)) {
                Ok(record) => vec![save(&record, SavedKind::Record)],
                Err(error) => vec![Effect::from(&error)],
            };
            vec![StoreTask::new(export).into()]
        }
        Transfer::BackUp => {
            let name = format!("2048-backup-{}.json", utc_date(context.now.as_secs()));
            vec![StoreTask::new(|store| back_up(store, name)).into()]
        }
    }
}

fn save(record: &Record, kind: SavedKind) -> Effect {
    let name = record.file_name();
    match record.export() {
        Ok(json) => Effect::Request(Request::SaveFile { name, text: json + "\n", kind }),
        Err(problem) => failure(Subject::Saving, name, Message::from(&problem)),
    }
}

fn back_up(store: &Store, name: String) -> Effects {
    match store.backup() {
        Ok(Backup { text, problems, .. }) => {
            let save = Request::SaveFile { name, text, kind: SavedKind::Backup };
            problems.iter().map(Effect::from).chain([Effect::Request(save)]).collect()
        }
        Err(error) => vec![failure(Subject::Saving, name, error.message())],
    }
}

/// What the frontend's attempt to save a file came to.
pub(crate) fn saved(name: String, outcome: Result<(), Message>) -> Effects {
    if let Err(cause) = outcome {
        return vec![failure(Subject::Saving, name, cause)];
    }
    vec![Effect::Resolve(Subject::Saving), Effect::News(message!("news-saved", file = name))]
}
