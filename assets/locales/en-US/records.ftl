## Records

export = Game { $game }, as { $format ->
    [pgn] Hive PGN, for Mzinga and hivegame.com.
   *[uhp] a game string, which Mzinga and other Hive programs read.
}
export-game-string = Game { $game }, as a game string.
export-not-tournament = ⚠️ Programs that play tournament rules will refuse move { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Only I know handicaps. { $format ->
        [pgn] Other programs will show full hands, and may refuse a pass.
       *[uhp] Other programs will refuse this file, so give them the PGN.
    }
open-on-hivegame = Open on hivegame.com
import-heading = **Imported game** · ⚪ { $white } vs ⚫ { $black }
import-finished = -# Only you see it, for 7 days. It does not count as a game played here.
import-unfinished = The game is unfinished. **Challenge from here** invites anyone to play on; to name a friend, use `/hive challenge position:import`.

record-won = 🏆 The record gives the win to { $side }.
record-resigned = 🏆 { $side } won: { $loser } resigned.
record-out-of-time = 🏆 { $side } won: { $loser } ran out of time.
record-drawn = 🤝 The record gives a draw.
record-agreed = 🤝 The players agreed to a draw.
record-aborted = The record says that the game was aborted.

record-refused = I cannot read that game. { $cause }
record-too-large = It is larger than { $limit } MB. Send just the one game, as text rather than a zip or a picture.
record-too-long = It has more than { $limit } moves, which is the limit.
record-unknown = Send a game string, a list of moves, Hive PGN, a BoardSpace .sgf file, a Board Game Arena log or a link to a position on hivegame.com.
record-empty = The file is empty.
record-archive = That is a zip or another archive. Unzip it, and send one game.
record-picture = That is a picture. Send the moves as text.
record-link-without-moves = That link holds no moves, and I do not open links. Download the game from its site, and send the file.
record-variant = “{ $name }” is not a variant that I play. I play Base, with any of M, L and P.
record-handicap = “{ $text }” is not a handicap. That is up to { $limit } of a side's pieces and no queen, such as `wA2 wA3`.
record-unclosed = A bracket opens on line { $line }, and is never closed.
record-unreadable = On line { $line }, “{ $text }” is not understood.
record-move = Line { $line }, move { $number }, “{ $text }”: { $cause }
record-not-notation = That is not notation, such as `wA1 -bQ`.
record-unclear-side = It is unclear which side is meant. Write a side as a mark, such as `wB1 wQ/`, and put a remark in braces.
record-no-destination = It names no destination.
record-no-landmark = { $piece } is not on the table.

remark-several-games = There are several games, and this is the first.
remark-colors-swapped = Black moved first, so the colours are swapped.
remark-type-inferred = No game type is given, so it follows from the pieces played.
remark-result-ignored = The stated result is unclear or does not fit the moves, and is ignored.
remark-renumbered = The copies of a bug are renumbered in the order in which they were placed.
remark-not-utf8 = Some characters are not UTF-8, so names may be wrong.
remark-other-lines-skipped = The analysis has other moves too. These lead to the position that was on show.
remark-pass-added = A forced pass was left out, and is added as move { $number }.
remark-past-repetition = The game goes on past a draw by repetition at move { $number }.
remark-miscounted = Line { $line } counts the moves differently, so some may be missing.
remark-text-skipped = Text that is not part of the game was skipped, first on line { $line }.
