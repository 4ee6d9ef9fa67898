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

/// What the environment says about the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    /// The terminal is known by name to have this. It is not asked about kitty's protocol, since
    /// some terminals print that question, and a late answer to it would be taken for keys.
    protocol: Option<Protocol>,
    /// A multiplexer, or a terminal that claims graphics and draws them wrongly.
    pub is_unreliable: bool,
}

impl Environment {
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let names = ["TERM", "TERM_PROGRAM", "LC_TERMINAL"].map(&variable);
        let names = names.map(Option::unwrap_or_default).join(" ").to_lowercase();
        let is_any = |terminals: &[&str]| terminals.iter().any(|name| names.contains(name));
        let protocol = if is_any(&["kitty", "ghostty"]) {
            Some(Protocol::Kitty)
        } else {
            is_any(&["iterm", "wezterm", "mintty"]).then_some(Protocol::Iterm2)
        };
        let is_set = |name: &&str| variable(name).is_some_and(|value| !value.is_empty());
        let is_unreliable = is_any(&["tmux", "screen", "contour", "warp"])
            || ["TMUX", "ZELLIJ", "KONSOLE_VERSION"].iter().any(is_set);
        Self { protocol, is_unreliable }
    }

    /// With [`GraphicsMode::On`], whatever the terminal leaves unsaid is guessed.
    pub fn support(
        self,
        mode: GraphicsMode,
        capabilities: Capabilities,
        is_tmux: bool,
    ) -> Option<Support> {
        const USUAL_CHARACTER: [u16; 2] = [10, 20];
        let is_forced = mode == GraphicsMode::On;
        let protocol =
            self.protocol.or((capabilities.has_sixel || is_forced).then_some(Protocol::Sixel))?;
        let is_plausible = |sides: &[u16; 2]| sides.iter().all(|side| (2..=128).contains(side));
        let character = capabilities.character.filter(is_plausible);
        Some(Support {
            protocol,
            character: character.or(is_forced.then_some(USUAL_CHARACTER))?,
            is_tmux,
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
        for (environment, mode, has_sixel, character, protocol) in [
            (xterm, Auto, true, character, Some(Sixel)),
            (xterm, Auto, false, character, None),
            (xterm, Auto, true, None, None),
            (xterm, Auto, true, Some([9000, 9000]), None),
            (xterm, On, false, None, Some(Sixel)),
            (named("TERM", "xterm-kitty"), Auto, false, character, Some(Kitty)),
            (named("TERM_PROGRAM", "WezTerm"), Auto, true, character, Some(Iterm2)),
        ] {
            let support = environment.support(mode, Capabilities { has_sixel, character }, false);
            assert_eq!(support.map(|support| support.protocol), protocol, "{environment:?}");
        }
        assert!(named("TMUX", "/tmp/socket,1,0").is_unreliable && !xterm.is_unreliable);
    }
}
