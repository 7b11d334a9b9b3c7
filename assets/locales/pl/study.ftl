review-working = Analizuję partię… { $bar } { $percent }%
review-failed = Analiza została przerwana. Poproś o nią ponownie.
review-lead = Wykres pokazuje, kto według komputera stał lepiej po każdym ruchu. { $count ->
    [0] Żaden pojedynczy ruch nie rozstrzygnął partii.
    [one] Najważniejszy był jeden ruch:
   *[other] Najważniejsze były te ruchy:
}
review-alt-text = Wykres przewagi po każdym ruchu. Wiadomość wymienia punkty zwrotne.
review-point = Ruch { $number } ({ $side }), { $notation }, { $what }
review-missed-win = przeoczył wymuszoną wygraną w { $moves }.
review-allowed-win = pozwolił na wymuszoną wygraną w { $moves }.
review-lost-ground = obniżył szanse z około { $before }% do { $after }%.
plan-can-save = Zagraj ruch przeciwnika i swoją odpowiedź, potem **Zapisz wariant**: jeśli tak zagra, od razu odpowiem za ciebie.
plan-saved = Wariant zapisany.{ $replaced ->
    [0] {""}
   *[other] {" "}Zastąpione warianty z inną odpowiedzią: { $replaced }.
}
plan-removed = Wariant usunięty.
plan-list = { $count ->
    [0] Nie masz ruchów warunkowych w partii { $game }.
   *[other] **Twoje ruchy warunkowe w partii { $game }.** Każdy wariant to ruch przeciwnika, twoja odpowiedź i tak dalej. Nikt inny ich nie widzi.
}
plan-first-pair = Przeciwnik: { $theirs }. Ty: { $mine }.
plan-remove-menu = Usuń wariant
plan-remove = Usuń wariant { $number }
history-at = { $ply ->
    [0] Przed pierwszym ruchem.
   *[other] Ruch { $ply } z { $last }: { $report }
}
history-jump-label = Numer ruchu, od 0 do { $last }
replay-alt-text = Animacja partii Hive, ruch po ruchu. Ruchów: { $count }.
