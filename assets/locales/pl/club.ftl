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
        [0] Nikt nie skończył tu jeszcze partii. Zacznij przez `/hive challenge`
       *[other] **Ranking**
    }
leaderboard-order = -# Najpierw stałe rankingi, reszta według wygranych minus przegrane. Ranking ze znakiem ? jest tymczasowy: opiera się na niewielu partiach albo na dawnych.

puzzle-heading = **Zadanie:** twój kolor to { $side }. Otocz królową przeciwnika { $moves ->
    [one] tym ruchem.
   *[other] w { $moves } ruchach, przy każdej obronie.
}{ $rules ->
    [tournament] {" "}(Zasady turniejowe.)
   *[classic] {""}
}
puzzle-defender = Komputer
puzzle-right = ✅ Dobrze!
puzzle-wrong = ❌ Ten ruch nie wygrywa.
puzzle-refuted = ❌ To nie wygrywa na czas. Oto odpowiedź:
puzzle-own-game = 🔁 **Z twojej partii:** tutaj, w ruchu { $number }, umknęła ci wygrana.
    -# { $game }
puzzle-solved = 🎉 **Rozwiązane!**
puzzle-hint = 💡 Zagraj { $piece }.
puzzle-solution = **Rozwiązanie:**
profile-computer = Z komputerem { $level ->
    [0] dopasowującym siłę
   *[other] na poziomie { $level }
}: { $tally }
puzzle-posted = -# Naciśnij **Rozwiąż**: swoje ruchy widzisz tylko ty.
puzzle-daily = 🧩 **Zadanie dnia**
puzzle-solvers = ✅ Rozwiązali: { $players }
puzzle-other-solvers = jeszcze { $count }
puzzle-daily-set = { $on ->
    [yes] Na tym kanale codziennie pojawi się zadanie. Wyłącza to `/hive-club puzzle daily:false`.
   *[no] Na tym kanale nie ma codziennych zadań.
}
