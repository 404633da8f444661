//! `serve --class`: who gets in, what is set, and what comes back.

mod access;
mod assignments;
mod files;
mod results;

use crate::harness::Sandbox;
use crate::harness::classroom::Classroom;

const KNIGHTS: &str = "title = 'Knights'\n[[step]]\nkind = 'attacks'\nboard = 'white: Na1'\nsquare = 'a1'\n\
    [[step]]\nkind = 'mate'\nin = 1\nboard = 'white: Kg6 Rb1; black: Kh8'\nexpect = 'Rb8'\nafter = 'The back rank.'\n";

/// With the lesson `knights.toml` in its folder, and nobody in it.
fn new_class() -> Classroom {
    let sandbox = Sandbox::new();
    sandbox.file("4b/knights.toml", KNIGHTS);
    Classroom::open(sandbox, &[])
}
