language-name = Русский

## Фишки и клетки

color = { $color ->
    [white] Белые
   *[black] Чёрные
}
side = { color }
list-and = { $others } и { $last }
bug-queen = королева
bug-beetle = жук
bug-spider = паук
bug-grasshopper = кузнечик
bug-ant = муравей
bug-mosquito = комар
bug-ladybug = божья коровка
bug-pillbug = мокрица
bug-gender = { $bug ->
    [queen] feminine
    [ladybug] feminine
    [pillbug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] бел
   *[black] чёрн
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { piece-color }{ $gender ->
    [feminine] ая
   *[masculine] ый
} { $bug }{ piece-number }
piece-own = { $bug }{ piece-number }
piece-definite = { piece-color }{ $kind ->
    [queen] ую королеву
    [ladybug] ую божью коровку
    [pillbug] ую мокрицу
    [ant] ого муравья
   *[other] ого { $bug }а
}{ piece-number }
piece-own-definite = { $kind ->
        [queen] королеву
        [ladybug] божью коровку
        [pillbug] мокрицу
        [ant] муравья
       *[other] { $bug }а
    }{ piece-number }
piece-landmark = от { $kind ->
    [queen] { piece-color }ой королевы
    [ladybug] { piece-color }ой божьей коровки
    [pillbug] { piece-color }ой мокрицы
   *[other] { piece-definite }
}
piece-beneath = { piece-definite }
cell-first = в центр
cell = { $side ->
    [left] слева
    [right] справа
    [upper-left] сверху слева
    [upper-right] сверху справа
    [lower-left] снизу слева
    [lower-right] снизу справа
   *[top] на
} { $landmark }

gait-queen = Ходит на одну клетку.
gait-beetle = Ходит на одну клетку и может залезть на улей.
gait-spider = Ходит ровно на три клетки.
gait-grasshopper = Прыгает по прямой через фишки.
gait-ant = Обходит улей на любое расстояние.
gait-mosquito = Ходит как насекомое, которого касается.
gait-ladybug = Делает два шага по улью и один вниз.
gait-pillbug = Ходит на одну клетку или перебрасывает соседа.
gait-thrown = Ваша мокрица или комар рядом с мокрицей может перебросить эту фишку.

## Ходы

order-place = поставить { $piece } { $cell }
order-move = передвинуть { $piece } { $cell }
order-throw = перебросить { $piece } через { $thrower } { $cell }
order-pass = пас
deed-place = { $player } { $mover ->
    [side] ставят
   *[player] ставит
} { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] передвигают
   *[player] передвигает
} { $piece } { $cell }
deed-throw = { $player } { $mover ->
    [side] перебрасывают
   *[player] перебрасывает
} { $piece } через { $thrower } { $cell }
deed-pass = { $player } { $mover ->
    [side] не могут ходить и пропускают ход
   *[player] не может ходить и пропускает ход
}
