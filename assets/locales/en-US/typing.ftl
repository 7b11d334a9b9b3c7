## Typing: the words that are understood, with spaces between. Accents and case do not matter.
## Hyphens join the words of a phrase, which may be typed with spaces instead.

typed-queen = queen queens bee queen-bee
typed-beetle = beetle beetles scarab
typed-spider = spider spiders
typed-grasshopper = grasshopper grasshoppers hopper grass-hopper cricket locust
typed-ant = ant ants soldier-ant
typed-mosquito = mosquito mozzie mossie skeeter
typed-ladybug = ladybug ladybird lady lady-bug lady-bird
typed-pillbug = pillbug pill pill-bug woodlouse roly-poly rolly-polly
typed-white = white whites
typed-black = black blacks
typed-mine = my mine own our
typed-theirs =
    their theirs your yours his her enemy opponent opponents opposing computer computers bot
# An article before a bug, and its number after it.
typed-one = one
typed-first = first 1st
typed-second = second two 2nd
typed-third = third three 3rd
typed-left = left west left-hand
typed-right = right east right-hand
typed-above = above upper up north
typed-below = below lower down bottom under underneath beneath south
# On top of a piece, but above it when they go with left or right.
typed-top = top atop over right-on-top
typed-beside = beside besides next by near adjacent touching alongside
typed-northwest = northwest nw
typed-northeast = northeast ne
typed-southwest = southwest sw
typed-southeast = southeast se
# These say that the piece comes from the hand.
typed-place =
    place places placed placing drop add spawn new another put-down set-down place-down from-hand
    from-my-hand
typed-throw = throw throws toss flip
typed-pass = pass skip
# These say nothing. A move that names no side goes on top. List "a" only where it is a preposition.
typed-filler =
    the an of to on onto at in into and it so that is side corner diagonal diagonally middle centre
    center cell space spot bug piece tile number turn move moves moved moving play plays played put
    puts set go goes going walk walks slide slides jump jumps hop hops climb climbs climb-down crawl
    run send bring take use using over-to one-step one-space one-cell i i'll i'd i'm me let can
    could would will you want wanna like just now then directly ok okay hi hey please pls plz kindly
    thanks thank thx

typed-several = That fits { $count } moves. Which one do you mean?
typed-which = Choose the move
typed-corrected = -# I read “{ $typed }” as “{ $meant }”.
typed-no-destination = “{ $text }” does not say which piece it goes next to, so choose here.
typed-illegal = { $notation } cannot be played. { $reason }
typed-no-landmark = “{ $text }” points at a piece that is not on the table.
typed-no-fit = No legal move fits “{ $text }”.
typed-unknown-word = I do not understand “{ $word }”. Name a piece and where it goes, such as `ant left of the black queen` or `wA1 -bQ`.
typed-unreadable = I cannot read “{ $text }” as a move. Name a piece and where it goes, such as `ant left of the black queen` or `wA1 -bQ`.
typed-use-picker = Or press **Move** to see every legal move.
