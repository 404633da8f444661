//! What lets someone in: a short code to type, and a long key.

/// Gives 128 bits that nobody can foresee.
pub type Draw<'a> = &'a mut dyn FnMut() -> u128;

/// No vowels, so that it spells nothing, and nothing that is mistaken for something else.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRTVWX346789";
pub const CODE_LENGTH: usize = 8;
pub const KEY_LENGTH: usize = 32;

pub(super) fn code(draw: Draw) -> String {
    let base = LETTERS.len() as u128;
    let digits = std::iter::successors(Some(draw()), |rest| Some(rest / base));
    shown(
        &digits.take(CODE_LENGTH).map(|rest| char::from(LETTERS[(rest % base) as usize])).collect::<String>(),
    )
}

pub(super) fn key(draw: Draw) -> String {
    format!("{:032x}", draw())
}

pub(super) fn id(draw: Draw) -> String {
    key(draw)[..10].to_owned()
}

/// A code however it was typed.
pub fn plain(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

/// A plain code in two halves, as a card has it.
pub fn shown(code: &str) -> String {
    code.split_at_checked(CODE_LENGTH / 2).map(|(start, end)| format!("{start}-{end}")).unwrap_or_default()
}
