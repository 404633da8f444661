### Writing a result to a file.

output-value-file = FILE
output-help-force = Replace the file if it exists
output-exists = { $path } already exists, and was left as it is. Choose another name, or add --force to replace it.
output-onto-input = { $path } is a file to be read, so it cannot be replaced. Choose another name.
output-written = Wrote { $path }.
