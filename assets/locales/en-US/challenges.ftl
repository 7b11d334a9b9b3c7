## Challenges

challenge = 🐝 { $opponent }, { $challenger } challenges you to a game of Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } asks for a rematch!
challenge-open = 🐝 { $challenger } is looking for a game of Hive. Accept to play!
challenge-whoever-accepts = Whoever accepts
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
challenge-series = 🔁 It is a series: when a game ends, the next begins with the colours swapped. Either of you can stop it.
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
