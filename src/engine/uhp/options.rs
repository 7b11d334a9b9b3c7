//! The `options` command.

use std::ops::RangeInclusive;

use super::Refusal;
use crate::engine::Level;
use crate::rules::RuleSet;

const THREADS: RangeInclusive<usize> = 1..=64;
const TABLE_MIB: RangeInclusive<usize> = 1..=1024;
const LEVELS: RangeInclusive<usize> = 1..=Level::MAX.number() as usize;

/// The settings that a client can change.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub rules: RuleSet,
    pub threads: usize,
    pub table_mib: usize,
    pub level: Level,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: RuleSet::Tournament, threads: 1, table_mib: 16, level: Level::MAX }
    }
}

#[derive(Clone, Copy)]
enum Name {
    Rules,
    NumThreads,
    TableSizeMiB,
    Level,
}

impl Name {
    const ALL: [Self; 4] = [Self::Rules, Self::NumThreads, Self::TableSizeMiB, Self::Level];

    fn as_str(self) -> &'static str {
        match self {
            Self::Rules => "Rules",
            Self::NumThreads => "NumThreads",
            Self::TableSizeMiB => "TableSizeMiB",
            Self::Level => "Level",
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
            Name::NumThreads => self.threads = number_in(THREADS, value)?,
            Name::TableSizeMiB => self.table_mib = number_in(TABLE_MIB, value)?,
            Name::Level => {
                let level = value.parse().ok().and_then(Level::new);
                self.level = level.ok_or(Refusal::OutOfRange(LEVELS))?;
            }
        }
        Ok(())
    }

    /// Name, type, value, default, then the values that are allowed.
    fn describe(&self, name: Name) -> String {
        let int = |get: fn(&Self) -> usize, range: RangeInclusive<usize>| {
            format!("int;{};{};{};{}", get(self), get(&Self::default()), range.start(), range.end())
        };
        let details = match name {
            Name::Rules => {
                let [value, default] =
                    [self.rules, Self::default().rules].map(|rules| match rules {
                        RuleSet::Classic => "Classic",
                        RuleSet::Tournament => "Tournament",
                    });
                format!("enum;{value};{default};Classic;Tournament")
            }
            Name::NumThreads => int(|options| options.threads, THREADS),
            Name::TableSizeMiB => int(|options| options.table_mib, TABLE_MIB),
            Name::Level => int(|options| options.level.number().into(), LEVELS),
        };
        format!("{};{details}", name.as_str())
    }
}

/// Reads a whole number that must lie in the range.
pub(super) fn number_in(range: RangeInclusive<usize>, text: &str) -> Result<usize, Refusal> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or(Refusal::OutOfRange(range))
}
