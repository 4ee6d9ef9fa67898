//! Noticing a cost such as `1.500`, which a spreadsheet may have written for 1500.

use super::{ReadError, place::Place, value, words::quote};

/// What the spellings of a file's numbers have shown so far.
#[derive(Default)]
pub(super) struct Thousands {
    /// The first cost that may have a separator of thousands.
    doubtful: Option<(String, Option<Place>)>,
    /// Whether some cost lacks three decimals. If none does, those are only the file's format.
    has_other_form: bool,
}

impl Thousands {
    pub fn see(&mut self, text: &str, place: impl FnOnce() -> Option<Place>) {
        let is_cost = || value::number(text).and_then(value::cost).is_some();
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        match text.split_once(['.', ',']).filter(|(_, group)| group.len() == 3 && is_digits(group))
        {
            None => self.has_other_form = self.has_other_form || is_cost(),
            Some((whole, _)) => {
                let may_be_grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
                if self.doubtful.is_none() && may_be_grouped && is_cost() {
                    self.doubtful = Some((text.to_owned(), place()));
                }
            }
        }
    }

    pub fn check(&self) -> Result<(), ReadError> {
        let Some((text, place)) = self.doubtful.as_ref().filter(|_| self.has_other_form) else {
            return Ok(());
        };
        let (small, large) = (value::name_of(text), text.replace(['.', ','], ""));
        let fix = "write the numbers with no separator of thousands, and at most two decimals";
        Err(ReadError::new(format!("{} may be {small} or {large}; {fix}", quote(text))).at(*place))
    }
}
