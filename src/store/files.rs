//! Finding and reading files, and the words for what goes wrong with one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::lesson;
use crate::source::{self, Source};
use crate::text::{Text, msg};

/// The largest file that is read whole.
pub const MOST_MIB: u64 = 32;

/// A file's text, however it was saved. The error names the file.
pub fn read_text(path: &Path) -> Result<String, Text> {
    read_text_within(path, MOST_MIB)
}

pub(super) fn read_text_within(path: &Path, most_mib: u64) -> Result<String, Text> {
    let most = most_mib << 20;
    let too_large = || msg!("file-too-large", path = shown(path), limit = most_mib);
    let metadata = fs::metadata(path).map_err(|error| cannot_read(path, &error))?;
    if metadata.is_dir() {
        return Err(msg!("file-is-folder", path = shown(path)));
    }
    if metadata.len() > most {
        return Err(too_large());
    }
    // A pipe has no length to ask for.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(path, &error))?;
    if bytes.len() as u64 > most {
        return Err(too_large());
    }
    source::decode(&bytes).map_err(|why| msg!("file-undecodable", path = shown(path), why = why))
}

pub fn read_source(path: &Path) -> Result<Source, Text> {
    Ok(Source::new(shown(path), read_text(path)?))
}

/// `path`, or the lesson that it names without the ending, which file managers hide.
pub fn with_ending(path: &Path) -> PathBuf {
    let lesson = path.with_added_extension("toml");
    if !path.exists() && lesson.is_file() { lesson } else { path.to_owned() }
}

/// The file itself, or the lessons in a folder and the folders within it, `2` before `10`.
pub fn lesson_paths(path: &Path) -> Result<Vec<PathBuf>, Text> {
    if !path.is_dir() {
        return Ok(vec![with_ending(path)]);
    }
    let mut folders = vec![path.to_owned()];
    let mut paths = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in visible_entries(&folder).map_err(|error| cannot_read(&folder, &error))? {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if is_lesson(&entry.path()) && !super::class::is_class_file(&entry.path()) {
                paths.push(entry.path());
            }
        }
    }
    if paths.is_empty() {
        return Err(msg!("file-no-lessons", path = shown(path)));
    }
    paths.sort_by_cached_key(|path| (lesson::natural_order(&shown(path)), path.clone()));
    Ok(paths)
}

/// What is in a folder, less the files that editors and file managers keep beside the teacher's.
pub(super) fn visible_entries(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '~']));
    Ok(entries)
}

/// Why a file could not be opened or read, and what to do.
pub fn cannot_read(path: &Path, error: &io::Error) -> Text {
    match error.kind() {
        _ if is_in_use(error) => msg!("file-in-use", path = shown(path)),
        ErrorKind::NotFound | ErrorKind::NotADirectory => match neighbour(path) {
            Some(meant) => {
                let path = shown(path);
                let meant = shown(&meant);
                let is_cut = meant.strip_prefix(&path).is_some_and(|rest| rest.starts_with(' '));
                let quoted = msg!("file-name-has-space", path = meant.as_str()).when(is_cut);
                msg!("file-missing-near", path = path, meant = meant).then(quoted)
            }
            None => msg!("file-missing", path = shown(path)),
        },
        ErrorKind::IsADirectory => msg!("file-is-folder", path = shown(path)),
        ErrorKind::PermissionDenied => msg!("file-not-readable", path = shown(path)),
        _ => msg!("file-read-failed", path = shown(path), why = error),
    }
}

/// Why a file could not be made or written, and what to do.
pub fn cannot_write(path: &Path, error: &io::Error) -> Text {
    let path = shown(path);
    match error.kind() {
        _ if is_in_use(error) => msg!("file-in-use", path = path),
        ErrorKind::AlreadyExists => msg!("file-exists", path = path),
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("file-no-folder", path = path),
        ErrorKind::IsADirectory => msg!("file-is-folder", path = path),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("file-not-writable", path = path),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("file-disk-full", path = path),
        _ => msg!("file-write-failed", path = path, why = error),
    }
}

/// Windows keeps others from a file that a spreadsheet has open, with its errors 32 and 33.
fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
        || matches!(error.kind(), ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy)
}

/// The file beside a missing one that was probably meant: it has an ending or a word more, or a letter's difference.
fn neighbour(missing: &Path) -> Option<PathBuf> {
    let typed = missing.file_name()?.to_str()?;
    let entries = fs::read_dir(missing.with_file_name(".")).ok()?.flatten();
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| name != typed);
    names.sort();
    let mut candidates = names.iter().map(String::as_str);
    let longer = candidates
        .clone()
        .find(|name| name.strip_prefix(typed).is_some_and(|end| end.starts_with(['.', ' '])));
    longer.or_else(|| source::nearest(typed, &mut candidates)).map(|name| missing.with_file_name(name))
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn is_lesson(path: &Path) -> bool {
    lesson::stem(&shown(path)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn a_folder_gives_its_lessons_in_the_order_that_people_count() {
        let folder = tempfile::tempdir().unwrap();
        let lessons = ["2 torre.TOML", "10-bispo.toml", "Água.toml.txt", "b.toml", "b2.toml", "week/1.toml"];
        fs::create_dir(folder.path().join("week")).unwrap();
        for name in lessons.iter().rev().chain(&["notes.txt", "._b.toml"]) {
            fs::write(folder.path().join(name), "").unwrap();
        }
        assert_eq!(lesson_paths(folder.path()).unwrap(), lessons.map(|name| folder.path().join(name)));
    }

    #[test]
    fn a_file_that_another_program_holds_is_told_as_that() {
        let held =
            if cfg!(windows) { io::Error::from_raw_os_error(32) } else { ErrorKind::ResourceBusy.into() };
        for told in [cannot_read, cannot_write].map(|tell| tell(Path::new("class.csv"), &held)) {
            assert_eq!(
                told.plain(Lang::En),
                "class.csv is open in another program. Close it there, and try again."
            );
        }
    }

    #[test]
    fn a_file_that_cannot_be_read_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let large = folder.path().join("large.toml");
        let typed = folder.path().join("large");
        File::create(&large).unwrap().set_len((MOST_MIB << 20) + 1).unwrap();
        assert_eq!(read_text(&large), Err(msg!("file-too-large", path = shown(&large), limit = MOST_MIB)));
        assert_eq!(read_text(folder.path()), Err(msg!("file-is-folder", path = shown(folder.path()))));
        assert_eq!(
            read_text(&typed).unwrap_err().plain(Lang::En),
            format!("There is no file or folder {}. Did you mean {}?", shown(&typed), shown(&large))
        );
    }
}
