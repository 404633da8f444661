//! Work spread over threads, whose results come back in the order given, each as soon as it can.

use std::collections::BTreeMap;
use std::sync::mpsc;

use rayon::ThreadPool;

/// A thread that waits inside one job may take up another, so each job begun holds memory.
const JOBS_PER_THREAD: usize = 2;

pub fn map<T: Send + 'static, R: Send + 'static>(
    pool: &ThreadPool,
    items: Vec<T>,
    work: impl Fn(T) -> R + Copy + Send + 'static,
) -> impl Iterator<Item = R> {
    let (sender, finished) = mpsc::channel();
    let turns = 0..items.len();
    let mut waiting = items.into_iter().enumerate();
    let mut running = 0;
    let mut early = BTreeMap::new();
    turns.map_while(move |turn| {
        while !early.contains_key(&turn) {
            for (index, item) in waiting.by_ref().take(JOBS_PER_THREAD * pool.current_num_threads() - running)
            {
                let sender = sender.clone();
                pool.spawn(move || drop(sender.send((index, work(item)))));
                running += 1;
            }
            let (index, result) = finished.recv().ok()?;
            running -= 1;
            early.insert(index, result);
        }
        early.remove(&turn)
    })
}
