## Reviews, analysis, history and replays

review-working = Reviewing the game… { $bar } { $percent }%
review-failed = The review was interrupted. Please ask for it again.
review-lead = The graph shows who stood better after each move, by the computer's estimate. { $count ->
    [0] No single move decided the game.
    [one] One move mattered most:
   *[other] These moves mattered most:
}
review-alt-text = A graph of who stood better after each move. The message lists the turning points.
review-point = Move { $number } by { $side }, { $notation }, { $what }
review-missed-win = missed a forced win in { $moves }.
review-allowed-win = allowed a forced win in { $moves }.
review-lost-ground = took their chances from about { $before }% to { $after }%.
plan-can-save = Play their move and your answer, then **Save line**: if they play it, I answer for you at once.
plan-saved = The line is saved.{ $replaced ->
    [0] {""}
    [one] {" "}It replaces 1 that gave another answer.
   *[other] {" "}It replaces { $replaced } that gave another answer.
}
plan-removed = The line is removed.
plan-list = { $count ->
    [0] You have no conditional moves in game { $game }.
   *[other] **Your conditional moves in game { $game }.** Each line is their move, your answer, and so on. Nobody else sees them.
}
plan-first-pair = If they { $theirs }, you { $mine }.
plan-remove-menu = Remove a line
plan-remove = Remove line { $number }
history-at = { $ply ->
    [0] Before the first move.
   *[other] Move { $ply } of { $last }: { $report }
}
# At most 45 characters.
history-jump-label = Move number, from 0 to { $last }
replay-alt-text = An animation of a game of Hive, move by move. Moves: { $count }.
plan-played = ⏩ Your conditional move was played.
analysis-heading = -# Analysis: move for both sides. Only you see this, and nothing is played.
analysis-line = { $ply ->
    [0] From the start
   *[other] After move { $ply }
}{ $tried ->
    [0] :
    [one] , with 1 move tried:
   *[other] , with { $tried } moves tried:
}
analysis-turn = { $side } is to move.
analysis-can-play = It is your turn in the game, so you can play the first of these moves.
analysis-engine = 💡 The computer would play this, and gives { $side } about { $chance }%.
shared-by = -# Shared by { $player }
shared-heading = **Shared game**
review-lost-at = **{ $side } lost the game at move { $number }**, and never recovered.
review-lost-at-end = **{ $side } still had real chances** when the game ended.
review-beside = 🟠 Played: { $played }
    🔵 Better, marked 1: { $better }
review-line = It might have gone on: { $line }
# Each compares the game with the better line, both as of move $number. $fact is a restraint-….
reason-suffered = After move { $number }, { $fact }. The better move avoids that.
reason-not-escaped = After move { $number }, { $fact }, as before. The better move ends that.
reason-released = Until then, { $fact }. After move { $number } that was no longer so, and the better move keeps it.
reason-not-imposed = It missed a line in which, after move { $number }, { $fact }.
restraint-queen-covered = the { piece-color } queen was covered
restraint-queen-trapped = the { piece-color } queen had no way out
restraint-sides = { $count ->
    [6] the { piece-color } queen was surrounded
   *[other] at least { $count } of the { piece-color } queen's sides were taken
}
restraint-pinned = { $piece } was pinned
restraint-covered = { $piece } was covered
restraint-free = { $count ->
    [0] no { piece-color } piece could move
    [one] only one { piece-color } piece could move
   *[other] no more than { $count } { piece-color } pieces could move
}
