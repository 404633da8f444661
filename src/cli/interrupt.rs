//! Ctrl-C as a request to stop the work at hand.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

static FLAG: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// The status that shells give a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// The flag that Ctrl-C sets, from the first call on, instead of ending the program. Each prompt clears
/// it. A second Ctrl-C while it is still set does end the program, so that nothing can trap a person.
pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(FLAG.get_or_init(|| {
        let flag = Arc::new(AtomicBool::new(false));
        let seen = Arc::clone(&flag);
        // Without a handler Ctrl-C ends the program, which loses nothing.
        let _ = ctrlc::set_handler(move || {
            if seen.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        });
        flag
    }))
}

/// Whether Ctrl-C has been pressed since the last call.
pub fn take() -> bool {
    FLAG.get().is_some_and(|flag| flag.swap(false, Ordering::Relaxed))
}
