//! What a run of captures wins or loses.
