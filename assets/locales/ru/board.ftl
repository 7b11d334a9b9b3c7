picker-choose-piece = Выберите фишку. Те, что с +, ещё в руке.
picker-no-queen = Выберите, какую фишку выставить. Двигать их можно, когда королева на столе.
picker-choose-cell = **Куда поставить { $piece }?**
picker-looking = На эти клетки можно поставить { $piece }. Сейчас ходит только { $player }.
picker-preview = Предпросмотр: { $order } · { $notation }
warning-repetition = ⚠️ **Этот ход ведёт к ничьей:** позиция повторится в третий раз.
warning-both-surrounded = ⚠️ **Этот ход ведёт к ничьей:** окружены будут обе королевы.
warning-loses-at-once = ⚠️ **Осторожно:** после этого хода компьютер может сразу выиграть.
hint = 💡 Компьютер сходил бы так.
stuck = { $count ->
    [0] { $side } могут ходить любой своей фишкой на столе.
   *[other] **Почему { $side } не могут ходить отмеченными фишками**
}
stuck-no-queen = 👑 { $pieces }: никто не ходит, пока королевы нет на столе.
stuck-covered = 🔴 { $pieces }: под другой фишкой.
stuck-resting = ⏸️ { $pieces }: отдыхает этот ход после переброски.
stuck-splits-hive = 📌 { $pieces }: если поднять фишку, улей распадётся надвое.
stuck-gates = ⛔ { $pieces }: нет выхода. Красные черты — слишком узкие проходы.
stuck-no-destination = ❌ { $pieces }: таким ходом некуда пойти.
warning-own-queen = ⚠️ **Этот ход проигрывает:** он окружает вашу же королеву.

game-number = Партия { $number }
game-title = { game-number } · { $white } — { $black }
series-title = Серия · { $white } – { $black }
game-heading = **Партия { $game }** · ⚪ { $white } — ⚫ { $black }
former-player = бывший игрок
the-computer = компьютер
computer-name = Компьютер { $level }
terms-variant = { $rules ->
    [tournament] Турнирные правила (нельзя начинать с королевы)
   *[classic] Классические правила (можно начать с королевы)
} · { $count ->
    [0] без дополнений
   *[other] дополнения: { $bugs }
}
terms-time = { $days ->
    [0] без ограничения времени
    [one] { $days } день на ход
    [few] { $days } дня на ход
   *[other] { $days } дней на ход
}
terms-rated = на рейтинг: без возврата ходов, просрочка — сразу поражение
handicap-bugs = { $bug } ×{ $count }
handicap-given = { $player } { $mover ->
        [side] дают
       *[player] даёт
    } фору: { $pieces }.
handicap-give = Я даю фору: { $pieces }
handicap-take = Соперник даёт фору: { $pieces }
handicap-level = У обеих сторон все фишки.
handicap-auto = Фора меняется на одну фишку после каждой победы.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· просрочка — сразу поражение
}
rating-changes = 📈 Рейтинги: { $changes }
score = ⚔️ Счёт: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
       *[other] , ничьих: { $drawn }
    }
rating-too-short = Без рейтинга: партия учитывается, когда каждая сторона сделала { $limit } хода.
turn-computer = Компьютер думает…
turn = { $addressed ->
    [yes] { $player }, ваш ход ({ $side }).
   *[no] Ходит { $player } ({ $side }).
}
deadline = Время истекает { $time }.
deadline-passed = Время истекло { $time }, но ходить можно, пока победу не засчитали.
deadline-on-vacation = Часы стоят из-за отпуска; время истекает { $time }.
queen-due = Сейчас нужно выставить королеву.
offer-open = { $kind ->
    [draw] 🤝 { $player } предлагает ничью.
   *[takeback] ↩️ { $player } просит вернуть ход.
}
offer-closed = -# { $kind ->
    [draw] 🤝 Предложение ничьей
   *[takeback] ↩️ Предложение вернуть ход
} { $fate ->
    [accepted] принято.
    [declined] отклонено.
   *[lapsed] больше не действует.
}
won-surrounded = 🏆 { $winner } { $mover ->
    [side] побеждают
   *[player] побеждает
}: { piece-color }ая королева окружена.
won = 🏆 { $winner } побеждает: { $loser } { $by ->
    [timeout] проигрывает по времени.
   *[resignation] сдаётся.
}
drawn-both-surrounded = 🤝 Ничья: обе королевы окружены одновременно.
drawn-repetition = 🤝 Ничья повторением: одна и та же позиция возникла в третий раз{ $likeness ->
    [turned] , с учётом поворота улья.
    [mirrored] , с учётом зеркального отражения.
   *[same] .
}
drawn-agreement = 🤝 Ничья по соглашению.
aborted-timeout = Партия отменена без результата: первый ход не сделан вовремя ({ $player }).
aborted-resignation = Партия отменена без результата: игрок вышел раньше, чем оба сделали ход.
aborted-manager = Управляющий сервера отменил партию, результата нет.
aborted-series = Эта партия отменена и не засчитывается.
aborted-removal = Партия окончена и не идёт в рейтинг: руководство исключило одного из её игроков из лиги.
won-correction = ✏️ { $winner } побеждает: руководство лиги исправило результат.
drawn-correction = ✏️ Ничья: руководство лиги исправило результат.
aborted-correction = ✏️ У партии нет результата: руководство лиги её аннулировало.

caption-to-move = Ходит
caption-winner = Победа
caption-draw = Ничья
caption-aborted = Отменена
caption-points = Очки
caption-buchholz = Бухг.
caption-head-to-head = ЛВ
caption-sonneborn-berger = З-Б
caption-queen-due = Нужна королева
caption-handicap = Фора
caption-preview = Просмотр
caption-puzzle = Задача

position-turn = Hive, ход { $turn }, ходят { $side }.
position-over = Hive, итоговая позиция.
position-last-move = Последний ход: { $deed }.
position-queen = У { piece-color }ой королевы занято сторон: { $count } из 6.
position-resting = Отдыхает: { $piece }.
position-hand = { side }, в руке: { $count ->
    [0] ничего.
   *[other] { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Ряды идут сверху, столбцы слева. Фишка касается тех, что в двух столбцах от неё в своём ряду и в одном столбце в соседних рядах.
position-empty = Стол пуст.
position-row = Ряд { $row }: { $cells }.
position-cell = столбец { $column }, { $pieces }
position-over-piece = { $top }, ниже { $under }
computer-adaptive-name = Компьютер { $level }.{ $tenths }
caption-analysis = Анализ
caption-lesson = Урок
picker-type-label = Например: муравей слева от чёрной королевы
terms-bank = запас времени: { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
} плюс { $hours ->
    [24] сутки
    [one] { $hours } час
    [few] { $hours } часа
   *[many] { $hours } часов
} за каждый ход, но не больше { $most } { $most ->
    [one] дня
   *[other] дней
}
banks = ⏳ Запас времени: ⚪ { $white } · ⚫ { $black }
