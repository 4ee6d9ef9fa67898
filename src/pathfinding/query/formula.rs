//! A heuristic of one's own, written as a formula.

use std::{fmt, str::FromStr};

/// A formula of `dx` and `dy`, the distances to the goal, and of `x` and `y`, the cell itself.
///
/// It may have numbers, brackets, `+`, `-`, `*`, `/`, `%`, `^`, and the functions `min`, `max`, `abs`
/// and `sqrt`. Its value is the estimate as it stands, so with steps of 10 and 14 the Manhattan
/// distance is `10 * (dx + dy)`.
///
/// ```
/// use pathlight::pathfinding::{Formula, Heuristic, Settings};
///
/// let formula: Formula = "max(dx, dy) + 0.4 * min(dx, dy)".parse()?;
/// let settings = Settings::default().with_heuristic(Heuristic::Formula(formula));
/// assert_eq!("dx + + dy".parse::<Formula>().unwrap_err().column(), 6);
/// # Ok::<(), pathlight::pathfinding::FormulaError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Formula {
    /// The text, padded with spaces. Keeping it in place lets settings be copied.
    text: [u8; Self::MAX_LENGTH],
}

/// The text is not a [`Formula`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {column} of the formula, expected {expected}")]
pub struct FormulaError {
    column: usize,
    expected: &'static str,
}

impl FormulaError {
    /// Where the fault is, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

impl Formula {
    /// This also limits how deeply brackets can nest.
    const MAX_LENGTH: usize = 80;

    fn text(&self) -> &str {
        str::from_utf8(&self.text).unwrap_or_default().trim_end()
    }

    pub(crate) fn expression(&self) -> Expression {
        Parser::whole(self.text()).expect("it parsed when it was made")
    }
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().replace(char::is_whitespace, " ");
        if text.chars().count() > Self::MAX_LENGTH {
            let expected = "its end, since the limit is 80 characters";
            return Err(FormulaError { column: Self::MAX_LENGTH + 1, expected });
        }
        // Whatever parses is ASCII, and so fits.
        Parser::whole(&text)?;
        Ok(Self {
            text: std::array::from_fn(|at| text.as_bytes().get(at).copied().unwrap_or(b' ')),
        })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

const VARIABLES: [&str; 4] = ["dx", "dy", "x", "y"];

type Operator = fn(f64, f64) -> f64;

pub(crate) enum Expression {
    Number(f64),
    /// Its place in [`VARIABLES`].
    Variable(usize),
    Unary(fn(f64) -> f64, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
}

impl Expression {
    /// Its value for dx, dy, x and y, unless some part of it has none.
    pub fn value(&self, variables: [f64; 4]) -> Option<f64> {
        let value = match self {
            Self::Number(number) => *number,
            Self::Variable(place) => variables[*place],
            Self::Unary(function, of) => function(of.value(variables)?),
            Self::Binary(operator, of) => {
                operator(of[0].value(variables)?, of[1].value(variables)?)
            }
        };
        value.is_finite().then_some(value)
    }
}

/// Platforms may differ in the last digit of `powf`, so the usual powers do without it.
fn power(base: f64, exponent: f64) -> f64 {
    match exponent {
        0.5 => base.sqrt(),
        2.0 => base * base,
        _ => base.powf(exponent),
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

type Parsed = Result<Expression, FormulaError>;

impl Parser<'_> {
    fn whole(text: &str) -> Parsed {
        let mut parser = Parser { text, rest: text };
        let expression = parser.sum()?;
        if parser.rest.is_empty() {
            Ok(expression)
        } else {
            parser.fail("an operator, such as + or *")
        }
    }

    fn fail<T>(&self, expected: &'static str) -> Result<T, FormulaError> {
        Err(FormulaError { column: self.text.len() - self.rest.len() + 1, expected })
    }

    /// Passes over `token` and any spaces after it, if it comes next.
    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[("+", |a, b| a + b), ("-", |a, b| a - b)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(
            &[("*", |a, b| a * b), ("/", |a, b| a / b), ("%", f64::rem_euclid)],
            Self::signed,
        )
    }

    /// Operands with any of these operators between them, worked out from the left.
    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(token, _)| self.take(token)) {
            left = Expression::Binary(operator, Box::new([left, operand(self)?]));
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed {
        if self.take("-") {
            return Ok(Expression::Unary(|value| -value, Box::new(self.signed()?)));
        }
        let base = self.operand()?;
        if self.take("^") || self.take("**") {
            return Ok(Expression::Binary(power, Box::new([base, self.signed()?])));
        }
        Ok(base)
    }

    fn operand(&mut self) -> Parsed {
        if self.rest.starts_with('(') {
            return self.bracketed(&[]);
        }
        let is_number = self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let belongs = |c: char| {
            c.is_ascii_digit() || if is_number { c == '.' } else { c.is_ascii_alphabetic() }
        };
        let word = &self.rest[..self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len())];
        let name = word.to_ascii_lowercase();
        let simple = match VARIABLES.iter().position(|&variable| variable == name) {
            Some(place) => Some(Expression::Variable(place)),
            None => word.parse().ok().filter(|_| is_number).map(Expression::Number),
        };
        if simple.is_none() && !["min", "max", "abs", "sqrt"].contains(&name.as_str()) {
            return self.fail("a number, a bracket, dx, dy, x, y, min, max, abs or sqrt");
        }
        self.take(word);
        match (simple, name.as_str()) {
            (Some(simple), _) => Ok(simple),
            (_, "min") => self.bracketed(&[(",", f64::min)]),
            (_, "max") => self.bracketed(&[(",", f64::max)]),
            (_, "abs") => Ok(Expression::Unary(f64::abs, Box::new(self.bracketed(&[])?))),
            _ => Ok(Expression::Unary(f64::sqrt, Box::new(self.bracketed(&[])?))),
        }
    }

    /// One sum in brackets, or several if there is a `separator` to join them.
    fn bracketed(&mut self, separator: &[(&str, Operator)]) -> Parsed {
        if !self.take("(") {
            return self.fail("an opening bracket");
        }
        let inside = self.chain(separator, Self::sum)?;
        if self.take(")") { Ok(inside) } else { self.fail("an operator or a closing bracket") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_worked_out_as_on_paper() {
        for (text, value) in [
            ("dx + 2 * dy", Some(11.0)),
            ("10-dx-dy", Some(3.0)),
            ("SQRT(dx^2 + dy ** 2)", Some(5.0)),
            ("-dx^2 + 2^-1", Some(-8.5)),
            ("max(dx, dy, .5) + min(x,y) / 4", Some(5.25)),
            ("abs(x - y) * ((x - y) % 5)", Some(6.0)),
            ("min(dx, sqrt(-1))", None),
            ("1 / (1 / (x - 5))", None),
        ] {
            let formula: Formula = text.parse().unwrap();
            assert_eq!(formula.expression().value([3.0, 4.0, 5.0, 7.0]), value, "{text}");
            assert_eq!(formula.to_string(), text);
        }
    }

    #[test]
    fn an_error_says_where() {
        let deep = "(".repeat(100_000);
        for (text, column) in [
            ("", 1),
            ("dx +", 5),
            ("2dx", 2),
            ("dx + dz", 6),
            ("max dx", 5),
            ("abs(dx, dy)", 7),
            ("(dx + dy", 9),
            ("1.2.3", 1),
            ("dx × 2", 4),
            ("inf", 1),
            (&deep, 81),
        ] {
            assert_eq!(text.parse::<Formula>().unwrap_err().column(), column, "{text}");
        }
    }
}
