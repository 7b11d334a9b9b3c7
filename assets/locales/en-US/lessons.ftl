## Lessons. Each has a title, a rule before its first exercise, and a tip after its last.

lessons = **Learn Hive by playing it.** Ten lessons of a minute or two teach the whole game, and three more the expansions. You play White, and a wrong move costs nothing.
lesson-heading = **Lesson { $title }** · { $step } of { $steps }
lesson-won = 🏆 All six sides are taken: you win!

lesson-placing = Placing pieces
lesson-placing-rule = Hive has no board: the pieces make it. On each turn you **place** a new piece or **move** one. Tap a piece below, then a number for its cell, then **Confirm**.
lesson-placing-done = A new piece may touch only your own colour. Your queen must be down by your fourth turn, and until she is, none of your pieces can move.
lesson-goal = How to win
lesson-goal-rule = You win by filling all six cells around the other queen. Pieces of **either** colour count. The crown beside each name shows how many are filled.
lesson-goal-done = Black's own pieces did part of the work. Keep yours from crowding your queen.
lesson-queen = The queen
lesson-queen-rule = The queen slides **one step** along the hive. That is slow, but one step can undo a whole attack.
lesson-queen-done = A queen who can still step away is hard to catch. Leave her a way out.
lesson-ant = The ant
lesson-ant-rule = The ant runs **as far as it likes** around the outside of the hive.
lesson-ant-done = Ants are your fastest pieces. Keep them free until they are needed.
lesson-spider = The spider
lesson-spider-rule = The spider slides **exactly three steps** along the hive, and never steps back.
lesson-spider-done = Count the steps before you place a spider: three cells from where you want it.
lesson-grasshopper = The grasshopper
lesson-grasshopper-rule = The grasshopper **jumps in a straight line** over one or more pieces, and lands on the first empty cell.
lesson-grasshopper-done = Place a grasshopper in line with the cell that you will want it on.
lesson-beetle = The beetle
lesson-beetle-rule = The beetle takes **one step**, and can **climb** on top of any piece. The piece under it cannot move.
lesson-beetle-done = A stack has the colour of its top piece. With a beetle on the other queen, you can place new pieces right beside her.
lesson-one-hive = Pinning
lesson-one-hive-rule = The hive must always stay in **one piece**, even during a move. Hang one of your pieces on an enemy piece alone, and that piece is **pinned**: leaving would cut yours off.
lesson-one-hive-done = Pin the other side's ants and queen, and try to keep your own free. **Why stuck?** shows what holds each piece.
lesson-gates = Narrow gaps
lesson-gates-rule = A sliding piece **cannot squeeze** between two others. Here your ant cannot get into the last cell, so find a piece that does not slide in.
lesson-gates-done = The last cell is often a hole. Save a grasshopper or a beetle for it.
lesson-defending = Defending
lesson-defending-rule = To stop an attack, **pin** or cover the attacker, block its way, or take one of your own pieces away from your queen.
lesson-defending-done = 🎓 That is the whole game! Try it against the computer, which starts gently, or go on to the expansions.
lesson-mosquito = The mosquito
lesson-mosquito-rule = An expansion. The mosquito moves like **any bug that it touches**, of either colour.
lesson-mosquito-done = Beside an ant it is an ant. On top of the hive it stays a beetle until it comes down.
lesson-ladybug = The ladybug
lesson-ladybug-rule = An expansion. The ladybug takes **two steps on top** of the hive, and then **one down**.
lesson-ladybug-done = It drops into holes that no sliding piece can reach.
lesson-pillbug = The pillbug
lesson-pillbug-rule = An expansion. The pillbug takes one step, or stays and **throws** a neighbour of either colour to an empty cell beside it. To throw, tap the piece that is to be thrown.
lesson-pillbug-done = 🎓 A pillbug beside your queen can throw her out of danger. Now you know every bug!

task-place = Place a piece.
task-approach = Fill one more cell beside the black queen.
task-win = Fill the last cell around the black queen.
task-cover = Climb on top of the black queen.
task-pin = Pin { $piece }.
task-escape = Give your queen more room.
task-defend = Black is about to surround your queen. Stop that.
# This and miss-other-bug are given $gender too.
task-with = Use your { $bug }.

miss = ❌ { $why } Try again.
miss-other-bug = That is a fair move, but this one is for your { $bug }.
miss-not-placed = That moves a piece. Those with + are the ones to place.
miss-no-new-side = After that, no more of the cells beside the black queen are filled than before.
miss-sides-free = After that, the black queen still has { $count ->
    [one] one free cell
   *[other] { $count } free cells
} beside her.
miss-not-covered = That does not end on top of the black queen.
miss-not-pinned = After that, { $piece } can still leave without cutting off any piece.
miss-still-crowded = After that, your queen has no fewer pieces beside her than before.
miss-own-queen = That fills the last cell around your own queen, which loses the game.
miss-loses = Black would then { $order }, and win.
