date = { $day }/{ $month }/{ $year }
tally = vinte { $won }, patte { $drawn }, perse { $lost }
profile-rating = Punteggio: **{ $rating }**{ $provisional ->
    [yes] {" "}(provvisorio)
   *[no] {""}
}, dopo { $count } { $count ->
    [one] partita classificata
   *[other] partite classificate
}
profile-unrated = Ancora nessun punteggio. `/hive challenge rated:true` inizia una partita classificata.
profile-color = Con il { $side }: { $tally }
profile-head-to-head = Tu contro questa persona: { $tally }
profile-puzzles = Problemi risolti: { $solved } · serie { $streak } · record { $best }
profile-alt-text = Grafico del punteggio nel tempo, da { $first } a { $last }.
leaderboard = { $count ->
    [0] Qui nessuno ha ancora un punteggio. `/hive challenge rated:true` inizia una partita classificata.
   *[other] **Classifica**
}
leaderboard-provisional = -# Un punteggio con ? è provvisorio: si basa su poche partite.

puzzle-heading = **Problema:** hai il { $side }. Circonda l’altra regina { $moves ->
    [one] con questa mossa.
   *[other] in { $moves } mosse, contro ogni difesa.
}{ $rules ->
    [tournament] {" "}(Regole da torneo.)
   *[classic] {""}
}
puzzle-defender = Computer
puzzle-right = ✅ Giusto!
puzzle-wrong = ❌ Così non vinci in tempo. La posizione è la stessa: riprova.
puzzle-solved = 🎉 **Risolto!**
puzzle-hint = 💡 Gioca { $piece }.
puzzle-solution = **La soluzione:**

which-league = Quale campionato?
league-number = Campionato { $number }
league-open = Un girone da { $fewest } a { $most } giocatori: ognuno affronta tutti { $cycles ->
    [double] due volte
   *[single] una volta
}, { $games ->
    [one] una partita
   *[other] fino a { $games } partite
} alla volta. Chi sfora il tempo perde la partita. Premi **Unisciti** per giocare; l’organizzatore preme **Avvia**.
    -# { $terms }
league-entrants = { $count ->
    [0] Non c’è nessuno.
   *[other] Giocatori ({ $count }): { $names }
}
league-running = In corso. Partite da finire: { $left } su { $total }. Avvio ognuna quando i suoi giocatori sono liberi.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } vince il campionato!
       *[other] 🏆 { $winners } condividono il primo posto!
    }
   *[no] 🏆 { $count } giocatori condividono il primo posto!
}
league-cancelled = Il campionato è annullato. Le partite in corso si possono finire, ma non contano più.
league-alt-text = Il tabellone del campionato. Il messaggio riporta ogni riga: posto, nome, punti e risultati contro ciascuno.
league-leave-ask = Lasciare { $title }? Perdi le partite di campionato in corso, e a tavolino quelle future.
league-left = Hai lasciato { $title }, e perso a tavolino le partite rimaste.
league-cancel-ask = Annullare { $title }? Non inizieranno altre partite e non ci sarà un vincitore.
