//! Attempts, mastery and the review schedule.
