# hivebot's messages in English. For another language, copy this file under Discord's tag for it.
# A translation shows the same arguments, and may select by any that the English one is given.

language-name = English

## Pieces and cells

color = { $color ->
    [white] White
   *[black] Black
}
# A colour where a player's name would stand.
side = { color }
list-and = { $others } and { $last }
bug-queen = queen
bug-beetle = beetle
bug-spider = spider
bug-grasshopper = grasshopper
bug-ant = ant
bug-mosquito = mosquito
bug-ladybug = ladybug
bug-pillbug = pillbug
# Selects by $bug, such as "queen". The result is $gender in the piece messages.
bug-gender = neuter
# These are given $bug, $gender, $color and $number, which is 0 for a bug that has none.
piece-color = { $color ->
    [white] white
   *[black] black
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { piece-color } { $bug }{ piece-number }
piece-own = { $bug }{ piece-number }
piece-definite = { $number ->
    [0] the { piece }
   *[other] { piece }
}
piece-landmark = of { piece-definite }
cell-first = in the middle
cell = { $side ->
    [left] left
    [right] right
    [upper-left] upper left
    [upper-right] upper right
    [lower-left] lower left
    [lower-right] lower right
   *[top] on top
} { $landmark }

gait-queen = Takes one step.
gait-beetle = Takes one step, and can climb on top of the hive.
gait-spider = Takes exactly three steps.
gait-grasshopper = Jumps over a straight row of pieces.
gait-ant = Walks any distance around the hive.
gait-mosquito = Moves like a bug that it touches.
gait-ladybug = Takes two steps on top of the hive, then one down.
gait-pillbug = Takes one step, or throws a neighbour.
gait-thrown = Your pillbug, or a mosquito beside one, can lift it over itself.

## Moves. An order must be made of the words under "Typing".

order-place = place { $piece } { $cell }
order-move = move { $piece } { $cell }
order-pass = pass
# $mover is "player" for a person's name, and "side" for the message `side`.
deed-place = { $player } placed { $piece } { $cell }
deed-move = { $player } moved { $piece } { $cell }
deed-throw = { $player } used { $thrower } to throw { $piece }, which landed { $cell }
deed-pass = { $player } had no legal move, and passed

## Typing: the words that are understood, with spaces between. Accents and case do not matter.

typed-queen = queen bee
typed-beetle = beetle
typed-spider = spider
typed-grasshopper = grasshopper hopper
typed-ant = ant
typed-mosquito = mosquito
typed-ladybug = ladybug ladybird
typed-pillbug = pillbug pill
typed-white = white
typed-black = black
typed-left = left west
typed-right = right east
typed-above = above upper up
typed-below = below lower down bottom under
typed-top = top atop over
typed-beside = beside next by
typed-place = place places placed
typed-pass = pass
typed-filler = the of to on onto at in and an side middle bug move moves moved play put throw
typed-mine = my mine own
typed-theirs = their his her enemy opponent opponents
typed-northwest = northwest
typed-northeast = northeast
typed-southwest = southwest
typed-southeast = southeast

typed-several = That fits { $count } moves. Which one do you mean?
typed-which = Choose the move
typed-no-destination = “{ $text }” does not say which piece it goes next to, so choose here.
typed-illegal = { $notation } cannot be played. { $reason }
typed-no-landmark = “{ $text }” points at a piece that is not on the table. Name one that is.
typed-unreadable = I cannot read “{ $text }” as a move. Name a piece and where it goes, such as `ant left of the black queen` or `wA1 -bQ`.
typed-use-picker = Or press **Move** to see every legal move.

# The first sentence states the rule, and is also used alone.
illegal-game-over = The game is over.
illegal-pass-not-forced = You may pass only when you have no move, and then I do it for you.
illegal-not-in-game = That bug is an expansion that this game does not use. Choose another.
illegal-not-your-piece = That piece is your opponent's. Play one of your own.
illegal-out-of-order = Pieces of a kind are placed in order. Place the one with the lowest number.
illegal-queen-cannot-open = Under tournament rules the queen may not be your first piece. Open with another.
illegal-queen-due = Your queen must be placed by your fourth turn. Place her now.
illegal-starts-on-top = A new piece cannot start on top of the hive. Place it on an empty cell.
illegal-touches-enemy = A new piece may not touch your opponent's pieces. Place it where it touches only yours.
illegal-queen-not-placed = You cannot move pieces until your queen is on the table. Place a piece instead.
illegal-covered = That piece is under another, and cannot move. Choose one that is free.
illegal-just-thrown = That piece was just thrown, and rests for this turn. Choose another.
illegal-just-moved = That piece has just moved, so it cannot be thrown in this turn.
illegal-splits-hive = Lifting that piece would split the hive in two. Choose one that is not holding it together.
illegal-cell-taken = That cell is taken, and only a beetle climbs. Choose an empty one.
illegal-leaves-hive = The piece would lose touch with the hive. Keep it beside other pieces all the way.
illegal-gap-too-narrow = The gap on the way there is too narrow to slide through. Choose a cell that is open.
illegal-wrong-pattern = That bug does not move that way. `/hive rules` shows how each one moves.
illegal-stacked-cannot-be-thrown = A piece in a stack cannot be thrown. Throw one that stands alone.
illegal-stays-put = The piece is already there. Choose another cell.
illegal-thrower-rests = The thrower was itself just thrown, and rests for this turn.

## The picker

picker-choose-piece = Tap a piece. Those with + are in hand.
picker-no-queen = Tap a piece to place it. Pieces can move once their queen is on the table.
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
terms-league = League game: a missed deadline loses at once · { $terms }
rating-changes = 📈 Ratings: { $changes }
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

caption-to-move = To move
caption-winner = Winner
caption-draw = Draw
caption-aborted = Aborted
caption-points = Pts
caption-queen-due = Queen due
caption-preview = Preview
caption-plan = Plan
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

## Game events

event-started = { $rematch ->
        [yes] The rematch begins!
       *[no] The game begins! Surround the other queen to win: tap a piece below to play it.
    }
    -# { $terms }
folded = -# Game { $game } · { $what }
folded-took-back = A move was taken back.
folded-more-time = More time was given.
folded-overdue = Time ran out.
folded-reminder = A reminder.
event-earlier-moves = { $count ->
    [one] After 1 more move:
   *[other] After { $count } more moves:
}
event-planned = { $report } (planned in advance)
event-took-back = ↩️ The last move by { $player } was taken back, with anything played since.
event-reminder = ⏰ A reminder: this game is waiting.
event-resumed = { $cause ->
        [restore] ⚠️ My games were restored from a backup, so the latest moves may be lost. This is how the game stands now. Whoever is to move has at least a day.
       *[long-stop] 🐝 I am back after a long stop. It cost nobody any time.
    }
event-more-time = ⏳ { $player } gave more time.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } offers a draw. The offer lapses if you move instead.
   *[takeback] ↩️ { $other }, { $asker } asks to take back their last move, and any reply to it.
}
event-declined = { $kind ->
    [draw] { $asker }, { $other } declined the draw. The game goes on.
   *[takeback] { $asker }, { $other } declined the takeback. The game goes on.
}
event-overdue = ⌛ { $waiting }, { $late } is out of time. You can claim the win or give more time; until you claim it, they may still move. Left alone, the game ends as your win { $time }.
event-away = 🌴 { $other }, { $away } is on vacation until { $time }. Their clocks are stopped in all your games together.
link-channel = The game is in { $channel }.
link-thread = The game has begun, in its own thread under { $channel }.
link-dm = The game is in your DM with me.
link-place = -# From { $channel }
dm-refused = { $player }, { $about } (I could not send you a direct message.)
dm-refused-game = there is news in game { $game }.
dm-refused-league = your league is over.
dm-refused-challenge = there is news of a challenge.
missed-notice = I could not reach you about { $count ->
        [one] game
       *[other] games
    } { $games }, either where it is played or by direct message. **My games**, under **More**, shows how things stand. To hear from me, allow direct messages from a server that I am in, or add me to your apps.
