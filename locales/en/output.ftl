### Writing a result to a file.

output-value-file = FILE
output-help-force = Replace the file if it exists
output-exists = { $path } already exists, and was left as it is. Choose another name, or add --force to replace it.
output-onto-input = { $path } is a file to be read, so it cannot be replaced. Choose another name.
output-not-document = { $path } would not open, since chess-tutor does not write that kind of file. End the name of a page in .html (a browser prints it to PDF), of a spreadsheet in .csv, of a lesson in .toml, and of a hand-in in .json.
output-written = Wrote { $path }.
