//! Quoting for the shell into which the user will paste a command.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shell {
    /// sh, bash and zsh, and fish too.
    Posix,
    Cmd,
    Powershell,
}

/// `text` as one word of a command line, in the user's own shell.
pub fn shell_word(text: &str) -> String {
    Shell::of_user().word(text)
}

impl Shell {
    /// On Windows, Git Bash and its kin set `SHELL`, and the Command Prompt sets `PROMPT`.
    fn of_user() -> Self {
        let is_set = |name| std::env::var_os(name).is_some();
        if !cfg!(windows) || is_set("SHELL") {
            Self::Posix
        } else if is_set("PROMPT") {
            Self::Cmd
        } else {
            Self::Powershell
        }
    }

    fn word(self, text: &str) -> String {
        match self {
            _ if self.is_plain(text) => text.to_owned(),
            // fish reads a backslash between single quotes as an escape.
            Self::Posix => {
                let parts =
                    text.split('\\').map(|part| format!("'{}'", part.replace('\'', r"'\''")));
                Vec::from_iter(parts).join(r"\\")
            }
            Self::Powershell if text.contains(['$', '`', '"', '“', '”', '„']) => {
                let times = |c| if "'‘’‚‛".contains(c) { 2 } else { 1 };
                let doubled = text.chars().flat_map(|c| std::iter::repeat_n(c, times(c)));
                format!("'{}'", String::from_iter(doubled))
            }
            // Quotes do not stop it from reading `%name%` as a variable.
            Self::Cmd if text.matches('%').count() > 1 => {
                Vec::from_iter(text.split('%').map(double_quoted)).join("^%")
            }
            // Both shells take these, so it seldom matters if one is mistaken for the other.
            Self::Cmd | Self::Powershell => double_quoted(text),
        }
    }

    fn is_plain(self, text: &str) -> bool {
        let has_only = |marks: &str| text.chars().all(|c| c.is_alphanumeric() || marks.contains(c));
        match self {
            // zsh reads `=name` as the path of a program.
            Self::Posix => !text.is_empty() && has_only("+,-./:=@_%") && !text.starts_with('='),
            // In PowerShell a comma joins two items of a list.
            _ => has_only(r"+,-./:=_\") && !text.split(',').any(str::is_empty),
        }
    }
}

/// A word as a Windows program splits its command line, where only a quote makes the backslashes
/// before it special.
fn double_quoted(text: &str) -> String {
    let part = |part: &str| format!("\"{part}{}\"", &part[part.trim_end_matches('\\').len()..]);
    text.split('"').map(part).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for (text, posix, cmd, powershell) in [
            ("3,4", "3,4", "3,4", "3,4"),
            ("", "''", r#""""#, r#""""#),
            ("#,*", "'#,*'", r##""#,*""##, r##""#,*""##),
            ("@", "@", r#""@""#, r#""@""#),
            (",", ",", r#"",""#, r#"",""#),
            ("=a", "'=a'", "=a", "=a"),
            (r"maps\a.txt", r"'maps'\\'a.txt'", r"maps\a.txt", r"maps\a.txt"),
            (r"a b\", r"'a b'\\''", r#""a b\\""#, r#""a b\\""#),
            ("it's $5", r"'it'\''s $5'", r#""it's $5""#, "'it''s $5'"),
            ("a\"b", "'a\"b'", r#""a""b""#, "'a\"b'"),
            ("%OS%", "%OS%", r#"""^%"OS"^%"""#, r#""%OS%""#),
        ] {
            let words = [Shell::Posix, Shell::Cmd, Shell::Powershell].map(|shell| shell.word(text));
            assert_eq!(words, [posix, cmd, powershell], "{text}");
        }
    }
}