answer-only = { $obstacle ->
        [private-thread] This thread is private, so I can only answer here. To let me in, mention me in it.
        [no-bot-user] This server added only my commands, so I can only answer here. To let me in, a manager can add me again with the link from my host.
        [user-install] I can only answer here, since I am not in this chat. The buttons do everything, so nobody else has to add me.
       *[permissions] I can only answer in this channel. To let me in, a manager can give me View Channel, Send Messages and Attach Files here.
    } Each move shows here, and reminders go by direct message where they can.

## Challenges

challenge = 🐝 { $opponent }, { $challenger } challenges you to a game of Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } asks for a rematch!
challenge-open = 🐝 { $challenger } is looking for a game of Hive. Anyone can accept!
challenge-color = { $color ->
        [white] { $challenger } plays White{ $first ->
            [white] , and moves first.
           *[black] , and moves second.
        }
        [black] { $challenger } plays Black{ $first ->
            [black] , and moves first.
           *[white] , and moves second.
        }
       *[random] Colours are drawn at random.
    }
challenge-position = { $count ->
        [one] The game starts from a position, after 1 move.
       *[other] The game starts from a position, after { $count } moves.
    } { $side } moves first.
challenge-accepted = 🐝 { $player } accepted { $rematch ->
        [yes] a rematch with
       *[no] a challenge from
    } { $challenger }: **Game { $game }**.
