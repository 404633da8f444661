//! Help, errors of usage and shell completions.

pub mod harness;

use harness::run;

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&["completions", shell], "").succeeds().says("worksheet").says("learner");
    }
}
