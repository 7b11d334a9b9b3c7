//! Playing.

use hivebot::notation::game_string;

use crate::rig::{self, Arg, Member, Pair, SERVERS, WHITE_WINS};

#[tokio::test]
async fn a_game_goes_from_challenge_to_win_through_a_kill() {
    let (discord, home, mut bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    for ply in 0..WHITE_WINS.len() {
        if ply == 6 {
            home.settle().await;
            bot.kill().await;
            bot = home.start().await;
            let picker = pair.mover().press(&pair.board, "+ Ant 2").reply().await;
            assert!(picker.has_picture(), "a button from before the kill works: {picker:?}");
        }
        let opponent = pair.players[!pair.game.turn()].id;
        let board = pair.play().await;
        assert!(board.has_picture() && board.text.starts_with("**Game 1**"), "{board:?}");
        assert_eq!(board.notified, [opponent]);
    }
    let (white, end) = (&pair.players.white, &pair.board.text);
    assert!(end.contains(&format!("**user{}** wins", white.id % 10_000)), "{end}");

    home.settle().await;
    let boards = discord.world().public().filter(|post| post.has_picture()).count();
    assert_eq!(boards, 2 + WHITE_WINS.len(), "the start, each move and the result, once each");
    let export = white.command("hive export", &[("game", Arg::Text("1"))]).reply().await;
    let exported = String::from_utf8(export.file.unwrap()).unwrap();
    assert_eq!(exported.trim_end(), game_string(&pair.game));
}

#[tokio::test]
async fn autocomplete_offers_moves_that_can_be_played() {
    let (discord, _home, _bot) = rig::start().await;
    let pair = Pair::new(&discord).await;
    let (answer, _) =
        pair.mover().command("hive move", &[("move", Arg::Typing("wS"))]).answer().await;
    let choice = answer["data"]["choices"][0]["value"].as_str().unwrap();
    pair.mover().command("hive move", &[("move", Arg::Text(choice))]);
    discord.public("the move", |post| post.text.contains("`wS1`")).await;
}

#[tokio::test]
async fn an_event_that_comes_twice_is_acted_on_once() {
    let (discord, home, _bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]);
    let sent = member.command("hive challenge", &[]);
    sent.repeat();
    sent.reply().await;
    member.command("hive games", &[]).reply().await;
    home.settle().await;
    assert_eq!(discord.world().public().count(), 1);
}

#[tokio::test]
async fn an_attached_file_is_fetched_unless_it_is_too_large() {
    let (discord, _home, _bot) = rig::start().await;
    let member = Member::new(&discord, SERVERS[0]);
    let record = WHITE_WINS.join("\n").into_bytes();
    discord.world().files.extend([(1, record.clone()), (2, vec![b' '; 1_000_001])]);
    let import = async |id, size| {
        member.command("hive import", &[("file", Arg::File(id, size))]).reply().await
    };

    assert!(import(1, record.len()).await.has_picture());
    let (declared, found) = (import(1, 1_000_001).await, import(2, 10).await);
    assert!(declared.text.contains("1 MB"), "{declared:?}");
    assert_eq!(found.text, declared.text, "a size is checked during the download too");
    let missing = import(3, 10).await;
    assert!(!missing.has_picture() && missing.text != declared.text, "{missing:?}");
}
