date = { $day }.{ $month }.{ $year }
tally = wygrane { $won }, remisy { $drawn }, przegrane { $lost }
profile-rating = Ranking: **{ $rating }**{ $provisional ->
    [yes] {" "}(tymczasowy)
   *[no] {""}
}, po { $count } { $count ->
    [one] partii rankingowej
   *[other] partiach rankingowych
}
profile-unrated = Jeszcze bez rankingu. `/hive challenge rated:true` zaczyna partię rankingową.
profile-color = { $side }: { $tally }
profile-head-to-head = Ty przeciw tej osobie: { $tally }
profile-puzzles = Rozwiązane zadania: { $solved } · seria { $streak } · rekord { $best }
profile-alt-text = Wykres rankingu w czasie, od { $first } do { $last }.
leaderboard = { $count ->
    [0] Nikt nie ma tu jeszcze rankingu. `/hive challenge rated:true` zaczyna partię rankingową.
   *[other] **Ranking**
}
leaderboard-provisional = -# Ranking ze znakiem ? jest tymczasowy: opiera się na niewielu partiach.

puzzle-heading = **Zadanie:** twój kolor to { $side }. Otocz królową przeciwnika { $moves ->
    [one] tym ruchem.
   *[other] w { $moves } ruchach, przy każdej obronie.
}{ $rules ->
    [tournament] {" "}(Zasady turniejowe.)
   *[classic] {""}
}
puzzle-defender = Komputer
puzzle-right = ✅ Dobrze!
puzzle-wrong = ❌ To nie wygrywa na czas. Pozycja się nie zmieniła: spróbuj jeszcze raz.
puzzle-solved = 🎉 **Rozwiązane!**
puzzle-hint = 💡 Zagraj { $piece }.
puzzle-solution = **Rozwiązanie:**

which-league = O którą ligę chodzi?
league-number = Liga { $number }
league-open = Turniej każdy z każdym dla od { $fewest } do { $most } graczy, { $cycles ->
    [double] w dwóch rundach
   *[single] w jednej rundzie
}, { $games ->
    [one] po jednej partii
   *[other] do { $games } partii
} naraz. Spóźnienie przegrywa partię. Naciśnij **Dołącz**, aby zagrać; organizator naciska **Rozpocznij**.
    -# { $terms }
league-entrants = { $count ->
    [0] Nikogo w niej nie ma.
   *[other] Gracze ({ $count }): { $names }
}
league-running = Trwa. Partie do końca: { $left } z { $total }. Każdą zaczynam, gdy jej gracze są wolni.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } wygrywa ligę!
       *[other] 🏆 { $winners } dzielą pierwsze miejsce!
    }
   *[no] 🏆 { $count } graczy dzieli pierwsze miejsce!
}
league-cancelled = Liga jest odwołana. Trwające partie można dokończyć, ale już się nie liczą.
league-alt-text = Tabela krzyżowa ligi. Wiadomość podaje każdy wiersz: miejsce, nazwę, punkty i wyniki z kolejnymi graczami.
league-leave-ask = { $title }: opuścić? Przegrasz trwające partie ligowe, a pozostałe oddasz walkowerem.
league-left = { $title }: już w niej nie grasz, a pozostałe partie oddajesz walkowerem.
league-cancel-ask = { $title }: odwołać? Kolejne partie się nie zaczną i nie będzie zwycięzcy.
