//! Everything that is printed.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::files::Folder;
use super::{board, markdown};
use crate::chat::protocol::Message;
use crate::chat::text::markdown::turns_text;
use crate::i18n::{Language, t};

/// Fits the narrowest usual terminal, with room for a wide emoji.
pub(super) const WIDTH: usize = 78;

pub(super) struct Screen {
    language: Language,
    folder: Folder,
    colored: bool,
    wrapped: bool,
    /// Someone is typing, and sees what they type.
    pub interactive: bool,
}

impl Screen {
    pub fn new(language: Language, database: &Path) -> Self {
        let wants_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_none_or(|terminal| terminal == "dumb");
        Self {
            language,
            folder: Folder::beside(database),
            colored: io::stdout().is_terminal() && !wants_plain,
            wrapped: io::stdout().is_terminal(),
            interactive: io::stdin().is_terminal(),
        }
    }

    /// Prints text from anywhere, which cannot steer the terminal.
    pub fn say(&self, text: &str) -> io::Result<()> {
        let text = harmless(text);
        let text = if self.wrapped { wrap(&text) } else { text };
        writeln!(io::stdout(), "{}", text.replace(markdown::GLUE, " "))
    }

    pub fn prompt(&self, text: &str) -> io::Result<()> {
        write!(io::stdout(), "\n{}> ", harmless(text))?;
        io::stdout().flush()
    }

    /// Prints a message without its controls, and saves its file.
    pub fn show(&mut self, message: &Message) -> io::Result<()> {
        self.say("")?;
        if !message.text.is_empty() {
            self.say(&markdown::plain(&message.text, self.language))?;
        }
        if let Some(shown) = &message.board {
            let lines = board::draw(shown, self.language, self.colored);
            writeln!(io::stdout(), "\n{}", lines.join("\n"))?;
        }
        let Some(file) = &message.file else { return Ok(()) };
        // The game goes on without its picture.
        let line = match self.folder.save(file) {
            Ok(path) => t!(self.language, "local-saved", path = path.display().to_string()),
            Err(cause) => {
                let path = self.folder.path.join(&file.name).display().to_string();
                t!(self.language, "local-not-saved", path, cause = cause.to_string())
            }
        };
        self.say(&line)
    }
}

fn harmless(text: &str) -> String {
    text.replace('\t', " ")
        .replace(|c: char| (c.is_control() && c != '\n') || turns_text(c), "\u{fffd}")
}

/// Breaks long lines between words, and indents what follows a little more than its first part.
fn wrap(text: &str) -> String {
    let mut wrapped = String::new();
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start_matches(' ').len();
        let hanging = if indent == 0 { 0 } else { indent + 4 };
        let mut column = 0;
        for word in line.split_inclusive(' ') {
            let length = word.trim_end().chars().count();
            if length > 0 && column > hanging && column + length > WIDTH {
                wrapped.truncate(wrapped.trim_end().len());
                wrapped.push_str(&format!("\n{:hanging$}", ""));
                column = hanging;
            }
            wrapped.push_str(word);
            column += word.chars().count();
        }
    }
    wrapped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_break_between_words() {
        let (long, longer) = ("é".repeat(WIDTH - 4), "x".repeat(WIDTH + 1));
        assert_eq!(wrap(&format!("{long} abc d\n\ne")), format!("{long} abc\nd\n\ne"));
        assert_eq!(wrap(&format!("  {long} abc")), format!("  {long}\n      abc"));
        assert_eq!(wrap(&longer), longer);
    }
}
