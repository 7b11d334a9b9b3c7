## Reviews, analysis, history and replays

plan-can-save = Play their move and your answer, then **Save line**: if they play it, I answer for you at once.
plan-offer = **{ button-confirm }** plays only this move. **{ button-play-line }** also keeps these conditional moves, which I play for you at once:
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
analysis-ahead = Ahead: { $line }
analysis-branches = Go to a branch ({ $count })
analysis-branch-length = Moves tried: { $count }
analysis-note-label = Your private note on this position
analysis-can-play = It is your turn in the game, so you can play the first of these moves.
analysis-engine = 💡 The computer would play this, and gives { $side } about { $chance }%.
shared-by = -# Shared by { $player }
shared-heading = **Shared game**
