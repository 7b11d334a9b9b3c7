## The picker

picker-choose-piece = Choose a piece. Those with + are in hand.
picker-no-queen = Choose a piece to place. Pieces can move once their queen is on the table.
picker-choose-cell = **Where does { $piece } go?**
picker-looking = These are the cells where { $piece } can go. Only { $player } can move now.
picker-preview = Preview: { $order } · { $notation }
warning-repetition = ⚠️ **This move draws the game:** it repeats a position for the third time.
warning-both-surrounded = ⚠️ **This move draws the game:** it surrounds both queens.
warning-loses-at-once = ⚠️ **Careful:** after this move, the computer can win at once.
hint = 💡 The computer would play this.
stuck = { $count ->
        [0] Every piece of { $side }'s on the table can move.
       *[other] **Why { $side }'s marked pieces cannot move**
    }
stuck-no-queen = 👑 { $pieces }: nothing moves until its queen is on the table.
stuck-covered = 🔴 { $pieces }: under another piece.
stuck-resting = ⏸️ { $pieces }: just thrown, and resting for this turn.
stuck-splits-hive = 📌 { $pieces }: pinned. Lifting one would split the hive in two.
stuck-gates = ⛔ { $pieces }: shut in. The red bars are gaps too narrow to slide through.
stuck-no-destination = ❌ { $pieces }: no cell to go to, by the way that it moves.
warning-own-queen = ⚠️ **This move loses the game:** it surrounds your own queen.

## Boards

game-number = Game { $number }
game-title = { game-number } · { $white } vs { $black }
series-title = Series · { $white } vs { $black }
game-heading = **Game { $game }** · ⚪ { $white } vs ⚫ { $black }
former-player = a former player
the-computer = the computer
computer-name = Computer { $level }
terms-variant = { $rules ->
    [tournament] Tournament rules (the queen may not open)
   *[classic] Classic rules (the queen may open)
} · { $count ->
    [0] no expansions
   *[other] with { $bugs }
}
terms-time = { $days ->
    [0] no time limit
    [one] 1 day a move
   *[other] { $days } days a move
}
terms-rated = rated: no takebacks, and a missed deadline loses at once
handicap-bugs = { $count ->
        [one] 1 { $bug }
       *[other] { $count } { $bug }s
    }
handicap-given = { $player } plays without { $pieces }.
handicap-give = I play without { $pieces }
handicap-take = They play without { $pieces }
handicap-level = Both sides have all their pieces.
handicap-auto = The handicap moves by a piece after each win.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· a missed deadline loses at once
}
rating-changes = 📈 Ratings: { $changes }
score = ⚔️ Score: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
        [one] , and 1 draw
       *[other] , and { $drawn } draws
    }
rating-too-short = Not rated: a game counts once each side has had { $limit } turns.
turn-computer = The computer is thinking…
turn = { $addressed ->
    [yes] { $player }, it is your turn ({ $side }).
   *[no] { $player } ({ $side }) is to move.
}
deadline = Time runs out { $time }.
deadline-passed = Time ran out { $time }, but a move still counts until the win is claimed.
deadline-on-vacation = The clock is stopped for a vacation; time runs out { $time }.
queen-due = The queen must be placed now.
offer-open = { $kind ->
    [draw] 🤝 { $player } offers a draw.
   *[takeback] ↩️ { $player } asks to take back a move.
}
offer-closed = -# { $kind ->
        [draw] 🤝 The offer of a draw
       *[takeback] ↩️ The request for a takeback
    } { $fate ->
        [accepted] was accepted.
        [declined] was declined.
       *[lapsed] has lapsed.
    }
won-surrounded = 🏆 { $winner } wins: the { piece-color } queen is surrounded.
won = { $by ->
    [timeout] 🏆 { $winner } wins: { $loser } ran out of time.
   *[resignation] 🏆 { $winner } wins: { $loser } resigned.
}
drawn-both-surrounded = 🤝 It is a draw: both queens were surrounded at once.
drawn-repetition = 🤝 It is a draw by repetition: the same position came up for the third time{ $likeness ->
    [turned] , counting a time when the hive was turned.
    [mirrored] , counting a time when the hive was mirrored.
   *[same] .
}
drawn-agreement = 🤝 It is a draw, by agreement.
aborted-timeout = The game is aborted, with no result: { $player } did not make a first move in time.
aborted-resignation = The game is aborted, with no result: a player left before both had moved.
aborted-manager = The game was aborted by a server manager, and has no result.
aborted-series = This game is called off, and counts for nothing.
aborted-removal = The game ends here, and is not rated: one of its players was taken out of the league.
won-correction = ✏️ { $winner } wins: the league's result was corrected.
drawn-correction = ✏️ It is a draw: the league's result was corrected.
aborted-correction = ✏️ The game has no result: the league annulled it.

caption-to-move = To move
caption-winner = Winner
caption-draw = Draw
caption-aborted = Aborted
caption-points = Pts
caption-buchholz = Buch.
caption-head-to-head = H2H
caption-sonneborn-berger = SB
caption-queen-due = Queen due
caption-handicap = Handicap
caption-preview = Preview
caption-puzzle = Puzzle

position-turn = Hive, turn { $turn }, { $side } to move.
position-over = Hive, the final position.
position-last-move = Last move: { $deed }.
position-queen = The { piece-color } queen has { $count } of 6 sides taken.
position-resting = Resting: { $piece }.
position-hand = { $count ->
    [0] { color } has nothing in hand.
   *[other] { color } has in hand: { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Rows run from the top, and columns from the left. A tile touches those two columns away in its own row, and one column away in the rows above and below.
position-empty = The table is empty.
position-row = Row { $row }: { $cells }.
position-cell = column { $column }, { $pieces }
position-over-piece = { $top } on { $under }
computer-adaptive-name = Computer { $level }.{ $tenths }
caption-analysis = Analysis
caption-lesson = Lesson
# At most 45 characters.
picker-type-label = Such as: ant left of the black queen
terms-bank = a time bank of { $days ->
    [one] 1 day
   *[other] { $days } days
} that gains { $hours ->
    [24] a day
   *[other] { $hours } hours
} with each move, up to { $most } days
banks = ⏳ Time banks: ⚪ { $white } · ⚫ { $black }
