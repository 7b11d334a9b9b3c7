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
piece-own-definite = { $gender ->
        [feminine] a
       *[masculine] o
    } { piece-own }
piece-landmark = d{ piece-definite }
piece-beneath = { piece-landmark }
cell-first = no centro
cell = { $travels ->
    [yes] para { $side ->
        [left] a esquerda
        [right] a direita
        [upper-left] a casa acima e à esquerda
        [upper-right] a casa acima e à direita
        [lower-left] a casa abaixo e à esquerda
        [lower-right] a casa abaixo e à direita
       *[top] cima
    }
   *[no] { $side ->
        [left] à esquerda
        [right] à direita
        [upper-left] acima e à esquerda
        [upper-right] acima e à direita
        [lower-left] abaixo e à esquerda
        [lower-right] abaixo e à direita
       *[top] em cima
    }
} { $landmark }

gait-queen = Anda uma casa.
gait-beetle = Anda uma casa e pode subir na colmeia.
gait-spider = Anda exatamente três casas.
gait-grasshopper = Pula em linha reta por cima das peças.
gait-ant = Anda quanto quiser em volta da colmeia.
gait-mosquito = Copia o movimento de um inseto vizinho.
gait-ladybug = Anda duas casas por cima da colmeia e desce.
gait-pillbug = Anda uma casa ou arremessa uma peça vizinha.
gait-thrown = Seu tatuzinho, ou um mosquito vizinho de um tatuzinho, pode arremessar essa peça.

## Jogadas

order-place = colocar { $piece } { $cell }
order-move = mover { $piece } { $cell }
order-throw = usar { $thrower } para arremessar { $piece } { $cell }
order-pass = passar a vez
deed-place = { $player } { $mover ->
    [side] colocaram
   *[player] colocou
} { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] moveram
   *[player] moveu
} { $piece } { $cell }
deed-throw = { $player } { $mover ->
    [side] usaram
   *[player] usou
} { $thrower } para arremessar { $piece } { $cell }
deed-pass = { $player } { $mover ->
    [side] ficaram sem jogada e passaram
   *[player] ficou sem jogada e passou
} a vez
