which-game = Подходящих партий: { $count }. Какая из них? Её можно указать и в `game:`.
which-game-menu = Выберите партию
suggested-game = { $title }{ $state ->
    [yours] {" "}· ваш ход
    [over] {" "}· окончена
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] У вас нет текущих партий. Начните: `/hive challenge`.
       *[other] **Ваши партии** · ждут вашего хода: { $waiting }
    }
   *[no] { $count ->
        [0] У игрока { $player } нет текущих партий.
       *[other] **Партии игрока** { $player }
    }
}
games-finished = { $count ->
    [0] Оконченных партий нет.
   *[other] { $mine ->
        [yes] **Ваши оконченные партии**
       *[no] **Оконченные партии игрока** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Партия { $game }**
   *[other] **Партия { $game }**
} · { $opponent } · { $state ->
    [yours] **ваш ход**
    [owner] ход за игроком
    [won] победа
    [lost] поражение
    [drawn] ничья
    [aborted] отменена
   *[opponent] ход соперника
}
games-due = { $late ->
    [yes] ⌛ срок истёк
   *[no] срок
} { $time }
games-private = закрытая
games-elsewhere = -# В других местах у вас ещё { $count }. `/hive games` в личных сообщениях со мной покажет все.
games-offer = { $kind ->
    [draw] предложена ничья
   *[takeback] просят вернуть ход
}
games-challenge = { $direction ->
    [from] 🐝 Вызов от игрока { $player }
    [to] Ваш вызов игроку { $player }
   *[open] Ваш открытый вызов
}
watch = { $count ->
    [0] Сейчас здесь никто не играет. Начните партию: `/hive challenge`.
   *[other] **Партии для просмотра.** Кнопка покажет позицию, а ссылка ведёт туда, где идёт игра.
}
watch-moves = ходов: { $count }
