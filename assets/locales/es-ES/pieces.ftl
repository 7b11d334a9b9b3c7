language-name = Español

## Piezas y casillas

color = { $color ->
    [white] Blancas
   *[black] Negras
}
side = Las { color }
list-and = { $others } y { $last }
bug-queen = reina
bug-beetle = escarabajo
bug-spider = araña
bug-grasshopper = saltamontes
bug-ant = hormiga
bug-mosquito = mosquito
bug-ladybug = mariquita
bug-pillbug = bicho bola
bug-gender = { $bug ->
    [queen] feminine
    [spider] feminine
    [ant] feminine
    [ladybug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] blanc
   *[black] negr
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { $bug } { piece-color }{ $gender ->
    [feminine] a
   *[masculine] o
}{ piece-number }
piece-own = { $bug }{ piece-number }
piece-definite = { $gender ->
    [feminine] la
   *[masculine] el
} { piece }
piece-own-definite = { $gender ->
        [feminine] la
       *[masculine] el
    } { piece-own }
piece-landmark = { $gender ->
    [feminine] de la
   *[masculine] del
} { piece }
piece-beneath = { piece-landmark }
cell-first = en el centro
cell = { $side ->
    [left] a la izquierda
    [right] a la derecha
    [upper-left] arriba a la izquierda
    [upper-right] arriba a la derecha
    [lower-left] abajo a la izquierda
    [lower-right] abajo a la derecha
   *[top] encima
} { $landmark }

gait-queen = Avanza una casilla.
gait-beetle = Avanza una casilla y puede subirse a la colmena.
gait-spider = Avanza exactamente tres casillas.
gait-grasshopper = Salta en línea recta por encima de las piezas.
gait-ant = Rodea la colmena tanto como quiera.
gait-mosquito = Se mueve como un insecto al que toque.
gait-ladybug = Avanza dos casillas por encima de la colmena y baja.
gait-pillbug = Avanza una casilla o lanza una pieza vecina.
gait-thrown = Tu bicho bola, o un mosquito junto a uno, puede lanzar esta pieza.

## Jugadas

order-place = colocar { $piece } { $cell }
order-move = mover { $piece } { $cell }
order-throw = usar { $thrower } para lanzar { $piece } { $cell }
order-pass = pasar
deed-place = { $player } { $mover ->
    [side] colocaron
   *[player] colocó
} { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] movieron
   *[player] movió
} { $piece } { $cell }
deed-throw = { $player } { $mover ->
    [side] usaron
   *[player] usó
} { $thrower } para lanzar { $piece } { $cell }
deed-pass = { $player } { $mover ->
    [side] no tenían jugada y pasaron
   *[player] no tenía jugada y pasó
}
