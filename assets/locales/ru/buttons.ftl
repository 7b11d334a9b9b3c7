button-accept = Принять
button-decline = Отклонить
button-block = Заблокировать
button-cancel = Отменить
button-confirm = Подтвердить
button-back = Назад
button-move = Ход
button-other-move = Другой ход
button-other-piece = ◀ Другая фишка
button-other-cell = ◀ Другая клетка
button-stuck = Почему не ходит?
button-next-game = Следующая партия
button-more = Ещё
button-rematch = Реванш
button-series = Начать серию
button-handicap = Сыграть с форой
button-stop-series = Завершить серию
button-board = Позиция
button-describe = Позиция текстом
button-rules = Правила
button-export = Экспорт
button-export-pgn = Экспорт PGN
button-history = История
button-replay = Анимация
button-first = ⏮ Начало
button-step-back = ◀ Назад
button-step-forward = Вперёд ▶
button-last = Конец ⏭
button-jump = Перейти к ходу
button-challenge-from = Вызов с этой позиции
button-private-from = Закрытый реванш отсюда
button-draw = Предложить ничью
button-takeback = Попросить вернуть ход
button-resign = Сдаться
button-keep-playing = Играть дальше
button-accept-offer = { $kind ->
    [draw] Принять ничью
   *[takeback] Разрешить возврат
}
button-decline-offer = Отклонить { $kind ->
    [draw] ничью
   *[takeback] возврат
}
button-claim = Засчитать победу
button-give-time = Дать ещё времени
button-restart = Сначала
button-save-line = Сохранить вариант
button-plans = Мои варианты
button-new-line = Ещё вариант
button-my-games = Мои партии
button-settings = Настройки
button-vacation = Отпуск
button-forget = Удалить мои данные
button-open-challenge = Пригласить любого
button-finished = Оконченные партии
button-running = Текущие партии
button-previous = Назад
button-next = Далее
button-move-in = Ход в партии { $number }
button-challenge = { $direction ->
    [from] Вызов: { $player }
    [to] Отменить: { $player }
   *[open] Отменить открытый вызов
}
button-play-computer = Играть с компьютером
button-hint = Подсказка
button-review = Разбор
button-graph = График
button-better-move = Лучший ход { $number }
button-practise = Найти упущенный выигрыш
button-puzzle = Задача
button-solution = Решение
button-try-again = Ещё раз
button-next-puzzle = Следующая задача
button-same-difficulty = Ещё такую же
button-leaderboard = Рейтинг
button-join = Вступить
button-leave = Выйти
button-start = Начать
button-standings = Таблица
button-league-games = Партии
button-next-season = Следующий сезон
button-take-over = Стать организатором
button-end-vacation = Завершить отпуск
button-any-channel = Играть в любом канале
button-analyse = Анализ
button-type = Написать ход
button-play-first = Сыграть { $notation }
button-play-line = Сыграть и сохранить вариант
button-note = Заметка
button-delete-note = Удалить заметку
button-delete-move = Удалить с этого хода
button-engine = Лучший ход
button-computer-from = Играть отсюда с компьютером
button-share = Поделиться
button-share-gif = Поделиться GIF
button-step-through = Ход за ходом
button-solve = Решить
button-next-level = Попробовать уровень { $level }
button-learn = Научиться играть
button-lessons = Уроки
button-start-lessons = Начать
button-continue = Продолжить
button-next-lesson = Следующий урок
