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
league-alt-text = Tabla de la liga:
league-mark-open = pendiente
league-mark-bye = descanso
league-mark-void = nada
league-has-left = fuera
league-is-paused = en pausa
league-leave-ask = ¿Salir de { $title }? Pierdes tus partidas de liga en curso y las que faltan.
league-left = Has salido de { $title } y has perdido las partidas que te quedaban.
league-annulment = Se jugó menos de la mitad de esas partidas, así que ninguna cuenta en la clasificación, para ningún bando.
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
league-round-length = Cada ronda dura { $days } días como máximo, y las vacaciones solo paran tu reloj hasta que acaba. Una partida sin terminar sigue, y cuenta igual.
league-starts-at = Empieza automáticamente el { $date } ({ $time }).
league-starts-by-hand = Empieza cuando quien la organiza la inicie en **Gestionar**; si no, caduca { $time }.
league-terms = -# Organiza { $organiser } · { $terms }
league-round = **Ronda { $round } de { $rounds }**. Partidas por terminar: { $left } de { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}La siguiente ronda empieza cuando acaben todas.
}
league-round-ends = { $last ->
    [yes] Las vacaciones y el tiempo extra solo valen hasta el { $date }.
   *[no] Como muy tarde, empieza el { $date }.
}
league-last-games = La **ronda { $round } de { $rounds }** ha acabado. La liga termina cuando acaben las partidas en curso.
league-bye = { $player } descansa esta ronda y se lleva un punto.
league-latecomers = Aún puedes pulsar **Unirse** y jugar desde la próxima ronda.
league-paused-players = ⏸️ En pausa por no presentarse: { $names }.
league-waits-for-paused = Solo faltan sus partidas. Si no vuelven antes del { $date }, la liga termina sin ellas.
league-ties-swiss = -# Desempate: Buch. (los puntos de tus rivales), luego SB (los puntos de quienes venciste, y la mitad en tablas).
league-ties-bye = -# El descanso (+) vale un punto. Al desempatar, cuenta como vencer a alguien con tus puntos, hasta ½ por ronda.
league-ties-round-robin = -# Desempate: ED (enfrentamiento directo con quienes tienen tus puntos), luego SB (los puntos de quienes venciste, y la mitad en tablas).
league-left-players = -# Quien salió queda al final: { $names }.
league-annulled-players = -# A quien salió sin jugar la mitad de sus partidas se le anulan todas (×): { $names }.
league-more-players = …y { $count } más en Tabla.
league-games = { $count ->
    [0] No hay partidas en curso.
   *[other] **Partidas en curso** (Blancas – Negras)
}
league-of-round = de la ronda { $round }
league-away = 🌴 { $player } de vacaciones hasta el { $date }
league-more-games = -# …y { $count } más en **Partidas**.
league-games-menu = Ver una partida
league-folded = -# { $title } · Sigue más abajo.
league-expired = La liga ha caducado: nadie la empezó en { $days } días. Crea otra con `/hive-club league create`.
league-too-few = { $organiser }, es la hora de empezar, pero una liga necesita { $limit } jugadores. Sigue abierta.
league-paused = ⏸️ { $player }, tu tiempo se acabó antes de tu primera jugada, así que te he puesto en pausa. { $swiss ->
    [yes] No juegas las rondas que empiecen antes de que pulses **{ button-come-back }**.
   *[no] Tus otras partidas esperan a que pulses **{ button-come-back }**. Cuando solo queden esas, las pierdes.
}
league-plays-from = Estás dentro, y juegas desde la ronda { $round }. Te aviso cuando te toque.
league-plays-on = Qué bien que vuelvas. Tus partidas empiezan en cuanto ambos estéis libres.
league-no-round-left = Qué bien que vuelvas. La última ronda empezó sin ti, así que no te quedan partidas esta temporada.
league-removed = La dirección retiró a { $player } de la liga. Pierde las partidas que le quedaban.
league-invited = { $new }, ¿quieres ocupar la plaza de { $player }, con sus resultados, y jugar las partidas que faltan? La oferta vale { $days } días.
league-declined = { $organiser }, la oferta de la plaza de { $player } fue rechazada.
league-invitation-closed = La oferta queda cerrada, y la plaza sigue igual.
league-replaced = { $player } ocupa la plaza de otro jugador, con sus resultados, y jugará las partidas que faltan.
league-place-gone = { $player }, esa plaza era tuya, así que ya no tienes partidas en esta liga.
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

## Gestionar

manage-what = ¿Qué quieres hacer?
manage-done = ✅ Hecho.
manage-choose = Elige
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 (UTC) o none
manage-extend = ¿Qué partida recibe más tiempo?
manage-days = ¿Cuántos días más?
manage-correct = ¿Qué partida tiene mal el resultado?
manage-result = ¿Cuál es el resultado correcto?
manage-remove = ¿A quién quieres retirar?
manage-replace = ¿De quién es la plaza que quieres ofrecer?
manage-newcomer = ¿A quién ofrezco la plaza de { $player }? Nada cambia hasta que acepte.
manage-hand-over = ¿Quién organizará la liga a partir de ahora?
