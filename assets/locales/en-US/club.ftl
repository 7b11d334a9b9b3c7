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
    [0] Nobody is rated here yet. `/hive challenge rated:true` starts a rated game.
   *[other] **Leaderboard**
}
leaderboard-provisional = -# A rating with ? is provisional: it rests on few games.

puzzle-heading = **Puzzle:** you play { $side }. Surround the other queen { $moves ->
    [one] with this move.
   *[other] in { $moves } moves, against any defence.
}{ $rules ->
    [tournament] {" "}(Tournament rules.)
   *[classic] {""}
}
puzzle-defender = Computer
puzzle-right = ✅ Right!
puzzle-wrong = ❌ That does not win in time. The position is as it was: try again.
puzzle-solved = 🎉 **Solved!**
puzzle-hint = 💡 Play { $piece }.
puzzle-solution = **The solution:**

which-league = Which league do you mean?
league-number = League { $number }
league-open = A round robin for { $fewest } to { $most } players: everyone plays everyone { $cycles ->
    [double] twice
   *[single] once
}, { $games ->
    [one] one game at a time
   *[other] up to { $games } games at a time
}. A missed deadline loses the game. Press **Join** to play; the organiser presses **Start**.
    -# { $terms }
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
league-cancelled = The league is cancelled. Games under way can be finished, but no longer count for it.
league-alt-text = The league's crosstable. The message gives each row: rank, name, points, and the results against each player in order.
league-leave-ask = Leave { $title }? You lose your league games under way, and forfeit those still to come.
league-left = You have left { $title }, and forfeited your remaining games.
league-cancel-ask = Cancel { $title }? No more of its games will start, and it will have no winner.
profile-computer = Against { $level ->
    [0] the adaptive computer
   *[other] computer level { $level }
}: { $tally }
puzzle-posted = -# Press **Solve**: only you see your moves.
puzzle-daily = 🧩 **Today's puzzle**
puzzle-daily-set = { $on ->
    [yes] This channel gets a puzzle every day. `/hive-club puzzle daily:false` stops it.
   *[no] This channel gets no daily puzzle.
}
