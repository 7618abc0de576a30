//! The wrapping that every version of a replay shares: a mark, a length and a checksum.
//!
//! The checksum leaves the length out, so that a changed length is not taken for a cut text.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use percent_encoding::percent_decode_str;

use crate::error::Error;

/// The longest text that is read or written. The slowest possible `cruise` game on 64×64 takes
/// 2,800,000 bytes.
pub const MAX_TEXT_BYTES: usize = 4_000_000;

const TOO_LARGE: Error = Error::ReplayTooLarge { megabytes: MAX_TEXT_BYTES / 1_000_000 };

/// Its table is 1 KB. A faster one would add 15 KB to the page.
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// No word of a language starts like this.
const MARK: &str = "SNK_";
/// The length is three bytes.
const LENGTH_CHARS: usize = 4;
const BEFORE_WORD_IN_LINK: &str = "#replay=";
/// A chat program may percent-encode a link, and each mail filter that wraps it does so again.
const ESCAPINGS: usize = 3;

/// Wraps `payload` into a word.
pub fn seal(mut payload: Vec<u8>) -> Result<String, Error> {
    payload.extend(CRC.checksum(&payload).to_le_bytes());
    let sealed = BASE64.encode(payload);
    let length = BASE64.encode(&sealed.len().to_le_bytes()[..3]);
    let word = [MARK, &length, &sealed].concat();
    if word.len() > MAX_TEXT_BYTES { Err(TOO_LARGE) } else { Ok(word) }
}

/// The payload of the word or link in `text`.
pub fn open(text: &str) -> Result<Vec<u8>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TOO_LARGE);
    }
    let unescape = |text: String| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let text = &(0..ESCAPINGS).fold(text.to_owned(), |text, _| unescape(text));
    let packed: String = text.chars().filter(|&c| !is_blank(c)).collect();
    let word = packed.split_once(BEFORE_WORD_IN_LINK).map_or(&*packed, |(_, word)| word);
    let Some(marked) = word.find(MARK).map(|start| &word[start..]) else {
        let cut_in_mark = !packed.is_empty() && MARK.starts_with(word);
        return Err(if cut_in_mark { Error::ReplayTruncated } else { Error::NotAReplay });
    };
    let (length, rest) = marked.as_bytes()[MARK.len()..]
        .split_at_checked(LENGTH_CHARS)
        .ok_or(Error::ReplayTruncated)?;
    let length = BASE64.decode(length).map_err(|_| Error::ReplayAltered)?;
    let length = length.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let Some((sealed, after)) = rest.split_at_checked(length) else {
        let whole = checked_payload(rest).is_some();
        return Err(if whole { Error::ReplayAltered } else { Error::ReplayTruncated });
    };
    let payload = checked_payload(sealed).ok_or(Error::ReplayAltered)?;
    // A link's text and its address both hold the word, but two games would be ambiguous.
    let (word, others) = marked.split_at(marked.len() - after.len());
    let alone = word_ends(text, after.len()) && !others.split(word).any(|it| it.contains(MARK));
    alone.then_some(payload).ok_or(Error::ReplayAltered)
}

/// White space, byte order marks, and the unseen marks with which programs break a long word.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{ad}')
}

/// Whether a word ends before the last `bytes_after` bytes of `text`, blanks not counted.
/// A link may stand in a sentence or in quotes, but a word that runs on has been altered.
fn word_ends(text: &str, mut bytes_after: usize) -> bool {
    let after = text.chars().rev().take_while(|&c| {
        let beyond_word = bytes_after > 0 || is_blank(c);
        bytes_after = bytes_after.saturating_sub(if is_blank(c) { 0 } else { c.len_utf8() });
        beyond_word
    });
    after.last().is_none_or(|c| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
}

fn checked_payload(sealed: &[u8]) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(sealed).ok()?;
    let (payload, checksum) = bytes.split_last_chunk()?;
    (CRC.checksum(payload) == u32::from_le_bytes(*checksum)).then(|| payload.to_vec())
}
