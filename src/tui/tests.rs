//! The whole app, driven by keys.
