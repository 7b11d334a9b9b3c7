//! Whoever is to move gets told, whatever becomes of the answer or the place.

use crate::rig::{self, Arg, Member, Pair, SERVERS, Trouble};

#[tokio::test]
async fn a_notice_outlasts_an_outage_and_a_kill() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    let posts = format!("POST channels/{}/messages", pair.board.channel);
    let before = discord.world().count_requests(&posts);

    discord.make_trouble(|_| Some(Trouble::Refuse(503, 0)));
    pair.send_move();
    discord
        .until("a retry", |world| (world.count_requests(&posts) >= before + 2).then_some(()))
        .await;
    bot.kill().await;
    discord.calm();
    let _bot = home.start().await;

    assert!(pair.see_move().await.has_picture());
    home.settle().await;
    assert_eq!(discord.world().public().filter(|post| post.text.contains("`wG1`")).count(), 1);
}

#[tokio::test]
async fn a_move_is_told_after_a_kill_between_its_commit_and_its_answer() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    home.settle().await;
    let before = discord.world().count_requests("callback");
    discord.make_trouble(|_| Some(Trouble::Swallow));
    pair.send_move();
    let mut database = home.database().await;
    rig::eventually("the commit and the answer", async || {
        let stored = sqlx::query("SELECT * FROM moves").fetch_optional(&mut database).await;
        stored.unwrap().filter(|_| discord.world().count_requests("callback") > before)
    })
    .await;
    bot.kill().await;
    discord.calm();
    let _bot = home.start().await;
    pair.see_move().await;
}

#[tokio::test]
async fn a_lost_reply_or_a_rate_limit_shows_nothing_twice() {
    let (discord, home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    discord.spoil("callback", 1, Trouble::LoseReply);
    pair.play().await;
    home.settle().await;
    for trouble in [Trouble::LoseReply, Trouble::RateLimit] {
        let mut once = Some(trouble);
        discord.make_trouble(move |line| {
            if line.contains("callback") { Some(Trouble::Refuse(404, 10062)) } else { once.take() }
        });
        pair.play().await;
        home.settle().await;
    }
    assert_eq!(discord.world().public().filter(|post| post.has_picture()).count(), 4);
}

/// White answers from the parent channel, so that the board is a notice for the game's own place.
async fn a_game_moves_to_the_parent_channel_after(mishap: fn(&mut rig::World, u64)) {
    let (discord, home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    let thread = pair.board.channel;
    let parent = discord.world().channels[&thread].parent.expect("the game has a thread");
    home.settle().await;
    mishap(&mut discord.world(), thread);
    let posts = format!("POST channels/{thread}/messages");
    let before = discord.world().count_requests(&posts);

    let elsewhere = discord.world().new_channel();
    (pair.players.white.channel, pair.players.black.channel) = (elsewhere, elsewhere);
    for _ in 0..2 {
        assert_eq!(pair.play().await.channel, parent);
    }
    assert_eq!(discord.world().count_requests(&posts), before + 1, "a refusal is not retried");
}

#[tokio::test]
async fn a_game_leaves_its_locked_thread() {
    a_game_moves_to_the_parent_channel_after(|world, thread| {
        world.channels.get_mut(&thread).unwrap().locked = true;
    })
    .await;
}

#[tokio::test]
async fn a_game_leaves_its_deleted_thread() {
    a_game_moves_to_the_parent_channel_after(|world, thread| _ = world.channels.remove(&thread))
        .await;
}

#[tokio::test]
async fn a_thread_whose_making_went_unconfirmed_is_found_again() {
    let (discord, _home, _bot) = rig::start().await;
    discord.spoil("/threads", 1, Trouble::LoseReply);
    let pair = Pair::new(&discord).await;
    let world = discord.world();
    let threads = world.channels.iter().filter(|(_, channel)| channel.parent.is_some());
    assert_eq!(threads.map(|(&id, _)| id).collect::<Vec<_>>(), [pair.board.channel]);
}

#[tokio::test]
async fn a_thread_is_kept_after_a_kill_while_its_players_are_added() {
    let (discord, home, bot) = rig::start().await;
    discord.spoil("thread-members", 1, Trouble::Hang);
    // Its thread hangs from no message, so Discord would allow a second one.
    Member::new(&discord, SERVERS[0]).command("hive computer", &[("level", Arg::Integer(1))]);
    let is_adding = |world: &rig::World| (world.count_requests("thread-members") > 0).then_some(());
    discord.until("a player to be added", is_adding).await;
    bot.kill().await;
    let _bot = home.start().await;
    home.settle().await;

    let world = discord.world();
    let board = world.public().find(|post| post.has_picture()).expect("a board");
    let threads = world.channels.iter().filter(|(_, channel)| channel.parent.is_some());
    assert_eq!(threads.map(|(&id, _)| id).collect::<Vec<_>>(), [board.channel]);
}
