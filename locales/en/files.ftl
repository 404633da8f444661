### Files that cannot be read or written.

file-missing = There is no file or folder { $path }. Check its name, and the folder that you are in.
file-missing-near = There is no file or folder { $path }. Did you mean { $meant }?
file-is-folder = { $path } is a folder. Name a file inside it.
file-no-lessons = The folder { $path } has no lessons. A lesson's file name ends in .toml.
file-not-readable = You do not have permission to read { $path }. Change its permissions, or ask its owner for a copy.
file-read-failed = { $path } could not be read. The system says: { $why }
file-too-large = { $path } is larger than the limit of { $limit } MiB. Split it into smaller files.
file-undecodable = { $path } cannot be read. { $why }
file-is-binary = It is not a text file, or it is damaged. Check that it is the right file, and save it as plain text (UTF-8).
file-is-document = It is a formatted document or an archive, not plain text. Open it and use Save As to make a plain text file.
file-exists = { $path } already exists, and was left as it is. Choose another name.
file-no-folder = { $path } cannot be written, because its folder does not exist. Make the folder first.
file-not-writable = You do not have permission to write { $path }. Choose another folder.
file-disk-full = { $path } cannot be written, because the disk is full. Free some space and try again.
file-write-failed = { $path } could not be written. The system says: { $why }
file-more-problems = This file has more problems. Only { $most } errors and { $most } warnings are told at a time: mend those, and check again.
file-name-has-space = A name with spaces goes between quotation marks: "{ $path }"
file-none-here = Files cannot be opened or saved here.
file-in-use = { $path } is open in another program. Close it there, and try again.
