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
        [0] Здесь ещё никто не закончил партию. Начните: `/hive challenge`
       *[other] **Рейтинг**
    }
leaderboard-order = -# Сначала устоявшиеся рейтинги, остальные — по разнице побед и поражений. Рейтинг со знаком ? предварительный: партий мало или они давние.

puzzle-heading = **Задача:** ваш цвет — { $side }. Окружите чужую королеву { $moves ->
    [one] этим ходом.
   *[other] за { $moves } хода при любой защите.
}{ $rules ->
    [tournament] {" "}(Турнирные правила.)
   *[classic] {""}
}
puzzle-defender = Компьютер
puzzle-right = ✅ Верно!
puzzle-wrong = ❌ Этот ход не выигрывает.
puzzle-refuted = ❌ Так вовремя не выиграть. Вот ответ:
puzzle-own-game = 🔁 **Из вашей партии:** здесь, на ходу { $number }, вы упустили выигрыш.
    -# { $game }
puzzle-solved = 🎉 **Решено!**
puzzle-hint = 💡 Возьмите { $piece }.
puzzle-solution = **Решение:**
profile-computer = Против { $level ->
    [0] адаптивного компьютера
   *[other] компьютера уровня { $level }
}: { $tally }
puzzle-posted = -# Нажмите **Решить**: ваши ходы видите только вы.
puzzle-daily = 🧩 **Задача дня**
puzzle-solvers = ✅ Решили: { $players }
puzzle-other-solvers = ещё { $count }
puzzle-daily-set = { $on ->
    [yes] В этом канале каждый день будет задача. Отключить: `/hive-club puzzle daily:false`.
   *[no] В этом канале нет ежедневной задачи.
}
