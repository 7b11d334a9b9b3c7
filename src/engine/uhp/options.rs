//! The `options` command.

use super::Refusal;
use crate::rules::RuleSet;

/// The settings that a client can change.
pub(super) struct Options {
    pub rules: RuleSet,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: RuleSet::Tournament }
    }
}

#[derive(Clone, Copy)]
enum Name {
    Rules,
}

impl Name {
    const ALL: [Self; 1] = [Self::Rules];

    fn as_str(self) -> &'static str {
        match self {
            Self::Rules => "Rules",
        }
    }

    fn parse(text: &str) -> Result<Self, Refusal> {
        let found = Self::ALL.into_iter().find(|name| name.as_str().eq_ignore_ascii_case(text));
        found.ok_or(Refusal::UnknownOption)
    }
}

impl Options {
    /// Lists the options, or gets or sets one.
    pub fn answer(&mut self, arguments: &str) -> Result<String, Refusal> {
        match arguments.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(Name::ALL.map(|name| self.describe(name)).join("\n")),
            ["get", name] => Ok(self.describe(Name::parse(name)?)),
            ["set", name, value] => {
                let name = Name::parse(name)?;
                self.set(name, value)?;
                Ok(self.describe(name))
            }
            _ => Err(Refusal::Usage("options, options get NAME or options set NAME VALUE")),
        }
    }

    fn set(&mut self, name: Name, value: &str) -> Result<(), Refusal> {
        match name {
            Name::Rules => {
                self.rules = value.parse().map_err(|_| Refusal::Usage("Classic or Tournament"))?;
            }
        }
        Ok(())
    }

    /// Name, type, value, default, then the values that are allowed.
    fn describe(&self, name: Name) -> String {
        let details = match name {
            Name::Rules => {
                let [value, default] =
                    [self.rules, Self::default().rules].map(|rules| match rules {
                        RuleSet::Classic => "Classic",
                        RuleSet::Tournament => "Tournament",
                    });
                format!("enum;{value};{default};Classic;Tournament")
            }
        };
        format!("{};{details}", name.as_str())
    }
}
