//! What a typed line asks for.

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Empty,
    Help,
    Quit,
    Switch,
    /// The number of a button or menu entry.
    Choice(&'a str),
    /// A command, without its slash.
    Command(&'a str),
    /// The start of a move, to be completed.
    Question(&'a str),
    Move(&'a str),
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a str) -> Self {
        let command = line.strip_prefix('/').or(line.starts_with("hive").then_some(line));
        let number = line.trim_matches(['[', ']']);
        match command.unwrap_or(line).to_ascii_lowercase().as_str() {
            "" if command.is_none() => Self::Empty,
            "" | "help" | "hive" => Self::Help,
            "quit" | "exit" => Self::Quit,
            "switch" => Self::Switch,
            _ if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) => {
                Self::Choice(number)
            }
            _ => match (command, line.strip_suffix('?')) {
                (Some(command), _) => Self::Command(command),
                (None, Some(start)) => Self::Question(start.trim_end()),
                (None, None) => Self::Move(line),
            },
        }
    }
}