challenge-was-declined = -# { $player } declined { $rematch ->
        [yes] a rematch with
       *[no] a challenge from
    } { $challenger }.
challenge-private = 🔒 It is a private game: you each play it in your DM with me, and it is listed nowhere.
challenge-expires = -# The challenge expires { $time }. New to Hive? See `/hive help`.
challenge-declined = { $challenger }, { $player } declined your challenge.
challenge-unreachable = { $challenger }, I cannot send { $player } a direct message, so your private challenge is withdrawn.
challenge-sent = Your challenge is in { $channel }.
challenge-silent = I did not notify them: your challenges notify one person { $limit } times a day at most.
block-done = { $player } can no longer challenge you, or accept your challenges. Running games and leagues go on.
block-undone = { $player } can challenge you again.
block-list = { $count ->
        [0] You have blocked nobody. To block someone, use `/hive block player:`.
       *[other] **Blocked ({ $count })**
    }
block-entry = Unblock number { $number }
block-menu = Unblock someone
challenge-sent-privately = 🔒 I am sending the challenge by direct message. Once it is accepted, you play in your DM with me.
challenge-cancelled = { $player } cancelled this challenge.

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

## Other answers

resign-ask = { $loses ->
    [yes] Resign game { $game }? { $opponent } will win.
   *[no] Leave game { $game } against { $opponent }? You have not both moved yet, so it is aborted, with no result.
}
dismissed = Nothing was changed.
export = Game { $game }, as { $format ->
    [pgn] Hive PGN, for Mzinga and hivegame.com.
   *[uhp] a game string, which Mzinga and other Hive programs read.
}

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

settings = { $changed ->
        [yes] **Settings saved.**
       *[no] **Your settings.**
    } They hold wherever you play. Change one with its menu.
setting-notices = Notices
setting-language = Language
setting-confirm = Typed moves
setting-confirm-taps = Tapped moves
vacation-on = 🌴 You are on vacation until { $time }, and your clocks are stopped. You can still move. Days left this year: { $left }.
vacation-off = You are not on vacation. Days left this year: { $left }. A vacation stops your clocks.
vacation-menu = Start a vacation
vacation-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
forget-ask = This **resigns all your games**, wherever they are played, and erases your id, names, settings, plans and ratings. Your opponents keep their games against “a former player”. It cannot be undone.
forget-done = Your games are resigned, and all that I stored about you is erased. Messages already posted stay in Discord.
admin-settings = { $changed ->
    [yes] **Saved.**
   *[no] **This server's settings.** Change them with the options of `/hive-admin settings`.
}
    Channel for games: { $channel }
    A thread for each game: { $threads ->
        [yes] yes
       *[no] no
    }
    Old boards: { $pictures ->
        [yes] keep their pictures
       *[no] fold to one line
    }
    Defaults: { $terms }
    Language: { $language }
admin-any-channel = wherever the challenge was made
admin-channel-closed = ⚠️ **I cannot post in { $channel }.** Until I have View Channel, Send Messages and Attach Files there, games that go there reach their players only by direct message.

## History, replays and records

