//! A player's time runs only while they could know that it is their turn, and could move.

use proptest::prelude::*;
use time::Duration;

use crate::chat::protocol::Undelivered;
use crate::chat::tests::harness::*;
use crate::fuzz::seeded;

/// A rated game of one day a move, in which Ana has just moved and nothing can reach Bo.
fn unreachable() -> (World, Member, Member) {
    let (world, ana, bo) = game_under_way("rated:true time:1d");
    for closed in [CHANNEL, bo.direct_channel()] {
        world.discord.fail(closed, Undelivered::Refused);
    }
    ana.unheard().play("wQ -wA1");
    world.is_quiet();
    (world, ana, bo)
}

#[test]
fn a_sleep_or_a_step_of_the_clock_costs_nothing_and_a_long_one_is_told() {
    for (step, is_told) in
        [(1.hours(), false), (48.hours(), true), (365.days(), true), (-72.hours(), false)]
    {
        let (world, ana, _) = game_under_way("rated:true");
        world.restart();
        world.wait(1.days()).is_quiet();
        let posts = world.jump(step).posts();
        assert_eq!(posts.len(), usize::from(is_told));
        for post in posts {
            post.says("back after a long stop").says(&world.time_in(2.days())).notifies(&[&ana]);
        }
        world.wait(2.days() - 1.seconds()).last_call();
        world.wait(1.seconds()).only_post().says("ran out of time");
    }
}

#[test]
fn a_start_with_a_stale_clock_that_is_then_set_costs_nothing() {
    let (world, ana, _) = game_under_way("rated:true");
    world.stop();
    world.jump(-3650.days()).start();
    world.wait(1.minutes()).is_quiet();
    world.jump(3650.days()).posts();
    ana.board().says(&world.time_in(3.days() - 1.minutes()));
}

#[test]
fn while_the_bot_cannot_answer_the_clocks_stop_and_notices_are_still_tried() {
    let (world, ana, _) = game_under_way("rated:true time:1d");
    world.set_able(Ability::Answer, false);
    world.discord.interrupt(CHANNEL);
    ana.unheard().run("/hive draw");
    for _ in 0..25 {
        world.wait(1.hours()).is_quiet();
    }
    assert_eq!(world.discord.state().attempts.len(), 25);
    world.discord.mend();
    world.set_able(Ability::Answer, true);
    world.wait(5.minutes()).only_post().says("offers a draw");
    ana.board().says(&world.time_in(1.days() - 5.minutes()));
}

#[test]
fn the_clock_starts_when_the_notice_arrives() {
    let (world, _, bo) = unreachable();
    world.wait(3.days()).is_quiet();
    world.discord.mend();
    world.wait(6.hours()).posts()[0].says(&world.time_in(1.days())).notifies(&[&bo]);
    world.wait(1.days() - 1.seconds()).last_call();
    world.wait(1.seconds()).only_post().says("ran out of time");
}

#[test]
fn the_clock_starts_when_its_player_opens_the_game_or_wants_no_notices() {
    for (act, starts) in
        [("/hive board", true), ("/hive settings notices:none", true), ("/hive help", false)]
    {
        let (world, ana, bo) = unreachable();
        world.wait(2.days());
        bo.run(act);
        bo.suggestions("/hive move move:ant");
        world.wait(5.hours());
        ana.board().says(&world.time_in(if starts { 19 } else { 24 }.hours()));
    }
}

#[test]
fn the_clock_of_someone_who_cannot_be_reached_starts_after_seven_days() {
    let (world, ana, _) = unreachable();
    world.wait(8.days() - 1.seconds()).is_quiet();
    ana.board().omits("wins");
    world.wait(1.seconds()).only_post().says("ran out of time");
}

#[test]
fn a_place_that_keeps_failing_is_helped_out_by_direct_message() {
    let (world, ana, bo) = game("");
    world.discord.interrupt(CHANNEL);
    ana.unheard().play("wA1");
    let posts: Vec<_> = (0..20).flat_map(|_| world.wait(5.minutes()).posts()).collect();
    let [direct] = posts.try_into().unwrap();
    direct.is_in(bo.direct_channel()).notifies(&[&bo]);
    world.discord.mend();
    world.wait(5.minutes()).only_post().is_in(CHANNEL);
}

#[derive(Clone, Copy, Debug)]
enum Mishap {
    None,
    /// The host sleeps, or its clock is set, by so many hours.
    Jump(i64),
    Crash(i64),
    /// Each of these begins, or ends if it is under way.
    RestOutage,
    GatewayOutage,
    LostPermission,
    ClosedDms,
    BackUp,
    Restore,
    /// The player to move does so, if they know of their turn.
    Move,
}

