//! What a session runs in, and what it asks of it.

use std::path::PathBuf;

/// The kind of frontend, which decides what can be offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum HostKind {
    /// A desktop window.
    #[default]
    Window,
    /// A web page.
    Browser,
    /// A terminal.
    Terminal,
}

/// The frontend and the system around it. The default is an English window.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Host {
    /// The kind of frontend.
    pub kind: HostKind,
    /// The player's locales, most wanted first, such as `es-MX`.
    pub locales: Vec<String>,
    /// The page's address, if games can be shared as links to it.
    pub address: Option<String>,
    /// The folder of the solved tables, if there can be any.
    pub tables: Option<PathBuf>,
    /// Whether it is worked by touch.
    pub is_touch: bool,
    /// Whether shortcuts take Cmd in place of Ctrl.
    pub is_mac: bool,
    /// Whether the system asks for as little motion as can be.
    pub reduces_motion: bool,
    /// Whether the storage will soon be full.
    pub is_storage_nearly_full: bool,
    /// Whether to ask for a part of the weights as a game comes near it, before the coach is wanted.
    pub downloads_ahead: bool,
}

#[cfg(not(target_arch = "wasm32"))]
impl Host {
    /// A window or a terminal on this computer, whose games are in `folder`.
    pub fn on_this_computer(kind: HostKind, folder: &std::path::Path) -> Self {
        let variable = |name: &str| std::env::var(name).ok();
        let locales =
            posix_locales(variable).unwrap_or_else(|| sys_locale::get_locales().collect());
        Self {
            kind,
            locales,
            tables: Some(folder.join("tables")),
            is_mac: cfg!(target_os = "macos") && kind != HostKind::Terminal,
            ..Self::default()
        }
    }
}

/// The locales that the environment names, by gettext's rules: the first of `LC_ALL`, `LC_MESSAGES`
/// and `LANG` decides, and the list in `LANGUAGE` goes before it unless that locale is C.
#[cfg(not(target_arch = "wasm32"))]
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Option<Vec<String>> {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable);
    let locale = locales.find(|locale| !locale.is_empty())?;
    let list = variable("LANGUAGE").filter(|_| !["C", "POSIX"].contains(&locale.as_str()));
    let preferred = list.iter().flat_map(|list| list.split(':')).filter(|name| !name.is_empty());
    Some(preferred.map(str::to_owned).chain([locale]).collect())
}

/// What a file that is to be saved holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedKind {
    /// One game.
    Record,
    /// A position, as a game that starts there.
    Board,
    /// The whole store.
    Backup,
}

/// Something that only the frontend can do, from [`Session::next_request`](crate::Session::next_request).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Pass on what is on the clipboard, as [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Let the player pick a file, and pass it on as [`Input::File`](crate::Input::File).
    OpenFile,
    /// Save a file, and answer with [`Input::Saved`](crate::Input::Saved).
    SaveFile {
        /// The name to suggest.
        name: String,
        /// The contents.
        text: String,
        /// What it holds, for [`may_replace`](crate::may_replace).
        kind: SavedKind,
    },
    /// A replay has opened. While it is open, a reload of the page should follow this link, if any.
    KeepLink(Option<String>),
    /// [Supply](crate::Session::supply_weights) this part of the weights, or the whole file.
    Weights(game2048_ai::Part),
    /// End the program.
    Leave,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_in_language_comes_first_unless_the_locale_is_c() {
        let locales = |variables: &[(&str, &str)]| {
            let variable =
                |name: &str| Some(variables.iter().find(|set| set.0 == name)?.1.to_owned());
            posix_locales(variable).map(|locales| locales.join(" "))
        };
        let list = ("LANGUAGE", "es:ru");
        assert_eq!(locales(&[list, ("LANG", "en_US.UTF-8")]).unwrap(), "es ru en_US.UTF-8");
        assert_eq!(locales(&[list, ("LC_ALL", "C"), ("LANG", "en_US")]).unwrap(), "C");
        assert_eq!(locales(&[("LC_ALL", ""), ("LANG", "zh_CN")]).unwrap(), "zh_CN");
        assert_eq!(locales(&[]), None);
    }
}
