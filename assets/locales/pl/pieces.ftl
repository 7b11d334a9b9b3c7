language-name = Polski

## Płytki i pola

color = { $color ->
    [white] Białe
   *[black] Czarne
}
side = { color }
list-and = { $others } i { $last }
bug-queen = królowa
bug-beetle = żuk
bug-spider = pająk
bug-grasshopper = konik polny
bug-ant = mrówka
bug-mosquito = komar
bug-ladybug = biedronka
bug-pillbug = stonoga
bug-gender = { $bug ->
    [queen] feminine
    [ant] feminine
    [ladybug] feminine
    [pillbug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] biał
   *[black] czarn
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { piece-color }{ $gender ->
    [feminine] a
   *[masculine] y
} { $bug }{ piece-number }
piece-own = { $bug }{ piece-number }
piece-definite = { piece-color }{ $kind ->
    [queen] ą królową
    [ant] ą mrówkę
    [ladybug] ą biedronkę
    [pillbug] ą stonogę
    [grasshopper] ego konika polnego
   *[other] ego { $bug }a
}{ piece-number }
piece-own-definite = { $kind ->
        [queen] królową
        [ant] mrówkę
        [ladybug] biedronkę
        [pillbug] stonogę
        [grasshopper] konika polnego
       *[other] { $bug }a
    }{ piece-number }
piece-landmark = od { $kind ->
    [queen] { piece-color }ej królowej
    [ant] { piece-color }ej mrówki{ piece-number }
    [ladybug] { piece-color }ej biedronki
    [pillbug] { piece-color }ej stonogi
   *[other] { piece-definite }
}
piece-beneath = { piece-definite }
cell-first = na środku
cell = { $side ->
    [left] na lewo
    [right] na prawo
    [upper-left] na lewo w górę
    [upper-right] na prawo w górę
    [lower-left] na lewo w dół
    [lower-right] na prawo w dół
   *[top] na
} { $landmark }

gait-queen = Idzie o jedno pole.
gait-beetle = Idzie o jedno pole i może wejść na rój.
gait-spider = Idzie dokładnie o trzy pola.
gait-grasshopper = Przeskakuje płytki w linii prostej.
gait-ant = Idzie dowolnie daleko wokół roju.
gait-mosquito = Porusza się jak owad, którego dotyka.
gait-ladybug = Idzie dwa pola po roju i schodzi na trzecie.
gait-pillbug = Idzie o jedno pole albo przerzuca sąsiada.
gait-thrown = Twoja stonoga albo komar obok stonogi może przerzucić tę płytkę.

## Ruchy

order-place = połóż { $piece } { $cell }
order-move = przesuń { $piece } { $cell }
order-throw = przerzuć { $piece } przez { $thrower } { $cell }
order-pass = pas
deed-place = { $player } { $mover ->
    [side] kładą
   *[player] kładzie
} { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] przesuwają
   *[player] przesuwa
} { $piece } { $cell }
deed-throw = { $player } { $mover ->
    [side] przerzucają
   *[player] przerzuca
} { $piece } przez { $thrower } { $cell }
deed-pass = { $player } { $mover ->
    [side] nie mają ruchu i pasują
   *[player] nie ma ruchu i pasuje
}