fn mishaps() -> impl Strategy<Value = Vec<(Mishap, i64)>> {
    use Mishap::*;
    let plain =
        [None, RestOutage, GatewayOutage, LostPermission, ClosedDms, BackUp, Restore, Move, Move];
    let mishap = prop_oneof![
        1 => (-100..100i64).prop_map(Jump),
        1 => (-100..100i64).prop_map(Crash),
        8 => prop::sample::select(plain.to_vec()),
    ];
    prop::collection::vec((mishap, 0..8i64), 0..24)
}

/// What the player to move has had of their turn, judged only by what reached them.
#[derive(Clone, Copy, Default)]
struct Turn {
    plies: usize,
    is_told: bool,
    untold: Duration,
    used: Duration,
}

struct Trial {
    world: World,
    players: [Member; 2],
    turn: Turn,
    backup: Option<(Vec<u8>, usize)>,
    /// Whether each of REST, the gateway, the channel and the DMs fails.
    failing: [bool; 4],
}

impl Trial {
    fn mover(&self) -> &Member {
        &self.players[self.turn.plies % 2]
    }

    fn can_move(&self) -> bool {
        self.failing[..2] == [false; 2]
    }

    fn suffer(&mut self, mishap: Mishap) {
        let world = &self.world;
        match mishap {
            Mishap::None => {}
            Mishap::Jump(hours) => _ = world.jump(hours.hours()),
            Mishap::Crash(hours) => {
                world.kill();
                world.jump(hours.hours()).start();
            }
            Mishap::RestOutage => self.failing[0] ^= true,
            Mishap::GatewayOutage => self.failing[1] ^= true,
            Mishap::LostPermission => self.failing[2] ^= true,
            Mishap::ClosedDms => self.failing[3] ^= true,
            Mishap::BackUp => self.backup = Some((world.back_up(), self.turn.plies)),
            Mishap::Restore => {
                if let Some((backup, plies)) = &self.backup {
                    world.restore(backup);
                    self.turn = Turn { plies: *plies, ..Turn::default() };
                }
            }
            Mishap::Move if self.turn.is_told && self.can_move() => {
                let mover = self.mover().unheard();
                let first = mover.suggestions("/hive move move:").remove(0);
                mover.play(&first.value);
                self.turn = Turn { plies: self.turn.plies + 1, ..Turn::default() };
            }
            Mishap::Move => {}
        }
        let [rest, gateway, channel, dms] = self.failing;
        world.set_able(Ability::Answer, !rest);
        world.set_able(Ability::Hear, !gateway);
        world.discord.mend();
        let direct = self.players.each_ref().map(|player| (player.direct_channel(), dms));
        for (channel, is_closed) in direct.into_iter().chain([(CHANNEL, channel)]) {
            match (rest, is_closed) {
                (true, _) => world.discord.interrupt(channel),
                (false, true) => world.discord.fail(channel, Undelivered::Refused),
                (false, false) => {}
            }
        }
    }

    /// Returns whether the game has been lost on time.
    fn pass(&mut self, span: Duration) -> bool {
        match (self.can_move(), self.turn.is_told || self.turn.untold >= 7.days()) {
            (true, true) => self.turn.used += span,
            (true, false) => self.turn.untold += span,
            (false, _) => {}
        }
        for post in self.world.wait(span).posts() {
            self.turn.is_told |= post.message.notifies.contains(&self.mover().id());
        }
        self.world.texts("SELECT coalesce(reason, '') FROM games") == ["timeout"]
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn nobody_loses_on_time_before_they_have_had_all_of_it(mishaps in mishaps()) {
        let (world, ana, bo) = game_under_way("rated:true time:1d");
        let turn = Turn { plies: 2, is_told: true, ..Turn::default() };
        let mut trial = Trial { world, players: [ana, bo], turn, backup: None, failing: [false; 4] };
        let is_lost = mishaps.into_iter().any(|(mishap, hours)| {
            trial.suffer(mishap);
            trial.pass(Duration::ZERO) || trial.pass(hours.hours())
        });
        if !is_lost {
            trial.failing = [false; 4];
            trial.suffer(Mishap::None);
            prop_assert!((0..14).any(|_| trial.pass(4.hours())), "the clock never ran out");
        }
        prop_assert!(trial.turn.used >= 1.days(), "lost after {}", trial.turn.used);
    }
}
