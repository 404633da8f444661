//! The tests of the real binary. They are one program, because each one more costs a build of its own.

mod harness;

mod architecture;
mod check;
mod control_codes;
mod course;
mod docs;
mod drill;
mod endings;
mod free_board;
mod frozen;
mod grade;
mod import;
mod import_files;
mod lesson_docs;
mod lesson_files;
mod lesson_json;
mod lesson_taking;
mod limits;
mod marks;
mod messages;
mod new;
mod perft;
mod pipes;
mod play;
mod progress;
mod puzzles;
mod random_lines;
mod repl;
mod solve;
mod tactics;
mod terminal;
mod usage;
mod worksheet;
