## Help and rules. Numbers refer to the diagrams.

help = **Hive: surround the other queen to win.**
    1. **Start:** `/hive challenge` a friend, who presses **Accept**.
    2. **Move:** choose a piece under the board, then a number, then **Confirm**.
    3. **Take your time:** I mention you when it is your turn. `/hive games` lists your games.
    New to Hive? Press **Learn to play**. Rather type? `/hive move ant left of the black queen`
    -# Also: `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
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
