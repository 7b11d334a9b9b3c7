## The club

date = { $year }-{ $month }-{ $day }
tally = { $won } won, { $drawn } drawn, { $lost } lost
profile-rating = Rating: **{ $rating }**{ $provisional ->
    [yes] {" "}(provisional)
   *[no] {""}
}, after { $count ->
    [one] 1 rated game
   *[other] { $count } rated games
}
profile-unrated = No rating yet. `/hive challenge rated:true` starts a rated game.
profile-color = As { $side }: { $tally }
profile-head-to-head = You against them: { $tally }
profile-puzzles = Puzzles: { $solved } solved · streak { $streak } · best { $best }
profile-alt-text = A graph of the rating over time, from { $first } to { $last }.
leaderboard = { $count ->
        [0] Nobody has finished a game here yet. Start one with `/hive challenge`
       *[other] **Leaderboard**
    }
leaderboard-order = -# Settled ratings rank first, and everyone else by wins less losses. A rating with ? is provisional: it rests on few games, or on old ones.

puzzle-heading = **Puzzle:** you play { $side }. Surround the other queen { $moves ->
    [one] with this move.
   *[other] in { $moves } moves, against any defence.
}{ $rules ->
    [tournament] {" "}(Tournament rules.)
   *[classic] {""}
}
puzzle-defender = Computer
puzzle-right = ✅ Right!
puzzle-wrong = ❌ That move does not win.
puzzle-refuted = ❌ That does not win in time. See how it is answered:
puzzle-own-game = 🔁 **From your own game:** you missed a win here, at move { $number }.
    -# { $game }
puzzle-solved = 🎉 **Solved!**
puzzle-hint = 💡 Play { $piece }.
puzzle-solution = **The solution:**
profile-computer = Against { $level ->
    [0] the adaptive computer
   *[other] computer level { $level }
}: { $tally }
puzzle-posted = -# Press **Solve**: only you see your moves.
puzzle-daily = 🧩 **Today's puzzle**
puzzle-solvers = ✅ Solved by { $players }
puzzle-other-solvers = { $count } more
puzzle-daily-set = { $on ->
    [yes] This channel gets a puzzle every day. `/hive-club puzzle daily:false` stops it.
   *[no] This channel gets no daily puzzle.
}