history-at = { $ply ->
    [0] Before the first move.
   *[other] Move { $ply } of { $last }: { $report }
}
# At most 45 characters.
history-jump-label = Move number, from 0 to { $last }
replay-alt-text = An animation of a game of Hive, move by move. Moves: { $count }.
export-not-tournament = ⚠️ Programs that play tournament rules will refuse move { $number }, { $notation }. { $rule }
import-heading = **Imported game** · ⚪ { $white } vs ⚫ { $black }
import-finished = -# Only you see it, for 7 days. It does not count as a game played here.
import-unfinished = The game is unfinished. **Challenge from here** invites anyone to play on; to name a friend, use `/hive challenge position:import`.
record-won = 🏆 The record gives the win to { $side }.
record-drawn = 🤝 The record gives a draw.
record-aborted = The record says that the game was aborted.
record-refused = I cannot read that game. { $cause }
record-too-large = It is larger than { $limit } MB. Send a file with just the one game.
record-too-long = It has more than { $limit } moves, which is the limit.
record-unknown = Send a game string, a list of moves, Hive PGN or a BoardSpace .sgf file.
record-variant = “{ $name }” is not a variant that I play. I play Base, with any of M, L and P.
record-unclosed = A bracket opens on line { $line }, and is never closed.
record-unreadable = On line { $line }, “{ $text }” is not understood.
record-move = Line { $line }, move { $number }, “{ $text }”: { $cause }
record-not-notation = That is not notation, such as `wA1 -bQ`.
record-no-destination = It names no destination.
record-no-landmark = { $piece } is not on the table.
remark-several-games = There are several games, and this is the first.
remark-colors-swapped = Black moved first, so the colours are swapped.
remark-type-inferred = No game type is given, so it follows from the pieces played.
remark-result-ignored = The stated result is unclear or does not fit the moves, and is ignored.
remark-past-repetition = The game goes on past a draw by repetition at move { $number }.
remark-miscounted = Line { $line } counts the moves differently, so some may be missing.
remark-text-skipped = Text that is not part of the game was skipped, first on line { $line }.

## Reviews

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

## Refusals and faults

