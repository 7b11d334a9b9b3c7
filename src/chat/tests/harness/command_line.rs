//! From a command as it is typed to what Discord would send.

use super::Member;
use crate::chat::protocol::{Command, Input, Invocation, OptionKind, Value};
use crate::play::ChannelId;
use crate::service::{Access, Obstacle};

impl Member {
    pub fn command(&self, line: &str) -> Input {
        Input::Command(self.invocation(line))
    }

    pub(super) fn invocation(&self, line: &str) -> Invocation {
        let starts = |it: &&Command| line[1..].starts_with(it.path());
        let command = *Command::ALL.iter().find(starts).expect("a line begins with a command");
        let mut specs: Vec<_> = (command.options().into_iter())
            .filter_map(|spec| Some((line.find(&format!(" {}:", spec.name))?, spec)))
            .collect();
        specs.sort_by_key(|&(start, _)| start);
        let ends = specs.iter().skip(1).map(|&(start, _)| start).chain([line.len()]);
        let options = specs.iter().zip(ends).map(|((start, spec), end)| {
            let text = line[start + spec.name.len() + 2..end].trim_end();
            (spec.name.to_owned(), self.value(&spec.kind, text))
        });
        Invocation { command: Some(command), options: options.collect() }
    }

    fn value(&self, kind: &OptionKind, text: &str) -> Value {
        match kind {
            OptionKind::Integer { .. } => Value::Integer(text.parse().unwrap()),
            OptionKind::Boolean => Value::Boolean(text.parse().unwrap()),
            OptionKind::Channel => {
                let channel = ChannelId(text.parse().unwrap());
                let is_closed = self.world.discord.state().failures.contains_key(&channel);
                Value::Channel(
                    channel,
                    if is_closed { Access::AnswerOnly(Obstacle::ReadOnly) } else { Access::Open },
                )
            }
            OptionKind::File => Value::File(Ok(text.into())),
            OptionKind::Person => {
                let (person, account) = self.world.account_of(text);
                Value::Person(person, account)
            }
            _ => Value::Text(text.to_owned()),
        }
    }
}
