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
# These are given $bug, its $kind such as "queen", $gender, $color and $number, which is 0 for a bug
# that has none. The definite ones are always the object of a verb.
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
piece-own-definite = { $number ->
        [0] the { piece-own }
       *[other] { piece-own }
    }
piece-landmark = of { piece-definite }
# Stands for piece-landmark when the cell is on top of it.
piece-beneath = { piece-landmark }
cell-first = in the middle
# $travels is "yes" where a piece on the table goes to the cell.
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

## Moves. An order must be made of the words in typing.ftl.

order-place = place { $piece } { $cell }
order-move = move { $piece } { $cell }
order-throw = use { $thrower } to throw { $piece } { $cell }
order-pass = pass
# $mover is "player" for a person's name, and "side" for the message `side`.
deed-place = { $player } placed { $piece } { $cell }
deed-move = { $player } moved { $piece } { $cell }
deed-throw = { $player } used { $thrower } to throw { $piece }, which landed { $cell }
deed-pass = { $player } had no legal move, and passed
