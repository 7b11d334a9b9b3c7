## Leagues

which-league = Which league do you mean?
league-number = League { $number }
league-entrants = { $count ->
    [0] Nobody is in it.
   *[other] Players ({ $count }): { $names }
}
league-running = Under way, with { $left } of { $total } games still to finish. I start each one when its players are free.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } wins the league!
       *[other] 🏆 { $winners } share first place!
    }
   *[no] 🏆 { $count } players share first place!
}
league-cancelled = The league is cancelled. Any games under way can be finished, but no longer count for it.
league-alt-text = The league's standings:
league-mark-open = open
league-mark-bye = bye
league-mark-void = none
league-has-left = left
league-is-paused = paused
league-leave-ask = Leave { $title }? You lose your league games under way, and forfeit those still to come.
league-left = You have left { $title }, and forfeited your remaining games.
league-annulment = Under half of those games were played, so none of them counts in the table, for either side.
league-cancel-ask = Cancel { $title }? { $started ->
    [yes] No more of its games will start, and it will have no winner.
   *[no] It will not start, and I will tell those who have joined.
}
league-round-robin = A round robin for { $fewest } to { $most } players: everyone plays everyone { $cycles ->
    [double] twice
   *[single] once
}, { $games ->
    [one] one game at a time
   *[other] up to { $games } games at a time
}. A missed deadline loses the game. Press **Join** to play.
league-swiss = A Swiss for { $fewest } to { $most } players: in each round you play one game, against someone with a score like yours. Nobody is knocked out. With those who are in now, it has { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}. A missed deadline loses the game. Press **Join** to play.
league-round-length = A round lasts { $days } days at most, and a vacation stops your clock only until it ends. A game that is not over by then goes on, and still counts.
league-starts-at = It starts by itself on { $date } ({ $time }).
league-starts-by-hand = It begins when the organiser starts it under **Manage**, or else expires { $time }.
league-terms = -# Organised by { $organiser } · { $terms }
league-round = **Round { $round } of { $rounds }**, with { $left } of { $total } games still to finish.{ $last ->
    [yes] {""}
   *[no] {" "}The next round starts when they have.
}
league-round-ends = { $last ->
    [yes] Vacations and extra time count until { $date }.
   *[no] At the latest it starts on { $date }.
}
league-last-games = **Round { $round } of { $rounds }** is over. The league ends once its running games are played out.
league-bye = { $player } sits this round out, and gets a point for it.
league-latecomers = You can still **Join**, and play from the next round.
league-paused-players = ⏸️ Paused after a missed game: { $names }.
league-waits-for-paused = Only their games are left. Unless they are back by { $date }, the league ends without them.
league-ties-swiss = -# Ties go by Buch. (your opponents' points), then SB (the points of those you beat, and half for a draw).
league-ties-bye = -# A bye (+) is a point. In ties it counts as beating someone with your points, up to ½ for each round.
league-ties-round-robin = -# Ties go by H2H (your points against those level with you), then SB (the points of those you beat, and half for a draw).
league-left-players = -# Left, and so placed last: { $names }.
league-annulled-players = -# Left with under half their games played, so those (×) count for nobody: { $names }.
league-more-players = …and { $count } more under Standings.
league-games = { $count ->
    [0] No game is running.
   *[other] **Running games** (White – Black)
}
league-of-round = from round { $round }
league-away = 🌴 { $player } is away until { $date }
league-more-games = -# …and { $count } more under **Games**.
league-games-menu = Look at a game
league-folded = -# { $title } · Continued further down.
league-expired = The league has expired, since nobody started it for { $days } days. `/hive-club league create` opens another.
league-too-few = { $organiser }, the start time has come, but a league needs { $limit } players. It stays open.
league-paused = ⏸️ { $player }, your time ran out before your first move, so I have paused you. { $swiss ->
    [yes] You sit out every round that starts before you press **{ button-come-back }**.
   *[no] Your other games wait until you press **{ button-come-back }**. Once nothing else is left to play, you forfeit them.
}
league-plays-from = You are in, and play from round { $round }. I will tell you when it is your turn.
league-plays-on = Welcome back. Your games start as soon as both players are free.
league-no-round-left = Welcome back. The last round has begun without you, so you have no more games this season.
league-removed = { $player } was removed from the league. Their remaining games are forfeited.
league-invited = { $new }, will you take the place of { $player }, with its results so far, and play its remaining games? The offer stands for { $days } days.
league-declined = { $organiser }, the offer of the place of { $player } was declined.
league-invitation-closed = The offer is closed, and the place stays as it is.
league-replaced = { $player } takes over a player's place, with its results so far, and plays its remaining games.
league-place-gone = { $player }, that place was yours, so you have no more games in this league.
league-organiser-left = The organiser has left. The league goes on, and any of its players can take over.
league-new-organiser = { $organiser } now organises the league.
league-correction = game { $game }, { $white } vs { $black }, from { $was } to { $is }
result-won = a win for { $winner }
result-drawn = a draw
result-annulled = no result
league-correct-ask = Change { $correction }? I will tell the league, and correct { $rated ->
    [yes] the table and the ratings.
   *[no] the table.
}
league-corrected = ✏️ The league changed { $correction }. { $rated ->
    [yes] The table and the ratings are corrected.
   *[no] The table is corrected.
}
league-remove-ask = Remove { $player } from { $title }? They forfeit their remaining games. Those under way end now, and are not rated.

## Manage

manage-what = What would you like to do?
manage-done = ✅ Done.
manage-choose = Choose
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 (UTC), or none
manage-extend = Which game gets more time?
manage-days = How many more days?
manage-correct = Which game has the wrong result?
manage-result = What is the right result?
manage-remove = Whom do you want to remove?
manage-replace = Whose place do you want to offer to someone else?
manage-newcomer = Whom shall I ask to take the place of { $player }? Nothing changes until they accept.
manage-hand-over = Who is to organise the league from now on?
