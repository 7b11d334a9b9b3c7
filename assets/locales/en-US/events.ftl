## Game events

event-started = { $rematch ->
        [yes] The rematch begins!
       *[no] The game begins! Surround the other queen to win: choose a piece below to play it.
    }
    -# { $terms }
series-next = 🔁 Game { $count } of this series begins, with the colours swapped.
series-goes-on = 🔁 The next game of the series follows.
series-over = 🔁 The series ends here.
series-stopped = 🔁 { $player } stopped the series.
series-last-game = This game goes on, and is the last.
folded = -# Game { $game } · { $what }
folded-took-back = A move was taken back.
folded-more-time = More time was given.
folded-overdue = Time ran out.
folded-reminder = A reminder.
event-earlier-moves = { $count ->
    [one] After 1 more move:
   *[other] After { $count } more moves:
}
event-planned = { $report } (planned in advance)
event-took-back = ↩️ The last move by { $player } was taken back, with anything played since.
event-reminder = ⏰ A reminder: this game is waiting.
event-resumed = { $cause ->
        [restore] ⚠️ My games were restored from a backup, so the latest moves may be lost. This is how the game stands now. Whoever is to move has at least a day.
       *[long-stop] 🐝 I am back after a long stop. It cost nobody any time.
    }
event-more-time = ⏳ { $player } gave more time.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } offers a draw. The offer lapses if you move instead.
   *[takeback] ↩️ { $other }, { $asker } asks to take back their last move, and any reply to it.
}
event-declined = { $kind ->
    [draw] { $asker }, { $other } declined the draw. The game goes on.
   *[takeback] { $asker }, { $other } declined the takeback. The game goes on.
}
event-overdue = ⌛ { $waiting }, { $late } is out of time. You can claim the win or give more time; until you claim it, they may still move. Left alone, the game ends as your win { $time }.
event-away = 🌴 { $other }, { $away } is on vacation until { $time }. Their clocks are stopped in all your games together.
event-away-round-ends = In this league game, their clock runs again from { $time }, when the round ends.
link-channel = The game is in { $channel }.
link-thread = The game has begun, in its own thread under { $channel }.
link-dm = The game is in your DM with me.
link-place = -# From { $channel }
dm-refused = { $player }, { $about } (I could not send you a direct message.)
dm-refused-game = there is news in game { $game }.
dm-refused-league = there is news of your league.
dm-refused-challenge = there is news of a challenge.
missed-notice = I could not reach you about { $count ->
        [one] game
       *[other] games
    } { $games }, either where it is played or by direct message. **My games**, under **More**, shows how things stand. To hear from me, allow direct messages from a server that I am in, or add me to your apps.
answer-only = { $obstacle ->
        [private-thread] This thread is private, so I can only answer here. To let me in, mention me in it.
        [voice-channel] This is a voice channel's chat, so I can only answer here. To let me in, a manager can give me Connect here.
        [no-bot-user] This server added only my commands, so I can only answer here. To let me in, a manager can add me again with the link from my host.
        [user-install] I can only answer here, since I am not in this chat. The buttons do everything, so nobody else has to add me.
       *[permissions] I can only answer in this channel. To let me in, a manager can give me View Channel, Send Messages and Attach Files here.
    } Each move shows here, and reminders go by direct message where they can.
event-last-call = 🚨 **Last call!** This is the last reminder: unless a move is made, the game ends { $time }.
event-extended = ⏳ The league gave this game { $days ->
        [one] 1 more day
       *[other] { $days } more days
    }.
event-back = 🐝 { $other }, { $back } is back early from vacation. Their clocks are running again.
reminder-others = { $count ->
        [one] **1 more game is waiting for you:**
       *[other] **{ $count } more games are waiting for you:**
    }
reminder-game = Game { $game } vs { $opponent }
reminder-rest = -# `/hive games` lists them all.
