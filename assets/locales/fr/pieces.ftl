language-name = Français

## Pièces et cases

color = { $color ->
    [white] Blancs
   *[black] Noirs
}
side = Les { color }
list-and = { $others } et { $last }
bug-queen = reine
bug-beetle = scarabée
bug-spider = araignée
bug-grasshopper = sauterelle
bug-ant = fourmi
bug-mosquito = moustique
bug-ladybug = coccinelle
bug-pillbug = cloporte
bug-gender = { $bug ->
    [queen] feminine
    [spider] feminine
    [grasshopper] feminine
    [ant] feminine
    [ladybug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] blanc
   *[black] noir
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { $bug } { $gender ->
    [feminine] { $color ->
        [white] blanche
       *[black] noire
    }
   *[masculine] { piece-color }
}{ piece-number }
piece-own = { $bug }{ piece-number }
piece-definite = { $kind ->
    [spider] l’{ piece }
   *[other] { $gender ->
        [feminine] la
       *[masculine] le
    } { piece }
}
piece-own-definite = { $kind ->
        [spider] l’{ piece-own }
       *[other] { $gender ->
            [feminine] la
           *[masculine] le
        } { piece-own }
    }
piece-landmark = { $gender ->
    [feminine] de { piece-definite }
   *[masculine] du { piece }
}
piece-beneath = { piece-definite }
cell-first = au centre
cell = { $side ->
    [left] à gauche
    [right] à droite
    [upper-left] en haut à gauche
    [upper-right] en haut à droite
    [lower-left] en bas à gauche
    [lower-right] en bas à droite
   *[top] sur
} { $landmark }

gait-queen = Avance d’une case.
gait-beetle = Avance d’une case et peut grimper sur la ruche.
gait-spider = Avance d’exactement trois cases.
gait-grasshopper = Saute en ligne droite par-dessus des pièces.
gait-ant = Fait le tour de la ruche, aussi loin qu’elle veut.
gait-mosquito = Se déplace comme un insecte qu’il touche.
gait-ladybug = Avance de deux cases sur la ruche, puis descend.
gait-pillbug = Avance d’une case, ou lance une pièce voisine.
gait-thrown = Ton cloporte, ou un moustique qui en touche un, peut lancer cette pièce.

## Coups

order-place = poser { $piece } { $cell }
order-move = déplacer { $piece } { $cell }
order-throw = utiliser { $thrower } pour lancer { $piece } { $cell }
order-pass = passer
deed-place = { $player } { $mover ->
    [side] ont
   *[player] a
} posé { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] ont
   *[player] a
} déplacé { $piece } { $cell }
deed-throw = { $player } { $mover ->
    [side] ont
   *[player] a
} utilisé { $thrower } pour lancer { $piece } { $cell }
deed-pass = { $player } { $mover ->
    [side] n’avaient aucun coup possible et ont passé
   *[player] n’avait aucun coup possible et a passé
}
