review-working = Przygotowuję omówienie partii… { $bar } { $percent }%
review-failed = Omówienie zostało przerwane. Poproś o nie ponownie.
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
plan-played = ⏩ Zagrano twój ruch warunkowy.
analysis-heading = -# Analiza: graj za obie strony. Widzisz to tylko ty i nic nie trafia do partii.
analysis-line = { $ply ->
    [0] Od początku
   *[other] Po ruchu { $ply }
}{ $tried ->
    [0] :
    [one] , z 1 próbnym ruchem:
   *[other] , z { $tried } próbnymi ruchami:
}
analysis-turn = Ruch mają { $side }.
analysis-can-play = W partii jest twoja kolej, więc możesz zagrać pierwszy z tych ruchów.
analysis-engine = 💡 Komputer zagrałby tak i ocenia, że { $side } mają około { $chance }% szans.
shared-by = -# Udostępnia { $player }
shared-heading = **Udostępniona partia**
review-lost-at = **{ $side } przegrały partię w ruchu { $number }** i już się nie podniosły.
review-lost-at-end = **{ $side } miały jeszcze realne szanse**, gdy partia się skończyła.
review-beside = 🟠 Zagrano: { $played }
    🔵 Lepszy ruch, oznaczony 1: { $better }
review-line = Dalej mogło być tak: { $line }
reason-suffered = Po ruchu { $number } { $fact }. Lepszy ruch pozwala tego uniknąć.
reason-not-escaped = Po ruchu { $number } { $fact }, tak jak wcześniej. Lepszy ruch to zmienia.
reason-released = Do tej pory { $fact }. Po ruchu { $number } już tak nie było, a lepszy ruch to utrzymuje.
reason-not-imposed = Przeoczono wariant, w którym po ruchu { $number } { $fact }.
restraint-queen-covered = { piece-color }a królowa była przykryta
restraint-queen-trapped = { piece-color }a królowa nie miała wyjścia
restraint-sides = { $count ->
    [6] { piece-color }a królowa była otoczona
    [one] { piece-color }a królowa miała zajęty co najmniej 1 bok
    [few] { piece-color }a królowa miała zajęte co najmniej { $count } boki
   *[many] { piece-color }a królowa miała zajętych co najmniej { $count } boków
}
restraint-pinned = związanie unieruchamiało { $piece }
restraint-covered = inna płytka przykrywała { $piece }
restraint-free = { $count ->
    [0] żadna { piece-color }a płytka nie mogła się ruszyć
    [one] tylko jedna { piece-color }a płytka mogła się ruszyć
    [few] najwyżej { $count } { piece-color }e płytki mogły się ruszyć
   *[many] najwyżej { $count } { piece-color }ych płytek mogło się ruszyć
}
