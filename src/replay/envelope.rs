//! The wrapping that every version of a replay shares: a mark, a length and a checksum.
//!
//! The checksum leaves the length out, so that a changed length is not taken for a cut text.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use percent_encoding::percent_decode_str;

use crate::error::Error;

/// The longest text that is read or written. The slowest possible `cruise` game on 64×64 takes
/// 2,800,000 bytes.
pub const MAX_TEXT_BYTES: usize = 4_000_000;

const TOO_LARGE: Error = Error::ReplayTooLarge { megabytes: MAX_TEXT_BYTES / 1_000_000 };

/// No word of a language starts like this.
const MARK: &str = "SNK_";
/// The length is three bytes.
const LENGTH_CHARS: usize = 4;
const BEFORE_WORD_IN_LINK: &str = "#replay=";
/// A chat program may percent-encode a link, and each mail filter that wraps it does so again.
const ESCAPINGS: usize = 3;

/// Wraps `payload` into a word.
pub fn seal(mut payload: Vec<u8>) -> Result<String, Error> {
    payload.extend(checksum(&payload));
    let sealed = Base64::encode_string(&payload);
    let length = Base64::encode_string(&sealed.len().to_le_bytes()[..3]);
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
    let word = from_first(packed.as_bytes(), BEFORE_WORD_IN_LINK)
        .map_or(packed.as_bytes(), |rest| &rest[BEFORE_WORD_IN_LINK.len()..]);
    let Some(marked) = from_first(word, MARK) else {
        let cut_in_mark = !packed.is_empty() && MARK.as_bytes().starts_with(word);
        return Err(if cut_in_mark { Error::ReplayTruncated } else { Error::NotAReplay });
    };
    let (length, rest) =
        marked[MARK.len()..].split_at_checked(LENGTH_CHARS).ok_or(Error::ReplayTruncated)?;
    let length = decode(length).ok_or(Error::ReplayAltered)?;
    let length = length.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let Some((sealed, after)) = rest.split_at_checked(length) else {
        let whole = checked_payload(rest).is_some();
        return Err(if whole { Error::ReplayAltered } else { Error::ReplayTruncated });
    };
    let payload = checked_payload(sealed).ok_or(Error::ReplayAltered)?;
    // A link's text and its address both hold the word, but two games would be ambiguous.
    let (word, mut others) = marked.split_at(marked.len() - after.len());
    while let Some(other) = from_first(others, MARK) {
        others = other.strip_prefix(word).ok_or(Error::ReplayAltered)?;
    }
    word_ends(text, after.len()).then_some(payload).ok_or(Error::ReplayAltered)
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
    let bytes = decode(sealed)?;
    let (payload, &claimed) = bytes.split_last_chunk()?;
    (checksum(payload) == claimed).then(|| payload.to_vec())
}

fn decode(base64: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = vec![0; base64.len() * 3 / 4];
    Base64::decode(base64, &mut bytes).is_ok().then_some(bytes)
}

fn checksum(payload: &[u8]) -> [u8; 4] {
    // Making the table takes microseconds, and storing it would add 1 KB to the page.
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(payload).to_le_bytes()
}

/// `text` from the first `part` on. The search of `str` would add 2 KB to the page.
fn from_first<'a>(text: &'a [u8], part: &str) -> Option<&'a [u8]> {
    let start = text.windows(part.len()).position(|window| window == part.as_bytes())?;
    Some(&text[start..])
}
