## Records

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
export = Game { $game }, as { $format ->
    [pgn] Hive PGN, for Mzinga and hivegame.com.
   *[uhp] a game string, which Mzinga and other Hive programs read.
}
