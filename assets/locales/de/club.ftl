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
    [0] Hier hat noch niemand eine Wertung. `/hive challenge rated:true` beginnt eine gewertete Partie.
   *[other] **Rangliste**
}
leaderboard-provisional = -# Eine Wertung mit ? ist vorläufig: Sie beruht auf wenigen Partien.

puzzle-heading = **Rätsel:** Du spielst { $side }. Umzingle die andere Königin { $moves ->
    [one] mit diesem Zug.
   *[other] in { $moves } Zügen, gegen jede Verteidigung.
}{ $rules ->
    [tournament] {" "}(Turnierregeln.)
   *[classic] {""}
}
puzzle-defender = Computer
puzzle-right = ✅ Richtig!
puzzle-wrong = ❌ Das gewinnt nicht rechtzeitig. Die Stellung ist unverändert: Versuch es noch einmal.
puzzle-solved = 🎉 **Gelöst!**
puzzle-hint = 💡 Spiele { $piece }.
puzzle-solution = **Die Lösung:**

which-league = Welche Liga meinst du?
league-number = Liga { $number }
league-open = Ein Rundenturnier für { $fewest } bis { $most } Personen: Jeder spielt { $cycles ->
    [double] zweimal
   *[single] einmal
} gegen jeden, { $games ->
    [one] eine Partie nach der anderen
   *[other] bis zu { $games } Partien zugleich
}. Eine verpasste Frist verliert die Partie. Mit **Beitreten** spielst du mit; die Leitung tippt auf **Starten**.
    -# { $terms }
league-entrants = { $count ->
    [0] Niemand ist dabei.
   *[other] Dabei ({ $count }): { $names }
}
league-running = Läuft. Noch offene Partien: { $left } von { $total }. Ich starte jede, sobald beide frei sind.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } gewinnt die Liga!
       *[other] 🏆 { $winners } teilen sich den ersten Platz!
    }
   *[no] 🏆 { $count } Personen teilen sich den ersten Platz!
}
league-cancelled = Die Liga ist abgesagt. Laufende Partien können beendet werden, zählen aber nicht mehr.
league-alt-text = Die Kreuztabelle der Liga. Die Nachricht nennt jede Zeile: Platz, Name, Punkte und die Ergebnisse gegen alle der Reihe nach.
league-leave-ask = { $title } verlassen? Du verlierst deine laufenden Ligapartien und die kommenden kampflos.
league-left = Du hast { $title } verlassen und deine übrigen Partien kampflos verloren.
league-cancel-ask = { $title } absagen? Es beginnen keine Partien mehr, und niemand gewinnt.
