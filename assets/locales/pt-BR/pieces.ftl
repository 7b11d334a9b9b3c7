language-name = Português (Brasil)

## Peças e casas

color = { $color ->
    [white] Brancas
   *[black] Pretas
}
side = As { color }
list-and = { $others } e { $last }
bug-queen = rainha
bug-beetle = escaravelho
bug-spider = aranha
bug-grasshopper = gafanhoto
bug-ant = formiga
bug-mosquito = mosquito
bug-ladybug = joaninha
bug-pillbug = tatuzinho
bug-gender = { $bug ->
    [queen] feminine
    [spider] feminine
    [ant] feminine
    [ladybug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] branc
   *[black] pret
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { $gender ->
    [feminine] { $bug } { piece-color }a{ piece-number }
   *[masculine] { $bug } { piece-color }o{ piece-number }
}
piece-own = { $bug }{ piece-number }
piece-definite = { $gender ->
    [feminine] a { piece }
   *[masculine] o { piece }
}
piece-landmark = d{ piece-definite }
cell-first = no centro
cell = { $side ->
    [left] à esquerda
    [right] à direita
    [upper-left] acima e à esquerda
    [upper-right] acima e à direita
    [lower-left] abaixo e à esquerda
    [lower-right] abaixo e à direita
   *[top] em cima
} { $landmark }

gait-queen = Anda uma casa.
gait-beetle = Anda uma casa e pode subir na colmeia.
gait-spider = Anda exatamente três casas.
gait-grasshopper = Salta em linha reta sobre as peças.
gait-ant = Anda quanto quiser ao redor da colmeia.
gait-mosquito = Move-se como um inseto em que encosta.
gait-ladybug = Anda duas casas por cima da colmeia e desce.
gait-pillbug = Anda uma casa ou arremessa uma peça vizinha.
gait-thrown = Seu tatuzinho, ou um mosquito ao lado de um, pode passar essa peça por cima de si.

## Jogadas

order-place = colocar { $piece } { $cell }
order-move = mover { $piece } para ficar { $cell }
order-pass = passar
deed-place = { $player } { $mover ->
    [side] colocaram
   *[player] colocou
} { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] moveram
   *[player] moveu
} { $piece }, que ficou { $cell }
deed-throw = { $player } { $mover ->
    [side] usaram
   *[player] usou
} { $thrower } para arremessar { $piece }, que caiu { $cell }
deed-pass = { $player } { $mover ->
    [side] não tinham jogada possível e passaram
   *[player] não tinha jogada possível e passou
} a vez
