review-working = Przygotowuję omówienie partii… { $bar } { $percent }%
review-failed = Omówienie zostało przerwane. Poproś o nie ponownie.
review-alt-text = Wykres przewagi po każdym ruchu. Wiadomość wymienia punkty zwrotne.
review-line = Dalej mogło być tak: { $line }
review-lead = Wykres pokazuje, kto według komputera stał lepiej po każdym ruchu. { $count ->
    [0] Żaden ruch nie zmienił wiele.
    [one] Najważniejszy był jeden ruch:
   *[other] Najważniejsze były te ruchy:
}
review-cost-most = { $who ->
    [you] **Najwięcej kosztował cię ruch { $number }.**
   *[other] **Najwięcej kosztował ruch { $number } ({ $player }).**
}
review-stretch = **Żaden ruch się nie wyróżnia.** { $who ->
    [you] Twoje najkosztowniejsze ruchy padły między ruchem { $first } a { $last }.
   *[other] Najkosztowniejsze ruchy ({ $player }) padły między ruchem { $first } a { $last }.
}
review-no-mistake = { $who ->
    [you] **Komputer nie widzi u ciebie żadnego dużego błędu.**
   *[other] **Komputer nie widzi żadnego dużego błędu przegranej strony ({ $player }).**
} Partia wymykała się stopniowo.
review-had-chances = { $who ->
    [you] **Twoje szanse były jeszcze realne**, gdy partia się skończyła.
   *[other] **Przegrana strona ({ $player }) miała jeszcze realne szanse**, gdy partia się skończyła.
}
review-last-moves = Omówiono tylko ostatnie ruchy: { $count }.
review-point = { $who ->
    [you] Twój ruch { $number }: { $order }.
   *[other] Ruch { $number } (**{ $player }**): { $order }.
}
review-missed-win = Ten ruch przeoczył wymuszoną wygraną w { $moves ->
    [one] jednym ruchu
   *[other] { $moves } ruchach
}.
review-allowed-win = Ten ruch pozwolił na wymuszoną wygraną w { $moves ->
    [one] jednym ruchu
   *[other] { $moves } ruchach
}.
review-lost-ground = Ten ruch obniżył { $who ->
    [you] twoje szanse
   *[other] szanse
} z około { $before }% do { $after }%.
review-best-move = ⭐ { $who ->
    [you] Twój najlepszy ruch to ruch { $number }: { $order }.
   *[other] **{ $player }**: najlepszy był ruch { $number }, { $order }.
}
review-better = 🟠 oznacza ten ruch. 🔵 Lepszy, oznaczony 1: { $order }.
reason-suffered = Doprowadził do tego: { $fact }. Po lepszym ruchu żadna odpowiedź tego nie osiągnie.
reason-not-escaped = Nie rozwiązał problemu: { $fact }. Lepszy ruch go rozwiązuje, bez względu na odpowiedź.
reason-released = Oddał tę przewagę: { $fact }. Lepszy ruch ją zachowuje, bez względu na odpowiedź.
reason-not-imposed = Lepszy ruch osiąga to bez względu na odpowiedź: { $fact }.
gain-imposes = Osiąga to bez względu na odpowiedź: { $fact }.
gain-ends = Rozwiązuje ten problem bez względu na odpowiedź: { $fact }.
restraint-queen-covered = { piece-color }a królowa jest przykryta i nie może się ruszyć
restraint-queen-trapped = { piece-color }a królowa nie ma wyjścia
restraint-sides = { piece-color }a królowa { $count ->
    [6] jest otoczona
   *[other] ma zajęte co najmniej { $count } z sześciu boków
}
restraint-pinned = związanie unieruchamia { $piece }
restraint-covered = płytka przeciwnika przykrywa { $piece }
