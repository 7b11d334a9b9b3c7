export = Партия { $game }, { $format ->
    [pgn] в формате Hive PGN, для Mzinga и hivegame.com.
   *[uhp] в формате UHP, который читают Mzinga и другие программы для Hive.
}
export-game-string = Партия { $game } в формате UHP.
export-not-tournament = ⚠️ Программы с турнирными правилами не примут ход { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Фору понимаю только я. { $format ->
        [pgn] Другие программы покажут все фишки и могут не принять пропуск хода.
       *[uhp] Другие программы не примут этот файл, дайте им PGN.
    }
open-on-hivegame = Открыть на hivegame.com
import-heading = **Загруженная партия** · ⚪ { $white } — ⚫ { $black }
import-finished = -# Её видите только вы, в течение 7 дней. Сыгранной здесь она не считается.
import-unfinished = Партия не окончена. **Вызов с этой позиции** приглашает любого доиграть её; чтобы позвать друга, введите `/hive challenge position:import`.

record-won = 🏆 Согласно записи, победили { $side }.
record-resigned = 🏆 Победили { $side }: { $loser } сдались.
record-out-of-time = 🏆 Победили { $side }: { $loser } просрочили время.
record-drawn = 🤝 Согласно записи, ничья.
record-agreed = 🤝 Игроки согласились на ничью.
record-aborted = Согласно записи, партия отменена.

record-refused = Не получается прочитать партию. { $cause }
record-too-large = Файл больше { $limit } МБ. Пришлите одну партию текстом, а не архивом или картинкой.
record-too-long = В ней больше { $limit } ходов, а это предел.
record-unknown = Пришлите строку UHP, список ходов, Hive PGN, файл .sgf с BoardSpace, журнал Board Game Arena или ссылку на позицию на hivegame.com.
record-empty = Файл пуст.
record-archive = Это архив. Распакуйте его и пришлите одну партию.
record-picture = Это картинка. Пришлите ходы текстом.
record-link-without-moves = В этой ссылке нет ходов, а ссылки я не открываю. Скачайте партию с сайта и пришлите файл.
record-variant = Вариант «{ $name }» я не поддерживаю. Я играю в Base с любыми из M, L и P.
record-handicap = «{ $text }» — не фора. Фора — это до { $limit } фишек одной стороны, без королевы, например `wA2 wA3`.
record-unclosed = Скобка в строке { $line } не закрыта.
record-unreadable = Не понимаю «{ $text }» в строке { $line }.
record-move = Строка { $line }, ход { $number }, «{ $text }»: { $cause }
record-not-notation = Это не запись хода вроде `wA1 -bQ`.
record-unclear-side = Неясно, какая сторона имеется в виду. Запишите сторону знаком, например `wB1 wQ/`, а замечания возьмите в фигурные скобки.
record-no-destination = Не указано, куда.
record-no-landmark = { $piece } нет на столе.

remark-several-games = Партий несколько, это первая.
remark-colors-swapped = Первыми ходили Чёрные, поэтому цвета поменялись местами.
remark-type-inferred = Дополнения не указаны и определены по сыгранным фишкам.
remark-result-ignored = Указанный результат неясен или не сходится с ходами и не учтён.
remark-renumbered = Одинаковые насекомые перенумерованы в порядке выставления.
remark-not-utf8 = Часть символов не в UTF-8, поэтому имена могут быть искажены.
remark-other-lines-skipped = В анализе есть и другие ходы. Эти ведут к показанной позиции.
remark-pass-added = Вынужденный пас не был записан и добавлен как ход { $number }.
remark-past-repetition = Партия продолжается после ничьей повторением на ходу { $number }.
remark-miscounted = В строке { $line } нумерация не сходится, возможно, часть ходов пропущена.
remark-text-skipped = Текст, не относящийся к партии, пропущен, впервые в строке { $line }.
