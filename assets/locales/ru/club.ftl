date = { $day }.{ $month }.{ $year }
tally = побед { $won }, ничьих { $drawn }, поражений { $lost }
profile-rating = Рейтинг: **{ $rating }**{ $provisional ->
    [yes] {" "}(предварительный)
   *[no] {""}
}, после { $count } { $count ->
    [one] партии
   *[other] партий
} на рейтинг
profile-unrated = Рейтинга пока нет. Партия на рейтинг: `/hive challenge rated:true`.
profile-color = { $side }: { $tally }
profile-head-to-head = Вы против этого игрока: { $tally }
profile-puzzles = Решено задач: { $solved } · серия { $streak } · рекорд { $best }
profile-alt-text = График рейтинга во времени, от { $first } до { $last }.
leaderboard = { $count ->
    [0] Здесь пока ни у кого нет рейтинга. Партия на рейтинг: `/hive challenge rated:true`.
   *[other] **Рейтинг**
}
leaderboard-provisional = -# Рейтинг со знаком ? предварительный: партий ещё мало.

puzzle-heading = **Задача:** ваш цвет — { $side }. Окружите чужую королеву { $moves ->
    [one] этим ходом.
   *[other] за { $moves } хода при любой защите.
}{ $rules ->
    [tournament] {" "}(Турнирные правила.)
   *[classic] {""}
}
puzzle-defender = Компьютер
puzzle-right = ✅ Верно!
puzzle-wrong = ❌ Так вовремя не выиграть. Позиция прежняя: попробуйте ещё.
puzzle-solved = 🎉 **Решено!**
puzzle-hint = 💡 Возьмите { $piece }.
puzzle-solution = **Решение:**

which-league = Какая лига?
league-number = Лига { $number }
league-open = Круговой турнир, от { $fewest } до { $most } игроков, { $cycles ->
    [double] в два круга
   *[single] в один круг
}, { $games ->
    [1] по одной партии
   *[other] до { $games } партий
} за раз. Просрочка — поражение. Нажмите **Вступить**, чтобы играть; организатор нажимает **Начать**.
    -# { $terms }
league-entrants = { $count ->
    [0] Участников нет.
   *[other] Игроки ({ $count }): { $names }
}
league-running = Идёт. Осталось партий: { $left } из { $total }. Каждую я начинаю, когда её игроки свободны.
league-won = { $named ->
    [yes] { $count ->
        [1] 🏆 { $winners } выигрывает лигу!
       *[other] 🏆 { $winners } делят первое место!
    }
   *[no] 🏆 Первое место делят игроков: { $count }!
}
league-cancelled = Лига отменена. Начатые партии можно доиграть, но в зачёт они не пойдут.
league-alt-text = Таблица лиги. В сообщении каждая строка: место, имя, очки и результаты против каждого игрока по порядку.
league-leave-ask = { $title }: выйти? Вы проиграете текущие партии лиги и все оставшиеся.
league-left = { $title }: вы вышли, оставшиеся партии засчитаны как поражения.
league-cancel-ask = { $title }: отменить? Новые партии не начнутся, и победителя не будет.
