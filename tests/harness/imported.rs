//! A file that has been imported, with the steps that it became.

use serde_json::{Value, json};

use super::{Output, Sandbox};

/// A file imported to `out.toml`, which must pass `check` with no problem.
pub struct Imported {
    pub sandbox: Sandbox,
    pub run: Output,
    /// What `check --json` gives, under the keys as they are written.
    pub steps: Vec<Value>,
}

pub fn import_with(name: &str, contents: impl AsRef<[u8]>, options: &[&str]) -> Imported {
    let sandbox = Sandbox::new();
    let run = sandbox
        .file(name, contents)
        .run(&[&["import", name, "-o", "out.toml"], options].concat(), "")
        .succeeds();
    let report = sandbox.run(&["check", "--json", "out.toml"], "").succeeds().json();
    // The made-up lines of these tests need not be good chess.
    let is_about_the_moves =
        |problem: &Value| problem["message"].to_string().contains("The tutor would play");
    assert!(report["problems"].as_array().unwrap().iter().all(is_about_the_moves), "{report}");
    let written: Value = toml::from_str(&sandbox.read("out.toml")).unwrap();
    let mut steps = report["steps"].as_array().unwrap().clone();
    for (step, written) in steps.iter_mut().zip(written["step"].as_array().unwrap()) {
        step.as_object_mut().unwrap().extend(written.as_object().unwrap().clone());
    }
    Imported { sandbox, run, steps }
}

pub fn pgn(text: &str) -> Imported {
    import_with("a.pgn", text, &[])
}

impl Imported {
    /// Asserts that there are these steps, each with at least these keys.
    #[track_caller]
    pub fn has(self, expected: Value) -> Self {
        let expected = expected.as_array().unwrap();
        let pick = |(step, wanted): (&Value, &Value)| {
            wanted.as_object().unwrap().keys().map(|key| (key.clone(), step[key].clone())).collect::<Value>()
        };
        assert_eq!(self.steps.len(), expected.len(), "{}", self.sandbox.read("out.toml"));
        assert_eq!(&self.steps.iter().zip(expected).map(pick).collect::<Vec<_>>(), expected);
        self
    }

    pub fn grade(&self, step: usize, answer: &str) -> Value {
        let request = json!({"step": self.steps[step]["id"], "answers": [answer]});
        self.sandbox.run(&["grade", "out.toml"], request.to_string()).json()
    }

    pub fn count(&self, kind: &str) -> usize {
        self.steps.iter().filter(|step| step["kind"] == kind).count()
    }
}