refusal-not-in-server = Ratings and leagues belong to a server. Use this in one that has added me.
refusal-unknown-command = I do not have that command. `/hive help` shows how to play.
refusal-unknown-button = That button does not work any more. `/hive games` leads to your games.
refusal-bad-option = I cannot use that value for `{ $option }`. Choose one of those that Discord suggests.
refusal-managers-only = Only someone who can manage this server may do that. Ask one of them.
refusal-too-fast = That takes me a while, so you get { $limit } such requests a minute. Try again shortly.
refusal-challenge-self = You cannot challenge yourself. Name a friend, or leave `opponent` out to invite anyone.
refusal-challenge-bot = Other bots do not play Hive. Name a friend, or leave `opponent` out to invite anyone.
refusal-challenge-outsider = That person is not in this server. Invite them to it first.
refusal-challenge-closed = That challenge has been answered or cancelled, or has expired. Make a new one with `/hive challenge`.
refusal-needs-opponent = A private game needs an `opponent`. Name one with `/hive challenge private:true` wherever you both talk, or try `/hive computer`.
refusal-own-dm-closed = A private game is played in your DM with me, and I cannot send you a direct message, so nobody was challenged. Allow direct messages from a server that I am in, or add me to your apps, and try again.
refusal-dm-closed = A private game is played in each player's DM with me, and I cannot send { $player } a direct message, so the challenge is withdrawn. They can allow direct messages from a server that I am in, or add me to their apps. Or leave `private` out.
refusal-blocked = { $player } is not taking games from you.
refusal-block-self = You cannot block yourself.
refusal-too-many-blocks = You have blocked { $limit } people, which is the most. Unblock someone first.
refusal-own-challenge = That is your own challenge. Wait for an answer, or press **Cancel**.
refusal-not-challenged = That challenge is for someone else. Make your own with `/hive challenge`.
refusal-not-challenger = Only the challenger can cancel it. If it is for you, press **Decline**.
refusal-too-many-challenges = You have { $limit } open challenges, which is the limit. Cancel one in `/hive games` first.
refusal-too-many-games = { $player } has { $limit } games going here, which is the limit. One must end first.
refusal-position-breaks-rules = Move { $number } of that position breaks tournament rules. { $rule } Choose `rules:classic` instead.
refusal-position-has-other-bugs = That position has other expansions than you chose. Leave `expansions` out.
refusal-position-over = The game is over in that position. Give one in which it can go on.
refusal-no-import = You have no imported game. Bring one in with `/hive import` first.
refusal-needs-clock = Rated and league games need a time limit. Choose another `time`.
refusal-never-rated = Games against the computer or from a position are never rated. Leave `rated` out.
refusal-rated-needs-club = Only a server that has added me keeps ratings, and never for a private game. Leave `rated` out.
refusal-no-such-game = There is no such game here. `/hive games` lists yours.
refusal-no-games = You have no game going here. Start one with `/hive challenge`.
refusal-no-game-waiting = No game is waiting for your move. `/hive games` shows whose turn it is.
refusal-not-a-player = Only that game's players can do that. Start your own with `/hive challenge`.
refusal-not-your-turn = It is not your turn: { $player } is to move. Meanwhile, **Plan** lets you try moves in private.
refusal-out-of-time = Your time has run out, and in a rated or league game that ends it. The result follows in a moment.
refusal-game-over = That game is over. Start another with **Rematch** or `/hive challenge`.
refusal-game-running = That game is still going. Try again once it is over.
refusal-opponent-gone = That player has left. Find another with `/hive challenge`.
refusal-rematch-running = The rematch has already begun. This is it.
refusal-stale = That was for an earlier position, so nothing was played. This is the game now.
refusal-offer-already-open = That has already been asked, and is waiting for an answer. `/hive games` shows it.
refusal-offer-repeated = That was declined in this turn. You can ask again after the next move.
refusal-offer-closed = That offer has been answered or has lapsed. `/hive board` shows the game now.
refusal-own-offer = That is your own offer. Wait for your opponent to answer it.
refusal-nothing-to-take-back = You have not made a move in this game yet, so there is none to take back.
refusal-rated-takeback = A rated game has no takebacks. **Plan** lets you try a move before you play it.
refusal-computer-plays-on = The computer plays every game out. You can take a move back, or resign.
refusal-not-overdue = Your opponent still has time. `/hive board` shows the deadline.
refusal-own-deadline = That choice is your opponent's. You can still move until they claim the win.
refusal-already-away = You are already on vacation. End it with `/hive vacation days:0` before you start another.
refusal-not-away = You are not on vacation. Start one with `/hive vacation days:`.
refusal-too-few-vacation-days = You have { $left } of this year's { $limit } vacation days left. Ask for no more than that.
refusal-import-one-of = Give the game either as `file` or as `text`.
refusal-upload-unavailable = I could not download that file. Attach it again.
refusal-no-such-move = That is not a move of this game. Give a number from 0 to { $last }.
refusal-draft-gone = That private board has expired. Open a new one.
refusal-draft-changed = That private board has changed since, so nothing was played. Use its newest message, or open a new one.
refusal-draft-too-long = A private board holds { $limit } moves. Undo some, or start over.
refusal-plan-on-own-turn = Conditional moves are saved on your opponent's turn. It is yours now: tap a piece under the board.
refusal-plan-needs-answer = A line needs their move and your answer. Play both, then save it.
refusal-plan-too-long = A saved line holds { $limit } moves. Undo some, then save it.
refusal-too-many-plans = You have { $limit } lines saved in this game, which is the limit. Remove one under **Saved lines**.
refusal-no-help = That position is from a game that you are playing against a person, so the computer keeps out of it. Ask again once that game is over.
refusal-search-busy = The computer cannot take that on just now. Try again in a minute.
refusal-review-running = A game is reviewed once it is over. Until then, **Plan** lets you try moves yourself.
refusal-nothing-to-review = That game is too short to review. Review one in which both sides have moved.
refusal-no-such-league = This server has no such league. Create one with `/hive-club league create`.
refusal-too-many-leagues = One person can run { $own } leagues at a time, and a server { $limit }. Finish or cancel one first.
refusal-league-name-too-long = A league's name has at most { $limit } characters. Choose a shorter one.
refusal-already-in-league = You are already in that league. Its games begin when the organiser starts it.
refusal-not-in-league = You are not in that league. `/hive-club league standings` shows who is.
refusal-league-full = That league has its { $limit } players. Create another with `/hive-club league create`.
refusal-league-too-small = A league needs { $limit } players. Start it once more have joined.
refusal-league-started = That league has already started. `/hive-club league standings` shows how it stands.
refusal-league-over = That league is over. Create another with `/hive-club league create`.
refusal-not-organiser = Only the league's organiser or a server manager can do that. Ask one of them.
fault-not-saved = That was not saved: I cannot reach my storage just now. Please try again in a moment.
fault-damaged = I cannot read what is stored of this. Other games are not affected. Please tell whoever hosts this bot.
canned-busy = I am too busy just now, and did nothing. Please try again in a moment.
canned-fault = Sorry, something went wrong on my side. See `/hive games` for how things stand, then try again.
canned-posted = Done. The news follows in the game's channel.
canned-unsent = Sorry, Discord did not take my answer. Whatever you did is saved: see `/hive games`.
canned-file-refused = -# Discord did not take the file that goes with this.
canned-made-private = Only you can see that message: in this server, Discord keeps the answers of apps that it has not added private, unless you have **Use External Apps**. I tell the other player by direct message if I can. Ask a manager for that permission, or play in a DM.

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
button-plan = Plan
button-more = More
button-rematch = Rematch
button-board = Board
button-describe = Position as text
button-rules = Rules
button-export = Export UHP
button-export-pgn = Export PGN
button-history = History
button-replay = Replay
button-first = ⏮ First
button-step-back = ◀ Back
button-step-forward = Forward ▶
button-last = Last ⏭
button-jump = Jump to move
button-challenge-from = Challenge from here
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
button-undo = Undo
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
button-next-puzzle = Next puzzle
button-same-difficulty = Another like it
button-leaderboard = Leaderboard
button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-end-vacation = End vacation now
button-any-channel = Play in any channel

