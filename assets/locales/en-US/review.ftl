review-working = Reviewing the game… { $bar } { $percent }%
review-failed = The review was interrupted. Please ask for it again.
review-alt-text = A graph of who stood better after each move. The message lists the turning points.
review-line = It might have gone on: { $line }
review-lead = The graph shows who stood better after each move, by the computer's estimate. { $count ->
    [0] No move changed much.
    [one] One move mattered most:
   *[other] These moves mattered most:
}
# $who is "you" for the reader's own side. Otherwise $player is a name, or a colour.
review-cost-most = { $who ->
    [you] **Move { $number } cost you the most.**
   *[other] **Move { $number } cost { $player } the most.**
}
review-stretch = **No single move stands out.** { $who ->
    [you] Your costliest moves came between moves { $first } and { $last }.
   *[other] The costliest moves by { $player } came between moves { $first } and { $last }.
}
review-no-mistake = { $who ->
    [you] **The computer finds no one big mistake of yours.**
   *[other] **The computer finds no one big mistake by { $player }.**
} The game slipped away little by little.
review-had-chances = { $who ->
    [you] **You still had real chances** when the game ended.
   *[other] **{ $player } still had real chances** when the game ended.
}
review-last-moves = Only the last { $count } moves were reviewed.
# $order is an order-… from pieces.ftl, with its notation.
review-point = On move { $number }, { $who ->
    [you] you chose to { $order }.
   *[other] **{ $player }** chose to { $order }.
}
review-missed-win = That missed a forced win in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
review-allowed-win = That allowed a forced win in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
review-lost-ground = That took { $who ->
    [you] your
   *[other] their
} chances from about { $before }% to { $after }%.
review-best-move = ⭐ { $who ->
    [you] Your best move was move { $number }: { $order }.
   *[other] The best move by **{ $player }** was move { $number }: { $order }.
}
review-better = 🟠 marks that move. 🔵 It was better to { $order }, marked 1.
# $fact is a restraint-…. The rules have confirmed each of these against every reply.
reason-suffered = It led to this: { $fact }. After the better move, no reply can bring that about.
reason-not-escaped = It left a problem unsolved: { $fact }. The better move solves it, whatever the reply.
reason-released = It gave up this advantage: { $fact }. The better move keeps it, whatever the reply.
reason-not-imposed = The better move achieves this, whatever the reply: { $fact }.
gain-imposes = It achieves this, whatever the reply: { $fact }.
gain-ends = It solves this problem, whatever the reply: { $fact }.
restraint-queen-covered = the { piece-color } queen is covered, and cannot move
restraint-queen-trapped = the { piece-color } queen has no way out
restraint-sides = { $count ->
    [6] the { piece-color } queen is surrounded
   *[other] at least { $count } of the { piece-color } queen's six sides are taken
}
restraint-pinned = { $piece } is pinned, since moving it would split the hive
restraint-covered = { $piece } is covered, and cannot move
