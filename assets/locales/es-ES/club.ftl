date = { $day }/{ $month }/{ $year }
tally = victorias { $won }, tablas { $drawn }, derrotas { $lost }
profile-rating = Puntuación: **{ $rating }**{ $provisional ->
    [yes] {" "}(provisional)
   *[no] {""}
}, tras { $count } { $count ->
    [one] partida puntuable
   *[other] partidas puntuables
}
profile-unrated = Aún sin puntuación. `/hive challenge rated:true` empieza una partida puntuable.
profile-color = Con { $side }: { $tally }
profile-head-to-head = Tú contra esta persona: { $tally }
profile-puzzles = Problemas resueltos: { $solved } · racha { $streak } · mejor { $best }
profile-alt-text = Gráfica de la puntuación en el tiempo, de { $first } a { $last }.
leaderboard = { $count ->
        [0] Aquí nadie ha terminado una partida aún. Empieza una con `/hive challenge`
       *[other] **Clasificación**
    }
leaderboard-order = -# Primero van las puntuaciones firmes; el resto, por victorias menos derrotas. Una con ? es provisional: se basa en partidas escasas o antiguas.

puzzle-heading = **Problema:** llevas las { $side }. Rodea a la otra reina { $moves ->
    [one] con esta jugada.
   *[other] en { $moves } jugadas, contra cualquier defensa.
}{ $rules ->
    [tournament] {" "}(Reglas de torneo.)
   *[classic] {""}
}
puzzle-defender = Ordenador
puzzle-right = ✅ ¡Correcto!
puzzle-wrong = ❌ Esa jugada no gana.
puzzle-refuted = ❌ Eso no gana a tiempo. Mira la respuesta:
puzzle-own-game = 🔁 **De una partida tuya:** aquí se te escapó una victoria, en la jugada { $number }.
    -# { $game }
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-hint = 💡 Juega { $piece }.
puzzle-solution = **La solución:**
profile-computer = Contra { $level ->
    [0] el ordenador adaptable
   *[other] el ordenador de nivel { $level }
}: { $tally }
puzzle-posted = -# Pulsa **Resolver**: solo tú ves tus jugadas.
puzzle-daily = 🧩 **El problema del día**
puzzle-solvers = ✅ Resuelto por { $players }
puzzle-other-solvers = { $count } más
puzzle-daily-set = { $on ->
    [yes] Este canal recibe un problema cada día. Páralo con `/hive-club puzzle daily:false`.
   *[no] Este canal no recibe el problema del día.
}
