## Choosing a game, and lists of games

which-game = { $count } games fit. Which one do you mean? You can also name it with `game:`.
which-game-menu = Choose the game
suggested-game = { $title }{ $state ->
    [yours] {" "}· your turn
    [over] {" "}· finished
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] You have no games going. Start one with `/hive challenge`.
       *[other] **Your games** · { $waiting ->
            [0] none is waiting for you
            [one] 1 is waiting for you
           *[other] { $waiting } are waiting for you
        }
    }
   *[no] { $count ->
        [0] { $player } has no games going.
       *[other] **Games of** { $player }
    }
}
games-finished = { $count ->
    [0] There are no finished games to show.
   *[other] { $mine ->
        [yes] **Your finished games**
       *[no] **Finished games of** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Game { $game }** vs { $opponent } · **your turn**
    [owner] **Game { $game }** vs { $opponent } · to move
    [won] **Game { $game }** vs { $opponent } · won
    [lost] **Game { $game }** vs { $opponent } · lost
    [drawn] **Game { $game }** vs { $opponent } · drawn
    [aborted] **Game { $game }** vs { $opponent } · aborted
   *[opponent] **Game { $game }** vs { $opponent } · their turn
}
games-due = { $late ->
    [yes] ⌛ was due { $time }
   *[no] due { $time }
}
games-private = private
games-elsewhere = -# You have { $count } more elsewhere. `/hive games` in your DM with me lists them all.
games-offer = { $kind ->
    [draw] draw offered
   *[takeback] takeback asked
}
games-challenge = { $direction ->
    [from] 🐝 Challenge from { $player }
    [to] Your challenge to { $player }
   *[open] Your open challenge
}
watch = { $count ->
    [0] No game is being played here just now. Start one with `/hive challenge`.
   *[other] **Games to watch.** A button shows the board, and a link leads to where it is played.
}
watch-moves = { $count ->
        [0] no moves yet
        [one] 1 move
       *[other] { $count } moves
    }
