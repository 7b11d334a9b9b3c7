## Typing: the words that are understood, with spaces between. Accents and case do not matter.
## Hyphens join the words of a phrase, which may be typed with spaces instead. A star stands for an
## ending of up to five letters. A side in capitals is an abbreviation.
## A word with several senses is listed under each, and the bot asks if they give different moves.

typed-queen = queen queens bee queen-bee queenie
typed-beetle = beetle beetles scarab
typed-spider = spider spiders
typed-grasshopper = grasshopper grasshoppers hopper grass-hopper cricket locust hoppers grass gh
typed-ant = ant ants soldier-ant
typed-mosquito = mosquito mozzie mossie skeeter mosquitos mosquitoes mosq moz mossy
typed-ladybug = ladybug ladybird lady lady-bug lady-bird ladybugs
typed-pillbug = pillbug pill pill-bug woodlouse roly-poly rolly-polly pillbugs pillbox roly pilly
typed-white = white whites
typed-black = black blacks
typed-mine = my mine own our ours friendly
typed-theirs =
    their theirs your yours ur his her hers enemy enemies opponent opponents opp opposing rival
    computer computers bot
typed-first = first 1st
typed-second = second 2nd
typed-third = third 3rd
# Stands before the number of a copy.
typed-number = number num nr numbered
# From one to twelve, with slashes between the forms of a number.
typed-counts = one/single two/both three four five six seven eight nine ten eleven twelve/noon
# After a number, these make it a distance.
typed-steps =
    step steps space spaces cell cells hex hexes hexagon hexagons square squares spot spots tile
    tiles piece pieces bug bugs notch
# These make an hour of the number before them, and the next of the number after them.
typed-clock = o'clock oclock o-clock :00
typed-at-hour = at
typed-left = left west western westward westwards leftward leftwards left-hand lefthand W L
typed-right = right east eastern eastward eastwards rightward rightwards right-hand righthand E R
typed-above = above upper up upward upwards higher north northern northward N
typed-below =
    below lower down downward downwards bottom under underneath beneath south southern southward S
typed-northwest = northwest northwestern northwestward NW UL TL
typed-northeast = northeast northeastern northeastward NE UR TR
typed-southwest = southwest southwestern southwestward SW LL DL
typed-southeast = southeast southeastern southeastward SE LR DR BR
# On top of a piece, but above it when they go with left or right.
typed-top = top right-on-top
# On top of a piece, unless a direction follows.
typed-onto = on onto on-to upon atop cover* stack* mount* sit-on sits-on squash*
# Any side, so the bot asks. Vague words such as "behind" belong here.
typed-beside =
    beside besides next by near nearby close closer adjacent touch* alongside against up-against
    hug* neighbo* bordering contact contact-with behind beyond past in-front opposite other-side
    far-side
# Any side, or on top.
typed-near = pin pins pinned pinning block* attack* surround* trap traps trapping
# A direction before these is said of the whole hive, and of no piece.
typed-hive = hive board table row line column
# Words that only stress the place after them, but have another sense too.
typed-just = right
# Across a piece, to its far side.
typed-over = over across
typed-between = between in-between inbetween
typed-from = from off out-of leav*
typed-to = to toward towards into at over-to over-by until till
typed-with = with use uses using via
# Beside the bug that a mosquito copies.
typed-like =
    as like copy copies copying copied mimic* imitat* borrow* power powers ability abilities style
    mode movement
typed-and = and plus also
# The piece comes from the hand.
typed-new =
    new fresh another add adds adding spawn* deploy* introduc* summon* enter* hand reserve reserves
    supply bring-in bring-out brings-in bringing-in bringing-out comes-in come-in comes-out
    into-play into-the-game
# It comes from the hand if it can.
typed-place = place places placed placing placement place-down
# It is set down, from the hand or from the table.
typed-put =
    put puts putting set sets setting drop drops dropped dropping lay lays laying plop* stick* pop
    pops park* tuck* slot* plant* put-down puts-down putting-down set-down drop-down
# These say only that the destination follows.
typed-go =
    go goes going gonna play plays played playing land lands landed landing end ends ending end-up
    ends-up ending-up finish* stop stops stopping arriv* come comes coming head heads heading bring*
    brings take takes taking send* get gets getting fill* make makes making do does start* open
    opens opening turn my-move
# The piece is on the table, as it is with all the verbs below.
typed-move =
    move moves moved moving mv shift* relocat* reposition* swing* bring-over travel* fly flies
    flying nudg* push* pull* retreat* escap* flee* advanc* zip zips save* rescu*
typed-slide =
    slid* walk* crawl* run runs running step steps stepping march* scoot* shuffl* slip slips sneak*
    scurr* scuttl* creep* roll rolls
typed-jump = jump jumps jumped jumping hop hops hopped hopping leap* vault* skip skips bounc*
typed-climb = climb climbs climbed climbing clamber* up stack* mount*
# Down from the top of the hive.
typed-descend = climb-down climbs-down climbing-down descend* dismount* down
# Up and down the picture.
typed-go-up = rise rises ascend*
typed-go-down = sink sinks
typed-throw =
    throw throws throwing thrown threw toss* flip* fling* lift* pick-up picks-up picking-up grab*
    carry carries carrying warp* yeet* special
typed-pass = pass skip
# These change a move in a way that the bot cannot read. They are never taken for a slip.
typed-unsupported = not no don't dont never without except instead or unless nor but away
# These say nothing of a move. List "a" only where it is a preposition.
typed-filler =
    the an of for in it its itself them she he they him so that thats this these those which who
    where there here is are be am was sits sit sitting stands standing currently side sides corner
    edge face diagonal diagonally direction straight middle centre center position gap hole pocket
    nook empty free open-spot open-space vacant other last remaining only same i i'll i'd i'm i've
    we we'll me let lets can could would should shall will you want wants wanna need try think guess
    time just now then again back around round along way all whole far exactly immediately directly
    out little lil good old ok okay alright well hm hmm um uh yeah yes hi hey hello lol haha gg
    please pls plz kindly thanks thank thx ty cheers have has it'll some pressure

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