## Help and rules. Numbers refer to the diagrams.

help = **Hive: surround the other queen to win.**
    1. **Start:** `/hive challenge` a friend, who presses **Accept**.
    2. **Move:** tap a piece under the board, then a number, then **Confirm**.
    3. **Take your time:** I mention you when it is your turn. `/hive games` lists your games.
    New to Hive? Press **Rules**. Rather type? `/hive move ant left of the black queen`
    -# Also: `/hive computer`, `/hive-club`, `/hive settings`
rules-goal = Fill all six cells around your opponent's queen, and you win. The colour of those six pieces does not matter: here three of them are Black's own.
    There is no board. White starts, and on each turn you **place** a new piece or **move** one that is on the table.
rules-placing = A new piece must touch your own colour, and may not touch the other: White's ant can go on 1 to 5. Only the first piece of each side is exempt.
    Your **queen** must be placed by your fourth turn, and none of your pieces can move until she is. If you can neither place nor move, I pass for you.
rules-one-hive = The pieces must always stay in one group, even while one of them is moving.
    The marked ant cannot move at all: lifting it would cut off the white queen. Pinning pieces like this is a large part of the game.
rules-gates = Pieces slide along the table, so they cannot squeeze between two others.
    The marked queen can go to 1 or 2, but not into the middle: the gap is too narrow. A grasshopper jumps over such gates, and a beetle or ladybug can climb in from above.
rules-queen = The queen takes one step along the hive, here to 1 or 2.
    She is slow, but one step can undo a whole attack. Keep her free to move, and pin your opponent's.
rules-beetle = The beetle takes one step: along the ground (1, 2) or up on top of any piece (3, 4), and from there along the top or down again.
    A covered piece cannot move, and a stack has the colour of its top piece.
rules-spider = The spider takes exactly three steps along the hive, and never steps back.
    This one ends on 1 if it goes along the top, or on 2 along the bottom.
rules-grasshopper = The grasshopper jumps in a straight line over one or more pieces, and lands on the first empty cell: over one piece to 1, or over three to 2.
    It does not slide, so it can jump into a hole.
rules-ant = The ant walks as far as it likes around the hive, here to any of 1 to 12.
    It cannot squeeze through a narrow gap. It is the best piece for pinning others.
rules-mosquito = An expansion. The mosquito moves like any bug that it touches, of either colour: here as a grasshopper (1, 3) or as a queen (2, 4).
    On top of the hive it is a beetle until it comes down. Another mosquito gives it nothing.
rules-ladybug = An expansion. The ladybug takes exactly two steps on top of the hive, and then one down to an empty cell.
    This one goes over the queen and the spider, and comes down on 1 to 4.
