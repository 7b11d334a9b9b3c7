//! Who may see and do what: every kind of person against every kind of game.

use super::harness::*;
use crate::play::ChannelId;

const PLACE: ChannelId = ChannelId(9_200_000_000_000_000_003);
const OTHER_CHAT: ChannelId = ChannelId(9_200_000_000_000_000_004);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Open,
    In(Obstacle),
    Private,
}

const KINDS: [Kind; 7] = [
    Kind::Open,
    Kind::In(Obstacle::ReadOnly),
    Kind::In(Obstacle::HiddenChannel),
    Kind::In(Obstacle::PrivateThread),
    Kind::In(Obstacle::NoBotUser),
    Kind::In(Obstacle::UserInstall),
    Kind::Private,
];

/// For each of [`KINDS`]: `s` sees the board, `l` finds it in lists, `m` moves, `a` aborts it.
/// A private game's "place" is the channel in which it was arranged.
#[rustfmt::skip]
const RIGHTS: [(&str, [&str; 7]); 11] = [
    //                           open   read-only hidden thread commands friends private
    ("player in its place",     ["slm", "slm",    "slm", "slm", "slm",   "slm",  "sm"]),
    ("player in the server",    ["slm", "slm",    "slm", "slm", "slm",   "sm",   "sm"]),
    ("player in another",       ["sm",  "sm",     "sm",  "sm",  "sm",    "sm",   "sm"]),
    ("player in their DM",      ["slm", "slm",    "slm", "slm", "slm",   "slm",  "slm"]),
    ("stranger in its place",   ["sl",  "sl",     "sl",  "sl",  "sl",    "sl",   ""]),
    ("stranger in the server",  ["sl",  "sl",     "",    "",    "",      "",     ""]),
    ("stranger in another",     ["",    "",       "",    "",    "",      "",     ""]),
    ("stranger in their DM",    ["",    "",       "",    "",    "",      "",     ""]),
    ("stranger in a chat",      ["",    "",       "",    "",    "",      "",     ""]),
    ("manager in its place",    ["sla", "sla",    "sla", "sla", "sla",   "sl",   ""]),
    ("manager in the server",   ["sla", "sla",    "",    "",    "",      "",     ""]),
];

fn in_place(member: &Member, kind: Kind) -> Member {
    match kind {
        Kind::In(obstacle) => member.behind(obstacle, PLACE),
        Kind::Open | Kind::Private => member.in_channel(PLACE),
    }
}

/// Tries everything on a new game, with its real buttons, however the person came by them.
fn rights(world: &World, person: &str, kind: Kind) -> String {
    let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| world.member(name));
    let (white, black) = (in_place(&ana, kind), in_place(&bo, kind));
    if let Kind::Private = kind {
        white.run(&format!("/hive challenge opponent:{bo} color:white private:true"));
        bo.in_own_dm().press(&world.posts()[1], "Accept");
    } else {
        white.begin(&black, "");
    }
    let board = ana.in_own_dm().board();
    let plan = ana.press(&board, "Analyse");
    let number = board.message.board.as_ref().unwrap().number.unwrap();
    let confirm = ana.preview(&board, "wA1");

    let (role, location) = person.split_once(' ').unwrap();
    let asker = if role == "player" { &ana } else { &cy };
    let asker = match location {
        "in its place" => in_place(asker, kind),
        "in the server" => asker.clone(),
        "in another" => asker.in_server(OTHER_SERVER),
        "in their DM" => asker.in_own_dm(),
        _ => asker.behind(Obstacle::UserInstall, OTHER_CHAT),
    };
    let asker = if role == "manager" { asker.as_manager() } else { asker };
    let is_listed = |show| {
        asker.run(&format!("/hive games show:{show} player:{ana}")).text().contains("**Bo**")
    };

    let sees = asker.press(&board, "More").text().contains("**Bo**");
    let lists = is_listed("running");
    assert_eq!(asker.press(&plan, "+ Ant 1").text().contains("expired"), role != "player");
    asker.press(&confirm, "Confirm");
    let moves = ana.in_own_dm().board().plies() == 1;
    asker.run(&format!("/hive-admin abort game:{number}"));
    let aborts = ana.in_own_dm().board().text().contains("aborted");
    if !aborts {
        ana.in_own_dm().resign("");
    }
    assert_eq!(is_listed("finished"), lists, "{person}, {kind:?}");
    for post in world.posts() {
        let channels = [PLACE, ana.direct_channel(), bo.direct_channel()];
        assert!(channels[usize::from(matches!(kind, Kind::Private))..].contains(&post.channel));
    }
    let granted = [('s', sees), ('l', lists), ('m', moves), ('a', aborts)];
    granted.into_iter().filter_map(|(letter, may)| may.then_some(letter)).collect()
}

#[test]
fn each_kind_of_person_has_exactly_these_rights() {
    for (column, kind) in KINDS.into_iter().enumerate() {
        let world = World::new();
        for (person, expected) in RIGHTS {
            assert_eq!(rights(&world, person, kind), expected[column], "{person}, {kind:?}");
            world.sql("DELETE FROM games");
        }
    }
}

#[test]
fn a_challenge_or_league_in_a_private_thread_is_for_those_in_it() {
    let (_, ana, bo) = strangers();
    let [ana_there, bo_there] = [&ana, &bo].map(|it| it.behind(Obstacle::PrivateThread, PLACE));
    let (challenge, league) =
        (ana_there.run("/hive challenge"), ana_there.run("/hive-club league create"));
    bo.press(&challenge, "Accept").is_refused(Refusal::ChallengeClosed);
    bo.press(&league, "Join").is_refused(Refusal::NoSuchLeague);
    assert!(bo.suggestions("/hive-club league standings league:").is_empty());
    bo_there.press(&challenge, "Accept").says_publicly("Game 1");
    bo_there.press(&league, "Join").says_publicly("Players (2)");
    bo.press(&bo.run("/hive-club league standings"), "Leave").says_privately("Players (1)");
}
