//! Settings that are one of a few named values.

/// A setting with a fixed list of named values, such as the diagonal rule or the algorithm.
///
/// Flags, menus and file headers are all built from this one list. It is for using, not for
/// implementing: a later release may give it more methods.
///
/// ```
/// use pathlight::{Choice, grid::Diagonal};
///
/// assert_eq!(Diagonal::from_name("both-free"), Some(Diagonal::BothFree));
/// assert_eq!(Diagonal::Never.name(), "never");
/// ```
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value, the default first. Later releases may add to it.
    const ALL: &'static [Self];

    /// The value's name on the command line and in files.
    fn name(self) -> &'static str;

    /// Another name that is accepted for the value.
    fn alias(self) -> Option<&'static str> {
        None
    }

    /// One line on what the value does. The wording may change.
    fn summary(self) -> &'static str;

    /// The value with exactly this name or alias.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name || value.alias() == Some(name))
    }
}
