plan-can-save = Сделайте ход соперника и свой ответ, затем **Сохранить вариант**: если он так сходит, я сразу отвечу за вас.
plan-offer = **{ button-confirm }** делает только этот ход. **{ button-play-line }** ещё и сохраняет эти условные ходы, и я сразу сделаю их за вас:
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
analysis-ahead = Дальше: { $line }
analysis-branches = Перейти к ветке ({ $count })
analysis-branch-length = Ходов в ветке: { $count }
analysis-note-label = Ваша личная заметка об этой позиции
analysis-can-play = В партии сейчас ваш ход, так что первый из этих ходов можно сыграть.
analysis-engine = 💡 Компьютер сходил бы так. По его оценке, { $side } имеют около { $chance }% шансов.
shared-by = -# Опубликовано игроком { $player }
shared-heading = **Опубликованная партия**
