//! The wrapping that every version of a replay shares: a mark, a length and a checksum.
//!
//! The checksum leaves the length out, so that a changed length is not taken for a cut text.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

use super::{MAX_TEXT_BYTES, TOO_LARGE};
use crate::error::Error;

/// Its table is 1 KB. A faster one would add 15 KB to the page.
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// No word of a language starts like this.
const MARK: &str = "SNK_";
/// The length is three bytes.
const LENGTH_CHARS: usize = 4;
const BEFORE_WORD_IN_LINK: &str = "#replay=";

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
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}').collect();
    let word = text.split_once(BEFORE_WORD_IN_LINK).map_or(&*text, |(_, word)| word);
    let Some(rest) = word.strip_prefix(MARK) else {
        let cut_in_mark = !text.is_empty() && MARK.starts_with(word);
        return Err(if cut_in_mark { Error::ReplayTruncated } else { Error::NotAReplay });
    };
    let (length, sealed) =
        rest.as_bytes().split_at_checked(LENGTH_CHARS).ok_or(Error::ReplayTruncated)?;
    let length = BASE64.decode(length).map_err(|_| Error::ReplayAltered)?;
    let length = length.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
    match checked_payload(sealed) {
        Some(payload) if sealed.len() == length => Ok(payload),
        None if sealed.len() < length => Err(Error::ReplayTruncated),
        _ => Err(Error::ReplayAltered),
    }
}

fn checked_payload(sealed: &[u8]) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(sealed).ok()?;
    let (payload, checksum) = bytes.split_last_chunk()?;
    (CRC.checksum(payload) == u32::from_le_bytes(*checksum)).then(|| payload.to_vec())
}
