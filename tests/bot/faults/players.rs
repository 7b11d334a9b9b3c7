//! Impatient players, who know only what Discord shows them.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fastrand::Rng;
use hivebot::notation::{WrittenMove, parse_game_string};
use hivebot::rules::{Game, RuleSet};
use tokio::time::sleep;

use super::arranging::{self, Kind};
use crate::rig::{Arg, Discord, Member, Post, Sent};

/// After this long, a player tries again.
const PATIENCE: Duration = Duration::from_millis(250);

pub struct Crowd {
    discord: Discord,
    record: Mutex<Record>,
}

#[derive(Default)]
pub struct Record {
    /// In how many separate interactions each person has sent each move.
    pub sent: HashMap<(u64, String), usize>,
    /// How many games of each kind have had a move from both sides.
    pub under_way: BTreeMap<Kind, usize>,
}

impl Crowd {
    pub fn new(discord: &Discord) -> Self {
        Self { discord: discord.clone(), record: Mutex::default() }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_played_every_kind(&self) -> bool {
        self.record().under_way.len() == Kind::ALL.len()
    }

    /// Most games are left unfinished, so that each has someone who must have been told.
    pub async fn keep_playing(self: Arc<Self>, kind: Kind, mut random: Rng) {
        loop {
            let arranged = arranging::arrange(&self.discord, kind, &mut random).await;
            let Some((players, numbers)) = arranged else { continue };
            for number in numbers {
                let Some(players) = arranging::go_to_board(kind, &players, number).await else {
                    break;
                };
                let number = number.to_string();
                self.play(kind, &players, &number, &mut random).await;
                // The next game waits for this one's result.
                if kind.goes_on() || random.u8(..3) == 0 {
                    resign(&players, &number).await;
                }
            }
        }
    }

    async fn play(&self, kind: Kind, players: &[Member], number: &str, random: &mut Rng) {
        let (length, mut known) = (random.usize(2..30), Vec::new());
        loop {
            sleep(Duration::from_millis(random.u64(..40))).await;
            let Some(game) = export(&players[0], number).await else { continue };
            assert!(game.moves().starts_with(&known), "game {number} has lost a move");
            // A Swiss or a series counts once it has begun a second game.
            let is_first = matches!(kind, Kind::Swiss | Kind::Series) && number == "1";
            if known.len() < 2 && game.moves().len() >= 2 && !is_first {
                *self.record().under_way.entry(kind).or_default() += 1;
            }
            known = game.moves().to_vec();
            if known.len() >= length || game.ending().is_some() {
                return;
            }
            let mut choose = || {
                let chosen = random.choice(game.legal_moves()).expect("a legal move");
                WrittenMove::of(&game, chosen).to_string()
            };
            let (text, rival) = (choose(), choose());
            // Everyone tries, and it is for the bot to know whose turn it is.
            let sent = players.iter().map(|player| {
                let sent = self.send(player, number, &text);
                match random.u8(..8) {
                    0 => sent.repeat(),
                    1 => _ = self.send(player, number, &text),
                    2 => _ = self.send(player, number, &rival),
                    // From another channel, the board is a notice.
                    3 => {
                        let elsewhere = match kind {
                            Kind::Private | Kind::FriendsChat => player.in_dm(),
                            _ => Member {
                                channel: self.discord.world().new_channel(),
                                ..player.clone()
                            },
                        };
                        self.send(&elsewhere, number, &rival);
                    }
                    _ => {}
                }
                sent
            });
            let sent: Vec<_> = sent.collect();
            heard(&sent[0]).await;
        }
    }

    fn send(&self, member: &Member, number: &str, text: &str) -> Sent {
        *self.record().sent.entry((member.id, text.to_owned())).or_default() += 1;
        member.command("hive move", &[("move", Arg::Text(text)), ("game", Arg::Text(number))])
    }
}

/// The reply, unless the player tires of waiting for it.
pub async fn heard(sent: &Sent) -> Option<Post> {
    sent.reply_within(PATIENCE).await.map(|(reply, _)| reply)
}

async fn export(member: &Member, number: &str) -> Option<Game> {
    let file = heard(&member.command("hive export", &[("game", Arg::Text(number))])).await?.file?;
    let game = parse_game_string(&String::from_utf8_lossy(&file), RuleSet::Classic);
    Some(game.expect("a legal game"))
}

/// Each tries until the bot says that there is nothing to resign.
async fn resign(players: &[Member], number: &str) {
    for player in players {
        loop {
            match heard(&player.command("hive resign", &[("game", Arg::Text(number))])).await {
                Some(question) if question.button("Confirm").is_some() => {
                    heard(&[(); 2].map(|()| player.press(&question, "Confirm"))[0]).await;
                }
                Some(_) => break,
                None => {}
            }
        }
    }
}
