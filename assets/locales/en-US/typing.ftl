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
