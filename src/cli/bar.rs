//! Progress bars for long work.
