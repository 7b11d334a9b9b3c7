//! The words in a picture.

use crate::rules::{ByColor, Color, Ending, Game};

/// The words in a picture, in the reader's language.
///
/// Text that is too long shrinks and then ends in an ellipsis. Characters outside Latin, Greek and
/// Cyrillic are left out. The default is English, with colours for names and no status.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captions {
    /// The players' names.
    pub names: ByColor<String>,
    /// "White" and "Black".
    pub colors: ByColor<String>,
    /// A short tag, such as "To move", "Winner" or "Draw". An empty one is not shown.
    pub status: String,
    /// Whose panel carries the tag. With `None` both do, as for a draw.
    pub status_of: Option<Color>,
    /// Shown when the side to move must place its queen.
    pub queen_due: String,
    /// Shown with the number of pieces that a side plays without.
    pub handicap: String,
}

impl Captions {
    /// English captions that say whose turn it is, or how the game ended.
    pub fn english(game: &Game) -> Self {
        Self::english_for(game.turn(), game.ending().map(Ending::winner))
    }

    /// [`Self::english`], for a result that the board need not show.
    pub(crate) fn english_for(turn: Color, winner_if_over: Option<Option<Color>>) -> Self {
        let (status, status_of) = match winner_if_over {
            None => ("To move", Some(turn)),
            Some(Some(winner)) => ("Winner", Some(winner)),
            Some(None) => ("Draw", None),
        };
        Self { status: status.to_owned(), status_of, ..Self::default() }
    }
}

impl Default for Captions {
    fn default() -> Self {
        let colors = ByColor { white: "White".to_owned(), black: "Black".to_owned() };
        Self {
            names: colors.clone(),
            colors,
            status: String::new(),
            status_of: None,
            queen_due: "Queen due".to_owned(),
            handicap: "Handicap".to_owned(),
        }
    }
}
