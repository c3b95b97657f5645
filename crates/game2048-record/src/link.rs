//! Games in the part of a link after `#`. `docs/formats.md` describes them.

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::{Engine, alphabet::URL_SAFE};
use game2048_core::Size;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::{problem::Problem, record::Record};

/// Stray bits at the end are harmless: the compressed stream knows where it ends.
const BASE_64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// What a sentence or a chat's markup puts right after a link.
const PUNCTUATION: [char; 13] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '`', '*'];

pub(crate) enum Link {
    /// The bytes of a JSON record.
    Replay(Vec<u8>),
    Challenge {
        size: Size,
        seed: u64,
    },
}

impl Record {
    /// The end of a link, from its `#`, that opens this whole game as a replay.
    pub fn replay_link(&self) -> String {
        format!("#game={}", BASE_64.encode(compress_to_vec_zlib(self.to_json().as_bytes(), 9)))
    }

    /// The end of a link, from its `#`, that starts this game afresh. `None` if that takes more
    /// than a size and a seed.
    pub fn challenge_link(&self) -> Option<String> {
        self.is_plain().then(|| format!("#seed={}&size={}", self.seed(), self.rules().size()))
    }
}

/// Whether a page's fragment, with or without its `#`, is meant as a replay or a challenge.
///
/// It may still be damaged. Any other fragment, such as `#_=_`, is best ignored.
pub fn is_link(fragment: &str) -> bool {
    field(fragment, "game").or_else(|| field(fragment, "seed")).is_some()
}

/// Gives `None` unless the text holds a link.
pub(crate) fn read(text: &str) -> Option<Result<Link, Problem>> {
    let (_, fragment) = text.split_once('#')?;
    if let Some(data) = field(fragment, "game") {
        return Some(inflate(data).map(Link::Replay));
    }
    let seed = field(fragment, "seed")?;
    Some(challenge(first_word(seed), field(fragment, "size").map(first_word)))
}

fn field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    // A link copied from a page's source has `&amp;` for `&`.
    let mut fields = fragment.split(['#', '&']).map(|field| field.trim_start_matches("amp;"));
    fields.find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

fn first_word(value: &str) -> &str {
    value.split_whitespace().next().unwrap_or_default().trim_end_matches(PUNCTUATION)
}

fn challenge(seed: &str, size: Option<&str>) -> Result<Link, Problem> {
    let size = match size {
        Some(size) => size.parse().map_err(|_| Problem::bad_size(size))?,
        None => Size::CLASSIC,
    };
    let seed = seed.parse().map_err(|_| Problem::out_of_range("seed", seed, 0, u64::MAX))?;
    Ok(Link::Challenge { size, seed })
}

fn inflate(data: &str) -> Result<Vec<u8>, Problem> {
    // Mail wraps a long link over lines, and words may follow it.
    let mut digits: Vec<u8> = (data.bytes())
        .filter(|byte| !byte.is_ascii_whitespace())
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte))
        .collect();
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let packed = BASE_64.decode(digits).map_err(|_| Problem::damaged_link())?;
    decompress_to_vec_zlib_with_limit(&packed, Record::MAX_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => Problem::too_large(),
            _ => Problem::damaged_link(),
        }
    })
}
