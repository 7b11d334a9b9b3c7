plan-can-save = Zagraj ruch przeciwnika i swoją odpowiedź, potem **Zapisz wariant**: jeśli tak zagra, od razu odpowiem za ciebie.
plan-offer = **{ button-confirm }** gra tylko ten ruch. **{ button-play-line }** zapisuje też te ruchy warunkowe, które od razu zagram za ciebie:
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
analysis-ahead = Dalej: { $line }
analysis-branches = Przejdź do gałęzi ({ $count })
analysis-branch-length = Sprawdzone ruchy: { $count }
analysis-note-label = Twoja prywatna notatka o tej pozycji
analysis-can-play = W partii jest twoja kolej, więc możesz zagrać pierwszy z tych ruchów.
analysis-engine = 💡 Komputer zagrałby tak i ocenia, że { $side } mają około { $chance }% szans.
shared-by = -# Udostępnia { $player }
shared-heading = **Udostępniona partia**
