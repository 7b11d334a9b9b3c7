review-working = Разбираю партию… { $bar } { $percent }%
review-failed = Разбор прервался. Запросите его снова.
review-alt-text = График перевеса после каждого хода. В сообщении перечислены переломные моменты.
review-line = Возможное продолжение: { $line }
review-lead = График показывает, у кого, по оценке компьютера, был перевес после каждого хода. { $count ->
    [0] Ни один ход не изменил многого.
    [one] Важнее всего был один ход:
   *[other] Важнее всего были эти ходы:
}
review-cost-most = { $who ->
    [you] **Дороже всего вам обошёлся ход { $number }.**
   *[other] **Дороже всего обошёлся ход { $number } ({ $player }).**
}
review-stretch = **Ни один ход не выделяется.** { $who ->
    [you] Ваши самые дорогие ошибки — между ходами { $first } и { $last }.
   *[other] Самые дорогие ошибки ({ $player }) — между ходами { $first } и { $last }.
}
review-no-mistake = { $who ->
    [you] **Компьютер не видит у вас ни одной крупной ошибки.**
   *[other] **Компьютер не видит крупных ошибок у проигравшей стороны ({ $player }).**
} Партия ускользала понемногу.
review-had-chances = { $who ->
    [you] **У вас ещё были реальные шансы**, когда партия закончилась.
   *[other] **У проигравшей стороны ({ $player }) ещё были реальные шансы**, когда партия закончилась.
}
review-last-moves = Разобраны только последние ходы: { $count }.
review-point = { $who ->
    [you] Ваш ход { $number }: { $order }.
   *[other] Ход { $number } (**{ $player }**): { $order }.
}
review-missed-win = Этот ход упустил форсированный выигрыш в { $moves ->
    [one] один ход
   *[other] { $moves } хода
}.
review-allowed-win = Этот ход допустил форсированный выигрыш в { $moves ->
    [one] один ход
   *[other] { $moves } хода
}.
review-lost-ground = Этот ход снизил { $who ->
    [you] ваши шансы
   *[other] шансы
} примерно с { $before }% до { $after }%.
review-best-move = ⭐ { $who ->
    [you] Ваш лучший ход — { $number }: { $order }.
   *[other] **{ $player }**: лучший ход — { $number }, { $order }.
}
review-better = 🟠 отмечает этот ход. 🔵 Лучше (отмечено цифрой 1): { $order }.
reason-suffered = Он привёл к этому: { $fact }. После лучшего хода ни один ответ этого не добьётся.
reason-not-escaped = Он не решил проблему: { $fact }. Лучший ход решает её при любом ответе.
reason-released = Он отдал это преимущество: { $fact }. Лучший ход сохраняет его при любом ответе.
reason-not-imposed = Лучший ход при любом ответе даёт вот что: { $fact }.
gain-imposes = При любом ответе он даёт вот что: { $fact }.
gain-ends = При любом ответе он решает эту проблему: { $fact }.
restraint-queen-covered = { piece-color }ая королева накрыта и не может ходить
restraint-queen-trapped = у { piece-color }ой королевы нет выхода
restraint-sides = { $count ->
    [6] { piece-color }ая королева окружена
   *[other] у { piece-color }ой королевы занято не меньше { $count } сторон из шести
}
restraint-pinned = связка удерживает { $piece }
restraint-covered = фишка соперника накрывает { $piece }
