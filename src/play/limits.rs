//! Bounds on what one person can make the bot keep, all set well above real use.

/// Challenges that a person has open in one club, or outside all.
pub(crate) const OPEN_CHALLENGES: usize = 25;
/// Challenges of one person that notify another in a day. Further ones are silent.
pub(crate) const PINGS_A_DAY: usize = 3;
/// People whom one person has blocked.
pub(crate) const BLOCKS: usize = 1000;
/// Games that a person has running in one club, or outside all.
pub(crate) const RUNNING_GAMES: usize = 200;
/// Lines of conditional moves that a player has in a game. A menu lists them all.
pub(crate) const PLANS: usize = 20;
/// Moves in one line of conditional moves.
pub(crate) const PLAN_PLIES: usize = 20;
/// Moves that can be tried in one branch of an analysis.
pub(crate) const ANALYSIS_PLIES: usize = 100;
/// Branches in an analysis. A menu lists them all.
pub(crate) const BRANCHES: usize = 25;
/// Notes in an analysis.
pub(crate) const NOTES: usize = 50;
/// Characters in a note.
pub(crate) const NOTE_LENGTH: usize = 100;
/// Games played here that one person has analysed. A further one displaces the least recently used.
pub(crate) const GAME_ANALYSES: usize = 500;
/// Other analyses, imports or puzzles of one person, displaced likewise.
pub(crate) const LINES: usize = 20;
/// Copies that one person has shared. A further one displaces the oldest.
pub(crate) const SHARED_COPIES: usize = 200;
/// Imports, replays, reviews, hints, shares, puzzle moves and charts of one person in a minute.
pub(crate) const COSTLY_A_MINUTE: usize = 20;
/// Those of one kind that one person has waiting.
pub(crate) const COSTLY_AT_ONCE: usize = 8;
/// Leagues that are open or running in a server. A menu lists them all.
pub(crate) const LEAGUES: usize = 25;
/// Those of them that one person organises.
pub(crate) const LEAGUES_ORGANISED: usize = 5;
/// Characters in a league's name.
pub(crate) const LEAGUE_NAME: usize = 32;
/// Days ahead that a league's start can be set.
pub(crate) const LEAGUE_START_DAYS: i64 = 90;
/// Days that organisers can add to one league game, in all.
pub(crate) const EXTRA_DAYS: u8 = 30;
