//! Timing work, and reading how much memory a process has used.

use std::time::{Duration, Instant};

use crate::Result;

/// What `work` gives, and how long it takes.
pub fn once<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Duration)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed()))
}

/// What `work` gives, and the median of the times of five runs.
pub fn median<T>(mut work: impl FnMut() -> Result<T>) -> Result<(T, Duration)> {
    let mut runs = (0..5).map(|_| once(&mut work)).collect::<Result<Vec<_>>>()?;
    runs.sort_by_key(|&(_, time)| time);
    Ok(runs.swap_remove(2))
}

/// The time that so many in a hundred of the `times` do not exceed.
pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times.get((times.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
}

/// The most memory that a running process has held, in megabytes. Only Linux tells.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub fn megabytes(peak: Option<f64>) -> String {
    peak.map_or("not known on this system".into(), |peak| format!("{peak:.1} MB"))
}
