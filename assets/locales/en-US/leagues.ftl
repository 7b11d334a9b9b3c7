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
league-alt-text = The league's standings. The Standings button or command gives each row as text: rank, name, points and results.
league-leave-ask = Leave { $title }? You lose your league games under way, and forfeit those still to come.
league-left = You have left { $title }, and forfeited your remaining games.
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
league-starts-at = It starts by itself on { $date } ({ $time }).
league-starts-by-hand = It begins when the organiser presses **Start**, or else expires { $time }.
league-terms = -# Organised by { $organiser } · { $terms }
league-round = **Round { $round } of { $rounds }**, with { $left } of { $total } games still to finish.{ $last ->
    [yes] {""}
   *[no] {" "}The next round starts when they have.
}
league-bye = { $player } sits this round out, and gets a point for it.
league-buchholz = -# In brackets: the opponents' points added up (Buchholz), which breaks ties.
league-results-key = -# After each name, the results: `·` still open, `+` a bye, `×` no game.
league-more-players = -# …and { $count } more in the picture, and under **Standings**.
league-games = { $count ->
    [0] No game is running.
   *[other] **Running games** (White – Black)
}
league-more-games = -# …and { $count } more under **Games**.
league-games-menu = Look at a game
league-folded = -# { $title } · Continued further down.
league-expired = The league has expired, since nobody started it for { $days } days. `/hive-club league create` opens another.
league-too-few = { $organiser }, the start time has come, but a league needs { $limit } players. It stays open.
league-removed = { $player } was removed from the league. Their remaining games are forfeited.
league-replaced = { $player } takes over a player's place, with its results so far, and plays its remaining games. To turn that down, use `/hive-club league leave`.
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
