which-league = ¿Qué liga?
league-number = Liga { $number }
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
league-alt-text = La tabla de la liga. El botón Tabla o el comando standings da cada fila en texto: puesto, nombre, puntos y resultados.
league-leave-ask = ¿Salir de { $title }? Pierdes tus partidas de liga en curso y las que faltan.
league-left = Has salido de { $title } y has perdido las partidas que te quedaban.
league-cancel-ask = ¿Cancelar { $title }? { $started ->
    [yes] No empezarán más partidas y no habrá ganador.
   *[no] No empezará, y avisaré a quienes se unieron.
}
league-round-robin = Todos contra todos, de { $fewest } a { $most } jugadores, { $cycles ->
    [double] a ida y vuelta
   *[single] a una vuelta
} y con { $games ->
    [one] una partida
   *[other] hasta { $games } partidas
} a la vez. Agotar un plazo pierde la partida. Pulsa **Unirse** para jugar.
league-swiss = Sistema suizo, de { $fewest } a { $most } jugadores: en cada ronda juegas una partida contra alguien con puntos parecidos. No se elimina a nadie. Con quienes están ahora, tiene { $rounds ->
    [one] 1 ronda
   *[other] { $rounds } rondas
}. Agotar un plazo pierde la partida. Pulsa **Unirse** para jugar.
league-starts-at = Empieza automáticamente el { $date } ({ $time }).
league-starts-by-hand = Empieza cuando quien la organiza pulse **Empezar**; si no, caduca { $time }.
league-terms = -# Organiza { $organiser } · { $terms }
league-round = **Ronda { $round } de { $rounds }**. Partidas por terminar: { $left } de { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}La siguiente ronda empieza cuando acaben todas.
}
league-bye = { $player } descansa esta ronda y se lleva un punto.
league-buchholz = -# Entre paréntesis: la suma de los puntos de los rivales (Buchholz), que desempata.
league-results-key = -# Tras cada nombre, los resultados: `·` pendiente, `+` descanso, `×` sin partida.
league-more-players = -# …y { $count } más en la imagen y en **Tabla**.
league-games = { $count ->
    [0] No hay partidas en curso.
   *[other] **Partidas en curso** (Blancas – Negras)
}
league-more-games = -# …y { $count } más en **Partidas**.
league-games-menu = Ver una partida
league-folded = -# { $title } · Sigue más abajo.
league-expired = La liga ha caducado: nadie la empezó en { $days } días. Crea otra con `/hive-club league create`.
league-too-few = { $organiser }, es la hora de empezar, pero una liga necesita { $limit } jugadores. Sigue abierta.
league-removed = La dirección retiró a { $player } de la liga. Pierde las partidas que le quedaban.
league-replaced = { $player } ocupa la plaza de otro jugador, con sus resultados, y jugará las partidas que faltan. Para rechazarla, usa `/hive-club league leave`.
league-organiser-left = Quien organizaba se ha ido. La liga sigue, y cualquiera de sus jugadores puede tomar el relevo.
league-new-organiser = Ahora organiza la liga { $organiser }.
league-correction = la partida { $game }, { $white } vs { $black }, de “{ $was }” a “{ $is }”
result-won = victoria de { $winner }
result-drawn = tablas
result-annulled = sin resultado
league-correct-ask = ¿Cambiar { $correction }? Avisaré a la liga y corregiré { $rated ->
    [yes] la tabla y las puntuaciones.
   *[no] la tabla.
}
league-corrected = ✏️ La dirección cambió { $correction }. { $rated ->
    [yes] La tabla y las puntuaciones están corregidas.
   *[no] La tabla está corregida.
}
league-remove-ask = ¿Retirar a { $player } de { $title }? Perderá las partidas que le quedan. Las que están en curso terminan ya y no puntúan.
