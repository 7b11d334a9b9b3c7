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
        [0] Qui nessuno ha ancora finito una partita. Iniziane una con `/hive challenge`
       *[other] **Classifica**
    }
leaderboard-order = -# Prima i punteggi stabili, poi gli altri per vinte meno perse. Un punteggio con ? è provvisorio: si basa su poche partite, o su partite vecchie.

puzzle-heading = **Problema:** hai il { $side }. Circonda l’altra regina { $moves ->
    [one] con questa mossa.
   *[other] in { $moves } mosse, contro ogni difesa.
}{ $rules ->
    [tournament] {" "}(Regole da torneo.)
   *[classic] {""}
}
puzzle-defender = Computer
puzzle-right = ✅ Giusto!
puzzle-wrong = ❌ Questa mossa non vince.
puzzle-refuted = ❌ Così non vinci in tempo. Ecco la risposta:
puzzle-own-game = 🔁 **Da una tua partita:** qui ti è sfuggita una vittoria, alla mossa { $number }.
    -# { $game }
puzzle-solved = 🎉 **Risolto!**
puzzle-hint = 💡 Gioca { $piece }.
puzzle-solution = **La soluzione:**
profile-computer = Contro { $level ->
    [0] il computer adattivo
   *[other] il computer di livello { $level }
}: { $tally }
puzzle-posted = -# Premi **Risolvi**: le tue mosse le vedi solo tu.
puzzle-daily = 🧩 **Il problema del giorno**
puzzle-solvers = ✅ Risolto da { $players }
puzzle-other-solvers = ancora { $count }
puzzle-daily-set = { $on ->
    [yes] Questo canale riceve un problema al giorno. Per smettere, usa `/hive-club puzzle daily:false`.
   *[no] Questo canale non riceve il problema del giorno.
}
