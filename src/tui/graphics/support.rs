//! Whether the terminal can show pixels, and by which protocol.

use crate::Choice;

/// What the user asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GraphicsMode {
    #[default]
    Auto,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm2,
}

/// What the terminal says about itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    pub has_sixel: bool,
    /// A character's width and height in pixels.
    pub character: Option<[u16; 2]>,
}

/// How pictures are sent to this terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Support {
    pub protocol: Protocol,
    /// A character's width and height in pixels.
    pub character: [u16; 2],
    /// Whether they have to pass through tmux.
    pub is_tmux: bool,
}

impl Support {
    /// A sequence, in the form in which it reaches the terminal itself.
    pub fn addressed(self, sequence: String) -> String {
        match self.is_tmux {
            true => format!("\x1bPtmux;{}\x1b\\", sequence.replace('\x1b', "\x1b\x1b")),
            false => sequence,
        }
    }
}

/// What the environment says about the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    /// The terminal is known by name to have this. It is not asked about kitty's protocol, since
    /// some terminals print that question.
    pub protocol: Option<Protocol>,
    /// A multiplexer, or a terminal that claims graphics and draws them wrongly.
    pub is_unreliable: bool,
    pub is_tmux: bool,
}

impl Environment {
    /// Every terminal sets `TERM`. The other names may be those of the terminal that started it.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let [term, program, forwarded] = ["TERM", "TERM_PROGRAM", "LC_TERMINAL"]
            .map(|name| variable(name).unwrap_or_default().to_lowercase());
        let is_any = |name: &str, terminals: &[&str]| terminals.iter().any(|it| name.contains(it));
        let is_set = |name: &str| variable(name).is_some_and(|value| !value.is_empty());
        let is_tmux = term.starts_with("tmux") || program == "tmux";
        let name = if program.is_empty() || is_tmux { &forwarded } else { &program };
        let protocol = if is_any(&term, &["kitty", "ghostty"]) {
            Some(Protocol::Kitty)
        } else {
            (is_any(&format!("{term} {name}"), &["iterm", "wezterm", "mintty"])
                && !is_set("XTERM_VERSION"))
            .then_some(Protocol::Iterm2)
        };
        let is_unreliable =
            is_any(&format!("{term} {program}"), &["tmux", "screen", "contour", "warp"])
                || ["TMUX", "ZELLIJ", "KONSOLE_VERSION"].into_iter().any(is_set);
        Self { protocol, is_unreliable, is_tmux }
    }

    /// With [`GraphicsMode::On`], whatever the terminal leaves unsaid is guessed.
    pub fn support(self, mode: GraphicsMode, capabilities: Capabilities) -> Option<Support> {
        const USUAL_CHARACTER: [u16; 2] = [10, 20];
        let is_forced = mode == GraphicsMode::On;
        // Each terminal that is known for iTerm2's protocol has sixel too. One that has not has
        // only inherited the name.
        let has_graphics =
            self.protocol == Some(Protocol::Kitty) || capabilities.has_sixel || is_forced;
        let is_plausible = |sides: &[u16; 2]| sides.iter().all(|side| (2..=128).contains(side));
        let character = capabilities.character.filter(is_plausible);
        has_graphics.then_some(Support {
            protocol: self.protocol.unwrap_or(Protocol::Sixel),
            character: character.or(is_forced.then_some(USUAL_CHARACTER))?,
            is_tmux: self.is_tmux,
        })
    }
}

impl Choice for GraphicsMode {
    const ALL: &'static [Self] = &[Self::Auto, Self::On, Self::Off];

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::On => "on",
            Self::Off => "off",
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Auto => "If the terminal has sixel, kitty or iTerm2 graphics",
            Self::On => "Whatever the terminal says, and in tmux and the mono theme too",
            Self::Off => "Never",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_protocol_follows_the_name_then_the_answer_then_the_flag() {
        use {GraphicsMode::*, Protocol::*};
        let named = |name: &'static str, value: &'static str| {
            Environment::read(move |asked| (asked == name).then(|| value.to_owned()))
        };
        let (xterm, character) = (named("TERM", "xterm-256color"), Some([9, 18]));
        let code_in_iterm2 = Environment::read(|name| match name {
            "TERM_PROGRAM" => Some("vscode".to_owned()),
            "LC_TERMINAL" => Some("iTerm2".to_owned()),
            _ => None,
        });
        for (environment, mode, has_sixel, character, protocol) in [
            (xterm, Auto, true, character, Some(Sixel)),
            (xterm, Auto, false, character, None),
            (xterm, Auto, true, None, None),
            (xterm, Auto, true, Some([9000, 9000]), None),
            (xterm, On, false, None, Some(Sixel)),
            (named("TERM", "xterm-kitty"), Auto, false, character, Some(Kitty)),
            (named("TERM_PROGRAM", "WezTerm"), Auto, true, character, Some(Iterm2)),
            (named("LC_TERMINAL", "iTerm2"), Auto, true, character, Some(Iterm2)),
            (named("LC_TERMINAL", "iTerm2"), Auto, false, character, None),
            (named("TERM_PROGRAM", "ghostty"), Auto, false, character, None),
            (code_in_iterm2, Auto, false, character, None),
            (code_in_iterm2, Auto, true, character, Some(Sixel)),
        ] {
            let support = environment.support(mode, Capabilities { has_sixel, character });
            assert_eq!(support.map(|support| support.protocol), protocol, "{environment:?}");
        }
        assert!(named("TMUX", "/tmp/socket,1,0").is_unreliable && !xterm.is_unreliable);
    }
}