rules-pillbug = An expansion. The pillbug takes one step, or stays and **throws** a neighbour of either colour to an empty cell beside it: here the black queen, to 1, 2 or 3.
    It cannot throw a piece that is in a stack, holds the hive together or has just moved. A thrown piece rests for a turn.
rules-picture = - The **orange ring** is the last move, and the dashed cell is where it came from.
    - A **pink ring** is the piece that threw it, and ⏸ a piece that must rest for a turn.
    - **Small tiles** on a tile are the pieces under it, from the top down. A small crown is a covered queen.
    - The **crown** counts the sides of that queen that are taken: 6/6 loses.
    - Beside each name are the pieces still in hand.
rules-endings = A surrounded queen loses at once, whoever made the move. If one move surrounds both queens, as here, it is a draw.
    It is also a draw when a position comes up for the third time, even turned or mirrored, or when both players agree. You can also resign, or lose on time.
rules-notation = You never need this, but it is quick to type. A piece is its colour, its letter and its number: `wQ`, `bA2`. The letters are **Q**ueen, **B**eetle, **S**pider, **G**rasshopper, **A**nt, **M**osquito, **L**adybug and **P**illbug.
    A move is the piece, then a neighbour of its destination with a mark for the side:
    1: `bA1 \wQ` · 2: `bA1 wQ/`
    3: `bA1 -wQ` · 4: `bA1 wQ-`
    5: `bA1 /wQ` · 6: `bA1 wQ\ `
    No mark means on top: `bB1 wQ`.
rules-rule-sets = **Classic** rules are the usual ones here. **Tournament** rules, which online sites play, differ in two ways:
    - The queen may not be your first piece.
    - Gates stop a beetle too. This beetle may squeeze through to 3 in a classic game, but not in a tournament game.

## Commands, at most 100 characters each

