### The command line: help and errors of usage.

cli-about-learn = Open a lesson of the course, or a teacher's file or folder
cli-about-lessons = List the course, with your progress
cli-about-drill = Practise with questions that never run out
cli-about-review = Go over what is due today, weak points first
cli-about-play = Play a whole game with a coach
cli-about-analyse = Find the mistakes in a game of yours, and try them again
cli-about-board = Move pieces on a free board, and ask about them
cli-about-progress = Show, export or import your progress
cli-about-new = Write a commented lesson to start from
cli-about-check = Prove that lessons can be solved
cli-about-import = Make a lesson from PGN, EPD or Lichess files
cli-about-worksheet = Make a page to print, with an answer key
cli-about-report = Report on a class, from the progress handed in
cli-about-solve = Find every first move of a mate in N
cli-about-grade = Grade answers for another program, in JSON Lines
cli-about-perft = Count the paths of legal moves from a position
cli-about-completions = Print Tab completions for a shell

cli-cannot-write = The output could not be written: { $cause }.

## Help.

help-about = Learn chess from nothing. With no command, it takes up where you left off.
help-usage = Usage
help-commands = Commands
help-command-value = COMMAND
help-arguments = Arguments
help-options = Options
help-everywhere = General options
help-examples = Examples
help-default = default: { $value }
help-help = Show this help
help-version = Show the version
help-lang = The language; remembered
help-lang-value = LANG
help-learner = Whose progress to use, on a shared computer
help-learner-value = NAME
help-board = How the board is shown, with words for a screen reader; remembered
help-board-value = STYLE
help-palette = The board's colours; remembered
help-palette-value = COLOURS
help-color = When to use colour
help-color-value = WHEN
help-shell = The command interpreter that you use
help-shell-value = SHELL
help-first-steps =
    | Start, or go on
    --lang pt | Learn in Portuguese
    --board words | Learn with a screen reader
    learn rook | Open the lesson on the rook
    new homework.toml | Write a lesson of your own
    check --help | Read about one command
# Each is shown in the help of the command that it begins with.
help-example-lines =
    learn 1.3
    today --learner ana
    learn rook
    learn homework.toml
    serve
    serve --port 0 --no-open
    lessons --all
    lessons --learner ana
    drill --count 10
    drill attacks --seconds 60
    review --learner ana
    play --level 2 --side black
    analyse game.pgn --side black
    board "white: Ke1 Re4; black: Ke8"
    progress --json
    new homework.toml
    check homework.toml
    check --show homework.toml
    check --watch homework.toml
    import study.pgn -o homework.toml
    worksheet homework.toml -o homework.html
    report ana.json bruno.json --html class.html
    solve --mate 2 "7k/8/5K2/8/8/8/8/R7 w"
    grade < requests.jsonl
    perft "4k3/8/8/8/8/8/8/4K2R w K" 4
    completions bash > ~/.local/share/bash-completion/completions/chess-tutor
    completions fish > ~/.config/fish/completions/chess-tutor.fish

## Errors of usage.

usage-brief = { $fault }
    Add `--help` to see what can be typed.
usage-full = { $fault }
    Usage: { $usage }
    `{ $command } --help` tells more.
usage-meant = Did you mean `{ $meant }`?
usage-no-command = There is no command `{ $name }`.
usage-no-option = There is no option `{ $name }` here.
usage-stray = `{ $value }` was not expected. A position or a file name with spaces in it needs quotes around it.
usage-no-value = { $arg } needs a value.
usage-bad-value = `{ $value }` will not do for { $arg }.
usage-choose = Choose { $values }.
usage-whole-number = Give a whole number, such as 3.
usage-number = Give a number, such as 2.5.
usage-between = Give a number from { $least } to { $most }.
usage-at-least = Give a number from { $least } up.
usage-repeated = { $arg } can be given only once.
usage-conflict = { $arg } cannot be used with { $other }. Leave one of them out.
usage-missing = This command needs { $args }.
usage-not-text = An argument is not valid text. Type it again.
usage-incomplete = Something is missing from this command.
usage-word-new = create, init
usage-word-check = verify, prove
usage-word-import = convert
usage-word-worksheet = print
usage-word-report = class
usage-word-solve = mate

## The operating system's errors, each a clause.

system-bad-name = the name is too long, or is not allowed
system-full = there is no room left
system-forbidden = permission is lacking
system-folder = it is a folder
system-file-in-the-way = a file stands where a folder should be
system-missing = it does not exist
system-damaged = the data is damaged or cut short
system-busy = the computer is too busy
system-other = the operation failed
system-code = (code { $code })
