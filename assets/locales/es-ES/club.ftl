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
    [0] Aquí nadie tiene puntuación aún. `/hive challenge rated:true` empieza una partida puntuable.
   *[other] **Clasificación**
}
leaderboard-provisional = -# Una puntuación con ? es provisional: se basa en pocas partidas.

puzzle-heading = **Problema:** llevas las { $side }. Rodea a la otra reina { $moves ->
    [one] con esta jugada.
   *[other] en { $moves } jugadas, contra cualquier defensa.
}{ $rules ->
    [tournament] {" "}(Reglas de torneo.)
   *[classic] {""}
}
puzzle-defender = Ordenador
puzzle-right = ✅ ¡Correcto!
puzzle-wrong = ❌ Eso no gana a tiempo. La posición sigue igual: prueba otra vez.
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-hint = 💡 Juega { $piece }.
puzzle-solution = **La solución:**

which-league = ¿Qué liga?
league-number = Liga { $number }
league-open = Todos contra todos, de { $fewest } a { $most } jugadores, { $cycles ->
    [double] a ida y vuelta
   *[single] a una vuelta
} y con { $games ->
    [one] una partida
   *[other] hasta { $games } partidas
} a la vez. Agotar un plazo pierde la partida. Pulsa **Unirse** para jugar; quien organiza pulsa **Empezar**.
    -# { $terms }
league-entrants = { $count ->
    [0] No hay nadie.
   *[other] Jugadores ({ $count }): { $names }
}
league-running = En curso. Partidas por terminar: { $left } de { $total }. Empiezo cada una cuando sus jugadores están libres.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 ¡{ $winners } gana la liga!
       *[other] 🏆 ¡{ $winners } comparten el primer puesto!
    }
   *[no] 🏆 ¡{ $count } jugadores comparten el primer puesto!
}
league-cancelled = La liga está cancelada. Las partidas en curso pueden terminarse, pero ya no cuentan.
league-alt-text = La tabla cruzada de la liga. El mensaje da cada fila: puesto, nombre, puntos y resultados contra cada jugador.
league-leave-ask = ¿Salir de { $title }? Pierdes tus partidas de liga en curso y las que faltan.
league-left = Has salido de { $title } y has perdido las partidas que te quedaban.
league-cancel-ask = ¿Cancelar { $title }? No empezarán más partidas y no habrá ganador.
