//! What the computer's settings say about its user: a language, and how numbers are written.

use crate::text::Lang;

/// The first of the user's languages that the tutor speaks, or else English.
pub fn language() -> Lang {
    // `LANGUAGE=ca:es` is a list of preferences. What follows it on Linux is settings that it overrides, such
    // as LANG under LC_ALL, of which only the first counts. Other systems give only preferences.
    let listed =
        std::env::var("LANGUAGE").unwrap_or_default().split(':').filter(|name| !name.is_empty()).count();
    let wanted = if cfg!(any(windows, target_os = "macos")) { usize::MAX } else { listed + 1 };
    sys_locale::get_locales().take(wanted).find_map(|locale| Lang::parse(&locale)).unwrap_or_default()
}

/// The locale in which numbers are written, such as `es_MX.UTF-8`.
pub fn of_numbers() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_NUMERIC", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}
