review-working = Разбираю партию… { $bar } { $percent }%
review-failed = Разбор прервался. Запросите его снова.
review-lead = График показывает, у кого, по оценке компьютера, был перевес после каждого хода. { $count ->
    [0] Ни один ход сам по себе партию не решил.
    [one] Важнее всего был один ход:
   *[other] Важнее всего были эти ходы:
}
review-alt-text = График перевеса после каждого хода. В сообщении перечислены переломные моменты.
review-point = Ход { $number } ({ $side }), { $notation }, { $what }
review-missed-win = упустил форсированный выигрыш в { $moves }.
review-allowed-win = допустил форсированный выигрыш в { $moves }.
review-lost-ground = снизил шансы примерно с { $before }% до { $after }%.
plan-can-save = Сделайте ход соперника и свой ответ, затем **Сохранить вариант**: если он так сходит, я сразу отвечу за вас.
plan-saved = Вариант сохранён.{ $replaced ->
    [0] {""}
   *[other] {" "}Заменено вариантов с другим ответом: { $replaced }.
}
plan-removed = Вариант удалён.
plan-list = { $count ->
    [0] В партии { $game } у вас нет условных ходов.
   *[other] **Ваши условные ходы в партии { $game }.** Каждый вариант — ход соперника, ваш ответ и так далее. Их больше никто не видит.
}
plan-first-pair = Соперник: { $theirs }. Вы: { $mine }.
plan-remove-menu = Удалить вариант
plan-remove = Удалить вариант { $number }
history-at = { $ply ->
    [0] До первого хода.
   *[other] Ход { $ply } из { $last }: { $report }
}
history-jump-label = Номер хода, от 0 до { $last }
replay-alt-text = Анимация партии в Hive, ход за ходом. Ходов: { $count }.
plan-played = ⏩ Ваш условный ход сделан.
analysis-heading = -# Анализ: ходите за обе стороны. Это видите только вы, и в партию ходы не идут.
analysis-line = { $ply ->
    [0] С начала
   *[other] После хода { $ply }
}{ $tried ->
    [0] :
    [one] , { $tried } пробный ход:
    [few] , { $tried } пробных хода:
   *[many] , { $tried } пробных ходов:
}
analysis-turn = Ходят { $side }.
analysis-can-play = В партии сейчас ваш ход, так что первый из этих ходов можно сыграть.
analysis-engine = 💡 Компьютер сходил бы так. По его оценке, { $side } имеют около { $chance }% шансов.
shared-by = -# Опубликовано игроком { $player }
shared-heading = **Опубликованная партия**
review-lost-at = **{ $side } проиграли партию на ходу { $number }** и уже не оправились.
review-lost-at-end = **{ $side } ещё сохраняли реальные шансы**, когда партия закончилась.
review-beside = 🟠 Сыграно: { $played }
    🔵 Лучше (отмечено цифрой 1): { $better }
review-line = Возможное продолжение: { $line }
reason-suffered = После хода { $number } { $fact }. Лучший ход этого не допускает.
reason-not-escaped = После хода { $number } { $fact }, как и раньше. Лучший ход это исправляет.
reason-released = До этого { $fact }. После хода { $number } это было уже не так, а лучший ход это сохраняет.
reason-not-imposed = Упущен вариант, в котором после хода { $number } { $fact }.
restraint-queen-covered = { piece-color }ая королева была накрыта
restraint-queen-trapped = у { piece-color }ой королевы не было выхода
restraint-sides = { $count ->
    [6] { piece-color }ая королева была окружена
    [one] у { piece-color }ой королевы была занята хотя бы { $count } сторона
   *[other] у { piece-color }ой королевы было занято не меньше { $count } сторон
}
restraint-pinned = связка удерживала { $piece }
restraint-covered = другая фишка накрывала { $piece }
restraint-free = { $count ->
    [0] ни одна { piece-color }ая фишка не могла ходить
    [1] только одна { piece-color }ая фишка могла ходить
   *[other] ходить могли не больше { $count } { piece-color }ых фишек
}
