challenge = 🐝 { $opponent }, { $challenger } вызывает вас на партию в Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } предлагает реванш!
challenge-open = 🐝 { $challenger } ищет соперника в Hive. Примите вызов, чтобы сыграть!
challenge-whoever-accepts = Кто примет вызов,
challenge-color = { $color ->
    [white] { $challenger } играет белыми{ $first ->
        [white] {" "}и начинает.
       *[black] {" "}и делает второй ход.
    }
    [black] { $challenger } играет чёрными{ $first ->
        [black] {" "}и начинает.
       *[white] {" "}и делает второй ход.
    }
   *[random] Цвета определит жребий.
}
challenge-position = Партия начнётся с позиции после { $count } { $count ->
    [one] хода
   *[other] ходов
}. Начинают { $side }.
challenge-accepted = 🐝 { $player } принимает { $rematch ->
    [yes] реванш с игроком
   *[no] вызов игрока
} { $challenger }: **Партия { $game }**.
challenge-was-declined = -# { $player } отклоняет { $rematch ->
    [yes] реванш с игроком
   *[no] вызов игрока
} { $challenger }.
challenge-private = 🔒 Это закрытая партия: каждый играет её в личных сообщениях со мной, и в списках её нет.
challenge-series = 🔁 Это серия: после каждой партии начинается следующая, со сменой цветов. Остановить её может любой из вас.
challenge-expires = -# Вызов истекает { $time }. Впервые в Hive? См. `/hive help`.
challenge-declined = { $challenger }, { $player } отклоняет ваш вызов.
challenge-unreachable = { $challenger }, я не могу написать игроку { $player } лично, поэтому закрытый вызов отозван.
challenge-sent = Ваш вызов в { $channel }.
challenge-silent = Без уведомления: ваши вызовы уведомляют одного человека не больше { $limit } раз в день.
block-done = { $player } больше не может вызывать вас и принимать ваши вызовы. Текущие партии и лиги продолжаются.
block-undone = { $player } снова может вызывать вас.
block-list = { $count ->
    [0] Вы никого не блокировали. Для этого есть `/hive block player:`.
   *[other] **Заблокированы ({ $count })**
}
block-entry = Разблокировать номер { $number }
block-menu = Разблокировать
challenge-sent-privately = 🔒 Отправляю вызов личным сообщением. Когда его примут, вы будете играть в личных сообщениях со мной.
challenge-cancelled = { $player } отменяет этот вызов.
