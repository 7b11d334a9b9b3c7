## Reviews, plans, history and replays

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
review-better = Better, as pictured: { $order } · { $notation }
plan-heading = **Planning game { $game }.** Try moves for both sides: only you see this, and nothing is played.
plan-can-save = Play their move and your answer, then **Save line**: if they play it, I answer for you at once.
plan-turn = { $side } is to move.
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
