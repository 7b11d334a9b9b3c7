//! Moving by taps, and what that leaves in the channel.

use std::time::Duration;

use crate::rig::{self, Arg, Discord, Home, Kind, Member, Pair, Trouble};

#[tokio::test]
async fn a_finished_picker_leaves_no_private_message_and_one_live_board() {
    let (discord, _home, _bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    let (white, board) = (pair.mover().clone(), pair.board.clone());
    white.press(&board, "+ Queen").reply().await;
    pair.players.black.press(&board, "+ Queen").reply().await;
    let preview = white.press(&board, "+ Grasshopper 1").reply().await;
    white.press(&preview, "Confirm");
    let live = pair.see_move().await.id;
    discord
        .until("a tidy thread", |world| {
            let left =
                world.posts.values().filter(|post| post.has_picture() || post.only_for.is_some());
            left.map(|post| post.id).eq([live]).then_some(())
        })
        .await;
}

#[tokio::test]
async fn against_the_computer_in_a_chat_old_boards_fold_and_nothing_says_thinking() {
    let (discord, _home, _bot) = rig::start().await;
    let member = Member::in_new(&discord, Kind::Chat);
    member.command("hive computer", &[("color", Arg::Text("white"))]).reply().await;
    member.command("hive move", &[("move", Arg::Text("wA1"))]);
    let live = discord.public("the reply", |post| post.moves().len() == 2).await.id;
    discord
        .until("a tidy chat", |world| {
            let left = world
                .posts
                .values()
                .filter(|post| post.has_picture() || post.text.contains("thinking"));
            left.map(|post| post.id).eq([live]).then_some(())
        })
        .await;
    assert_eq!(discord.world().count_requests("channels/"), 0);
}

#[tokio::test]
async fn emojis_are_uploaded_once_and_buttons_work_without_them() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    discord.spoil("emojis", 1, Trouble::Refuse(403, 50001));
    let bot = home.start().await;
    bot.logs("cannot upload the emojis").await;
    let pair = Pair::new(&discord).await;
    assert_eq!(pair.board.emoji_count(), 0);
    bot.kill().await;

    for _ in 0..2 {
        let bot = home.start().await;
        rig::eventually("all the emojis", async || {
            let board = pair.mover().command("hive board", &[]).reply().await;
            (board.emoji_count() == 5 && discord.world().emojis.len() == 16).then_some(())
        })
        .await;
        bot.kill().await;
    }
    assert_eq!(discord.world().count_requests("POST applications/77/emojis"), 16);
}

#[tokio::test]
async fn a_notice_that_waited_for_a_start_has_emojis() {
    let (discord, home, bot) = rig::start().await;
    let mut pair = Pair::new(&discord).await;
    discord.until("all the emojis", |world| (world.emojis.len() == 16).then_some(())).await;
    home.settle().await;
    pair.players.white.channel = discord.world().new_channel();
    discord.spoil("POST channels", 1, Trouble::Swallow);
    pair.send_move().reply().await;
    bot.kill().await;

    let is_listing = |request: &str| request.contains("emojis");
    let slow = Trouble::Delay(Duration::from_millis(300));
    discord.make_trouble(move |request| is_listing(request).then_some(slow));
    let _bot = home.start().await;
    assert_eq!(pair.see_move().await.emoji_count(), 5);
}
