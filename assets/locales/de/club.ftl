date = { $day }.{ $month }.{ $year }
tally = { $won } gewonnen, { $drawn } remis, { $lost } verloren
profile-rating = Wertung: **{ $rating }**{ $provisional ->
    [yes] {" "}(vorläufig)
   *[no] {""}
}, nach { $count } gewerteten { $count ->
    [one] Partie
   *[other] Partien
}
profile-unrated = Noch keine Wertung. `/hive challenge rated:true` beginnt eine gewertete Partie.
profile-color = Mit { $side }: { $tally }
profile-head-to-head = Du gegen diese Person: { $tally }
profile-puzzles = Rätsel: { $solved } gelöst · Serie { $streak } · Rekord { $best }
profile-alt-text = Ein Diagramm der Wertung im Lauf der Zeit, von { $first } bis { $last }.
leaderboard = { $count ->
        [0] Hier hat noch niemand eine Partie beendet. Beginne eine mit `/hive challenge`
       *[other] **Rangliste**
    }
leaderboard-order = -# Feste Wertungen zuerst, alle anderen nach Siegen minus Niederlagen. Eine Wertung mit ? ist vorläufig: Sie beruht auf wenigen oder alten Partien.

puzzle-heading = **Rätsel:** Du spielst { $side }. Umzingle die andere Königin { $moves ->
    [one] mit diesem Zug.
   *[other] in { $moves } Zügen, gegen jede Verteidigung.
}{ $rules ->
    [tournament] {" "}(Turnierregeln.)
   *[classic] {""}
}
puzzle-defender = Computer
puzzle-right = ✅ Richtig!
puzzle-wrong = ❌ Dieser Zug gewinnt nicht.
puzzle-refuted = ❌ Das gewinnt nicht rechtzeitig. So wird es beantwortet:
puzzle-own-game = 🔁 **Aus deiner Partie:** Hier hast du in Zug { $number } einen Sieg verpasst.
    -# { $game }
puzzle-solved = 🎉 **Gelöst!**
puzzle-hint = 💡 Spiele { $piece }.
puzzle-solution = **Die Lösung:**
profile-computer = Gegen { $level ->
    [0] den anpassungsfähigen Computer
   *[other] Computerstufe { $level }
}: { $tally }
puzzle-posted = -# Wähle **Lösen**: Nur du siehst deine Züge.
puzzle-daily = 🧩 **Rätsel des Tages**
puzzle-solvers = ✅ Gelöst von { $players }
puzzle-other-solvers = noch { $count }
puzzle-daily-set = { $on ->
    [yes] Dieser Kanal bekommt jeden Tag ein Rätsel. `/hive-club puzzle daily:false` beendet das.
   *[no] Dieser Kanal bekommt kein tägliches Rätsel.
}
