//! The loop that joins the tutor to a keyboard, a screen and the progress database.
