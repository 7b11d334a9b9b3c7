## Buttons

button-accept = Accept
button-decline = Decline
button-block = Block
button-cancel = Cancel
button-confirm = Confirm
button-back = Back
button-move = Move
button-other-move = Another move
button-other-piece = ◀ Other piece
button-other-cell = ◀ Other cell
button-stuck = Why stuck?
button-next-game = Next game
button-more = More
button-rematch = Rematch
button-series = Start a series
button-handicap = Try a handicap
button-stop-series = Stop the series
button-board = Board
button-describe = Position as text
button-rules = Rules
button-export = Export
button-export-pgn = Export PGN
button-history = History
button-replay = Replay
button-first = ⏮ First
button-step-back = ◀ Back
button-step-forward = Forward ▶
button-last = Last ⏭
button-jump = Jump to move
button-challenge-from = Challenge from here
button-private-from = Private rematch from here
button-draw = Offer a draw
button-takeback = Ask for a takeback
button-resign = Resign
button-keep-playing = Keep playing
button-accept-offer = { $kind ->
    [draw] Accept draw
   *[takeback] Accept takeback
}
button-decline-offer = { $kind ->
    [draw] Decline draw
   *[takeback] Decline takeback
}
button-claim = Claim the win
button-give-time = Give more time
button-restart = Start over
button-save-line = Save line
button-plans = Saved lines
button-new-line = Plan another line
button-my-games = My games
button-settings = Settings
button-vacation = Vacation
button-forget = Erase my data
button-open-challenge = Invite anyone
button-finished = Finished games
button-running = Running games
button-previous = Previous
button-next = Next
button-move-in = Move in game { $number }
button-challenge = { $direction ->
    [from] Challenge from { $player }
    [to] Cancel: { $player }
   *[open] Cancel open challenge
}
button-play-computer = Play the computer
button-hint = Hint
button-review = Review
button-graph = Graph
button-better-move = Better move { $number }
button-practise = Find the missed win
button-puzzle = Puzzle
button-solution = Solution
button-try-again = Try again
button-next-puzzle = Next puzzle
button-same-difficulty = Another like it
button-leaderboard = Leaderboard
button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-league-games = Games
button-next-season = Next season
button-take-over = Take over
button-come-back = I'm back
button-manage = Manage
button-start-time = Set a start time
button-correct = Correct a result
button-remove = Remove a player
button-replace = Replace a player
button-hand-over = Hand over
button-cancel-league = Cancel the league
button-end-vacation = End vacation now
button-any-channel = Play in any channel
button-analyse = Analyse
button-type = Type a move
button-play-first = Play { $notation }
button-play-line = Play and save the line
button-note = Note
button-delete-note = Delete note
button-delete-move = Delete from this move on
button-engine = Best move
button-computer-from = Play the computer from here
button-share = Share
button-share-gif = Share as GIF
button-step-through = Step through
button-solve = Solve
button-next-level = Try level { $level }
button-learn = Learn to play
button-lessons = Lessons
button-start-lessons = Start
button-continue = Continue
button-next-lesson = Next lesson
