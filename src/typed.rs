//! Reads values as people type them.

use crate::error::Error;

/// Trims and lowercases `text`, and turns the full-width forms of a Chinese keyboard into ASCII.
pub fn tidy(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    text.trim().chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// A setting with a fixed list of named values.
pub trait Named: Copy + 'static {
    /// What messages call the setting.
    const SETTING: &'static str;
    /// Every value.
    const ALL: &'static [Self];

    /// The value's name in URLs, in options and on the command line.
    fn name(self) -> &'static str;

    /// The value that `text` names.
    ///
    /// # Errors
    /// Lists the names when `text` is none of them.
    fn from_name(text: &str) -> Result<Self, Error> {
        let name = tidy(text);
        Self::ALL.iter().copied().find(|value| value.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|value| value.name()).collect();
            Error::bad_value(Self::SETTING, text, names.join(", "))
        })
    }
}

/// Reads a seed.
///
/// # Errors
/// When `text` is not a whole number that fits 32 bits.
pub fn seed(text: &str) -> Result<u32, Error> {
    tidy(text).parse().map_err(|_| Error::bad_value("seed", text, format!("0 – {}", u32::MAX)))
}
