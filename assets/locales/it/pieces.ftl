language-name = Italiano

## Pezzi e caselle

color = { $color ->
    [white] Bianco
   *[black] Nero
}
side = Il { color }
list-and = { $others } e { $last }
bug-queen = regina
bug-beetle = scarabeo
bug-spider = ragno
bug-grasshopper = cavalletta
bug-ant = formica
bug-mosquito = zanzara
bug-ladybug = coccinella
bug-pillbug = onisco
bug-gender = { $bug ->
    [queen] feminine
    [grasshopper] feminine
    [ant] feminine
    [mosquito] feminine
    [ladybug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] bianc
   *[black] ner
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
piece-definite = { $kind ->
    [beetle] lo { piece }
    [spider] il { piece }
    [pillbug] l’{ piece }
   *[other] la { piece }
}
piece-own-definite = { $kind ->
        [beetle] lo { piece-own }
        [spider] il { piece-own }
        [pillbug] l’{ piece-own }
       *[other] la { piece-own }
    }
piece-landmark = { $kind ->
    [spider] del { piece }
   *[other] del{ piece-definite }
}
piece-beneath = { piece-definite }
cell-first = al centro
cell = { $side ->
    [left] a sinistra
    [right] a destra
    [upper-left] in alto a sinistra
    [upper-right] in alto a destra
    [lower-left] in basso a sinistra
    [lower-right] in basso a destra
   *[top] sopra
} { $landmark }

gait-queen = Si muove di una casella.
gait-beetle = Si muove di una casella e può salire sull’alveare.
gait-spider = Si muove di tre caselle esatte.
gait-grasshopper = Salta in linea retta oltre i pezzi.
gait-ant = Gira intorno all’alveare quanto vuole.
gait-mosquito = Si muove come un insetto che tocca.
gait-ladybug = Fa due passi sopra l’alveare e uno per scendere.
gait-pillbug = Si muove di una casella o lancia un pezzo vicino.
gait-thrown = Il tuo onisco, o una zanzara accanto a un onisco, può lanciare questo pezzo.

## Mosse

order-place = piazzare { $piece } { $cell }
order-move = muovere { $piece } { $cell }
order-throw = usare { $thrower } per lanciare { $piece } { $cell }
order-pass = passare
deed-place = { $player } ha piazzato { $piece } { $cell }
deed-move = { $player } ha mosso { $piece } { $cell }
deed-throw = { $player } ha usato { $thrower } per lanciare { $piece } { $cell }
deed-pass = { $player } non aveva mosse e ha passato
