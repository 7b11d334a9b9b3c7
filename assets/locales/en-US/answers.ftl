## Other answers

resign-ask = { $loses ->
    [yes] Resign game { $game }? { $opponent } will win.
   *[no] Leave game { $game } against { $opponent }? You have not both moved yet, so it is aborted, with no result.
}
dismissed = Nothing was changed.

settings = { $changed ->
        [yes] **Settings saved.**
       *[no] **Your settings.**
    } They hold wherever you play. Change one with its menu or button.
    Reminders: { $reminders }
setting-notices = Notices
setting-language = Language
setting-confirm = Moves typed in notation
setting-confirm-taps = Tapped moves
vacation-on = 🌴 You are on vacation until { $time }, and your clocks are stopped. You can still move. Days left this year: { $left }.
vacation-late = ⚠️ In at least one game your time had already run out. Your opponent can still claim it, until you move: see `/hive games`.
vacation-round-ends = ⚠️ In your Swiss league, your clock runs again from { $time }, when the round ends.
vacation-off = You are not on vacation. Days left this year: { $left }. A vacation stops your clocks.
vacation-menu = Start a vacation
vacation-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
forget-ask = This **resigns all your games**, wherever they are played, and erases your id, names, settings, plans and ratings. Your opponents keep their games against “a former player”. It cannot be undone.
forget-done = Your games are resigned, and all that I stored about you is erased. Messages already posted stay in Discord.
admin-settings = { $changed ->
    [yes] **Saved.**
   *[no] **This server's settings.** Change them with the options of `/hive-admin settings`.
}
    Channel for games: { $channel }
    A thread for each game: { $threads ->
        [yes] yes
       *[no] no
    }
    Old boards: { $pictures ->
        [yes] keep their pictures
       *[no] fold to one line
    }
    Results in the channel above the thread: { $results ->
        [yes] yes
       *[no] no
    }
    Defaults: { $terms }
    Language: { $language }
admin-any-channel = wherever the challenge was made
settings-reminders = How often should I remind you of a game that waits for you? Whichever you choose, you get a last call two hours before a deadline that ends a game.
setting-reminders = Reminders