command-hive = Play Hive by correspondence
command-hive-challenge = Challenge a friend, or anyone, to a game
command-hive-move = Play a move by typing it
command-hive-board = Look at a game's board, in private
command-hive-games = Your games, those waiting for you first
command-hive-resign = Give up a game
command-hive-draw = Offer a draw
command-hive-takeback = Ask to take back your last move
command-hive-export = Get a game as a file
command-hive-history = Step through a game's moves
command-hive-replay = Watch a game as an animation
command-hive-import = Look at a game from another site or program
command-hive-help = How to start and move
command-hive-rules = The rules, with pictures
command-hive-vacation = Stop your clocks for some days
command-hive-settings = Your notices, language and confirmations
command-hive-block = Refuse someone's challenges, or unblock them
command-hive-forget-me = Resign your games and erase all that is stored about you
command-hive-computer = Play against the computer
command-hive-review = See who stood better in a finished game, and what decided it
command-hive-club = Ratings, leagues and puzzles
command-hive-club-profile = A player's rating, results and puzzle streak
command-hive-club-leaderboard = This server's ratings
command-hive-club-puzzle = Find the win in 1, 2 or 3 moves
command-hive-club-league = Round-robin leagues
command-hive-club-league-create = Create a league for others to join
command-hive-club-league-join = Join a league
command-hive-club-league-leave = Leave a league
command-hive-club-league-start = Start a league's games
command-hive-club-league-standings = A league's table
command-hive-club-league-cancel = Cancel a league
command-hive-admin = Set up Hive for this server
command-hive-admin-settings = See or change this server's settings
command-hive-admin-abort = End a game without a result
option-opponent = Whom to challenge; leave it out to invite anyone
option-color = Your colour; White moves first (default: random)
option-expansions = Extra bugs: mosquito, ladybug, pillbug
option-rules = The rule set
option-time = The time for each move
option-move = Such as "ant left of the black queen" or wA1 -bQ
option-game = The game's number
option-position = A game string to start from, or "import" for your latest import
option-private = Play in each player's DM with the bot, listed nowhere (default: no)
option-format = The file's format (default: UHP)
option-file = A game string, list of moves, Hive PGN or BoardSpace file
option-text = A game string or list of moves
option-show = Running or finished games
option-player = Whose (default: yours)
option-hive-block-player = Whom to block (leave it out to see your list)
option-topic = What to explain
option-days = How many days; 0 ends your vacation
option-notices = How to tell you of your games
option-language = The language of your private messages
option-hive-admin-settings-language = The language of public messages
option-confirm = Show a preview before playing a typed move
option-confirm-taps = Show a preview with Confirm before playing a tapped move (default: yes)
option-keep-pictures = Keep the picture of each old board, rather than folding it to a line
option-channel = The channel where new games go
option-threads = Give each game its own thread
option-level = From 1, for a first game, to 5, full strength (default: 1)
option-rated = Count for ratings: no takebacks, and a missed deadline loses (default: no)
option-difficulty = How many moves the win takes (default: grows with your streak)
option-name = The league's name
option-rounds = Whether each pair plays once or twice
option-games = The most games that a player has at a time (default: 2)
option-league = The league's number
choice-color-white = White
choice-color-black = Black
choice-color-random = Random
choice-expansions-none = None
choice-expansions-M = Mosquito
choice-expansions-L = Ladybug
choice-expansions-P = Pillbug
choice-expansions-ML = Mosquito and ladybug
choice-expansions-MP = Mosquito and pillbug
choice-expansions-LP = Ladybug and pillbug
choice-expansions-MLP = All three
choice-rules-classic = Classic
choice-rules-tournament = Tournament
choice-time-1d = 1 day
choice-time-2d = 2 days
choice-time-3d = 3 days
choice-time-7d = 7 days
choice-time-14d = 14 days
choice-time-none = No limit
choice-format-uhp = UHP game string
choice-format-pgn = Hive PGN
choice-difficulty-1 = Win in 1
choice-difficulty-2 = Win in 2
choice-difficulty-3 = Win in 3
choice-rounds-single = Single: once
choice-rounds-double = Double: once with each colour
choice-show-running = Running
choice-show-finished = Finished
choice-notices-mention = Mention
choice-notices-dm = Direct message
choice-notices-none = None
choice-language-auto = Same as Discord
choice-confirm-false = Play at once
choice-confirm-true = Preview first
choice-confirm-taps-true = Ask to Confirm
choice-confirm-taps-false = Play without asking
choice-topic-goal = The goal
choice-topic-placing = Placing pieces
choice-topic-one-hive = One hive
choice-topic-gates = Gates
choice-topic-queen = Queen
choice-topic-beetle = Beetle
choice-topic-spider = Spider
choice-topic-grasshopper = Grasshopper
choice-topic-ant = Ant
choice-topic-mosquito = Mosquito
choice-topic-ladybug = Ladybug
choice-topic-pillbug = Pillbug
choice-topic-picture = Reading the picture
choice-topic-endings = How a game ends
choice-topic-notation = Notation
choice-topic-rule-sets = Classic and tournament


## The terminal

local-player = Player { $number }
local-computer = the computer
local-welcome =
    Hive for two at one keyboard. Surround the other queen to win.
    Type a move, such as wA1 or ant, or a number shown in [brackets].
    ? suggests moves, and /help explains the rest.
local-help =
    At this keyboard:
      wA1 -bQ    plays a move, as does: ant left of the black queen
      2          presses the choice marked [2]
      ?          suggests moves, and ant? those of the ants
      Enter      shows the board again
      /switch    acts as the other player; turns switch by themselves
      /quit      leaves; every move is already saved
    A mark before or after a piece names a cell beside it:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    On the board, * marks the last move, and a number under a piece is the height of its stack.
local-commands = Commands, with options written as name:value. The word hive may be left out.
local-goodbye = Saved in { $path }. Run the same command to go on.
local-hand-white = White's hand
local-hand-black = Black's hand
local-stack = Stack, from the top
local-saved = Saved: { $path }
local-not-saved = Cannot save { $path }: { $cause }
local-no-suggestions = Nothing matches. Press Enter to see the board.
local-no-such-choice = No choice has the number { $number }. Press Enter to see the board and its choices.
local-no-such-command = There is no such command. /help lists them.
local-usage = Write it like this: { $usage }
local-bad-value = { $option } cannot be "{ $value }". It takes: { $expected }
local-unreadable-file = Cannot read { $path }: { $cause }
local-line-too-long = That line is too long.
local-side-board = This board is not the game, and its moves are chosen by number. /hive board goes back to the game.
