//! Games in the part of a link after `#`. `docs/formats.md` describes them.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use game2048_core::Size;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use crate::record::{Record, RecordError, invalid};

fn field<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let (_, fragment) = link.trim().split_once('#')?;
    fragment.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

impl Record {
    /// The end of a link, from its `#`, that opens this whole game as a replay.
    pub fn replay_link(&self) -> String {
        format!(
            "#game={}",
            URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.to_json().as_bytes(), 9))
        )
    }

    /// The end of a link, from its `#`, that starts this game afresh. `None` if that takes more
    /// than a size and a seed.
    pub fn challenge_link(&self) -> Option<String> {
        self.is_plain()
            .then(|| format!("#seed={}&size={}", self.opening.seed(), self.rules().size()))
    }
}

/// The record in a replay link; `None` if it is not one.
pub(crate) fn replay_json(link: &str) -> Option<Result<Vec<u8>, RecordError>> {
    let packed = URL_SAFE_NO_PAD.decode(field(link, "game")?).ok();
    let json = packed
        .and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, Record::MAX_BYTES).ok());
    Some(
        json.ok_or_else(|| invalid("the game in it is damaged or cut short (copy the whole link)")),
    )
}

/// The size and the seed in a challenge link; `None` if it is not one.
pub(crate) fn challenge(link: &str) -> Option<Result<(Size, u64), String>> {
    let seed = crate::wording::parse_seed(field(link, "seed")?).map_err(|error| error.to_string());
    let size = field(link, "size")
        .map_or(Ok(Size::CLASSIC), str::parse)
        .map_err(|error| error.to_string());
    Some(size.and_then(|size| Ok((size, seed?))))
}
