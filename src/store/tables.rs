//! Endgame tables kept between runs. They can always be worked out again, so no failure here is an error.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::search::endgame::{self, Shelf, Work};
use crate::text::{Lang, msg};

/// Far more than any table takes, so that a stray large file is not read into memory.
const MAX_BYTES: u64 = 16 << 20;

/// A table that is ready sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(100);

/// Keeps this run's tables under `home`. `bar` is the language of a progress bar, if one can be shown.
pub fn keep_in(home: &Path, bar: Option<Lang>) {
    endgame::install(TableCache { folder: home.join("tables"), bar });
}

/// Each file is a table's bytes, then their checksum.
struct TableCache {
    folder: PathBuf,
    bar: Option<Lang>,
}

impl Shelf for TableCache {
    /// What was saved under `name`, unless it is missing or damaged.
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.folder.join(name);
        fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
        let mut bytes = fs::read(path).ok()?;
        let sum = bytes.split_off(bytes.len().checked_sub(size_of::<u64>())?);
        (sum == checksum(&bytes)).then_some(bytes)
    }

    /// Writes beside the file and renames, so that another tutor sees the whole table or none.
    fn save(&self, name: &str, bytes: &[u8]) {
        let draft = self.folder.join(format!("{name}.{}.tmp", std::process::id()));
        let saved = fs::create_dir_all(&self.folder)
            .and_then(|()| fs::File::create(&draft))
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.write_all(&checksum(bytes))))
            .and_then(|()| fs::rename(&draft, self.folder.join(name)));
        if saved.is_err() {
            let _ = fs::remove_file(draft);
        }
    }

    fn show_progress(&self, work: Work) {
        let (Some(lang), Ok(style)) = (self.bar, ProgressStyle::with_template("{msg} [{wide_bar}]")) else {
            return work(&|_| {});
        };
        let (start, bar) = (Instant::now(), ProgressBar::new(100).with_style(style.progress_chars("=> ")));
        let bar = bar.with_message(msg!("endgame-working").plain(lang));
        work(&|percent| {
            if start.elapsed() > PATIENCE {
                bar.set_position(percent);
            }
        });
        bar.finish_and_clear();
    }
}

/// A multiply-and-rotate hash of whole words. Each step is one-to-one, so any one changed word shows.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let (words, rest) = bytes.as_chunks();
    let words =
        words.iter().map(|&word| u64::from_le_bytes(word)).chain(rest.iter().map(|&byte| byte.into()));
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    words.fold(!(bytes.len() as u64), mix).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &[u8] = b"a table of a few words";

    #[test]
    fn any_damage_is_noticed_and_saving_again_mends_it() {
        let home = tempfile::tempdir().unwrap();
        let cache = TableCache { folder: home.path().join("tables"), bar: None };
        assert_eq!(cache.load("rooks"), None);
        cache.save("rooks", TABLE);
        let path = cache.folder.join("rooks");
        let good = fs::read(&path).unwrap();
        for at in 0..good.len() {
            let mut flipped = good.clone();
            flipped[at] ^= 0x80;
            for damaged in [flipped, good[..at].to_vec(), vec![0; at]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.load("rooks"), None);
            }
        }
        cache.save("rooks", TABLE);
        assert_eq!(cache.load("rooks").as_deref(), Some(TABLE));
        assert_eq!(fs::read_dir(&cache.folder).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_that_cannot_be_written_only_forgets() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let cache = TableCache { folder: file.path().join("tables"), bar: None };
        cache.save("rooks", TABLE);
        assert_eq!(cache.load("rooks"), None);
    }
}
