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
