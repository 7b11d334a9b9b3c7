review-working = Revisando la partida… { $bar } { $percent } %
review-failed = La revisión se interrumpió. Pídela de nuevo.
review-lead = La gráfica muestra quién iba mejor tras cada jugada, según el ordenador. { $count ->
    [0] Ninguna jugada decidió la partida por sí sola.
    [one] Una jugada fue la más importante:
   *[other] Estas jugadas fueron las más importantes:
}
review-alt-text = Gráfica de quién iba mejor tras cada jugada. El mensaje enumera los momentos clave.
review-point = La jugada { $number } de las { $side }, { $notation }, { $what }
review-missed-win = dejó escapar una victoria forzada en { $moves }.
review-allowed-win = permitió una victoria forzada en { $moves }.
review-lost-ground = bajó sus opciones de un { $before } % a un { $after } %.
plan-can-save = Juega su jugada y tu respuesta, y pulsa **Guardar línea**: si la hace, respondo por ti al instante.
plan-saved = Línea guardada.{ $replaced ->
    [0] {""}
    [one] {" "}Sustituye a 1 que daba otra respuesta.
   *[other] {" "}Sustituye a { $replaced } que daban otra respuesta.
}
plan-removed = Línea eliminada.
plan-list = { $count ->
    [0] No tienes jugadas condicionales en la partida { $game }.
   *[other] **Tus jugadas condicionales en la partida { $game }.** Cada línea es su jugada, tu respuesta, y así. Nadie más las ve.
}
plan-first-pair = Rival: { $theirs }. Tú: { $mine }.
plan-remove-menu = Eliminar una línea
plan-remove = Eliminar la línea { $number }
history-at = { $ply ->
    [0] Antes de la primera jugada.
   *[other] Jugada { $ply } de { $last }: { $report }
}
history-jump-label = Número de jugada, de 0 a { $last }
replay-alt-text = Animación de una partida de Hive, jugada a jugada. Jugadas: { $count }.
plan-played = ⏩ Se hizo tu jugada condicional.
analysis-heading = -# Análisis: juega por ambos bandos. Solo lo ves tú, y no afecta a la partida.
analysis-line = { $ply ->
    [0] Desde el inicio
   *[other] Tras la jugada { $ply }
}{ $tried ->
    [0] :
    [one] , con 1 jugada de prueba:
   *[other] , con { $tried } jugadas de prueba:
}
analysis-turn = Juegan las { $side }.
analysis-can-play = En la partida te toca, así que puedes hacer la primera de estas jugadas.
analysis-engine = 💡 El ordenador jugaría esto, y da a las { $side } cerca de un { $chance } %.
shared-by = -# Compartido por { $player }
shared-heading = **Partida compartida**
review-lost-at = **Las { $side } perdieron la partida en la jugada { $number }**, y ya no se recuperaron.
review-lost-at-end = **Las { $side } aún tenían opciones reales** cuando terminó la partida.
review-beside = 🟠 Se jugó: { $played }
    🔵 Mejor, marcada con 1: { $better }
review-line = Podría haber seguido así: { $line }
reason-suffered = Tras la jugada { $number }, { $fact }. La mejor jugada lo evita.
reason-not-escaped = Tras la jugada { $number }, { $fact }, igual que antes. La mejor jugada lo remedia.
reason-released = Hasta entonces, { $fact }. Tras la jugada { $number } ya no era así; la mejor jugada lo mantiene.
reason-not-imposed = Dejó escapar una línea en la que, tras la jugada { $number }, { $fact }.
restraint-queen-covered = la reina { piece-color }a estaba cubierta
restraint-queen-trapped = la reina { piece-color }a no tenía salida
restraint-sides = la reina { piece-color }a { $count ->
    [6] estaba rodeada
    [one] tenía al menos 1 lado ocupado
   *[other] tenía al menos { $count } lados ocupados
}
restraint-pinned = { $piece } era una pieza clavada
restraint-covered = { $piece } tenía una pieza encima
restraint-free = { $count ->
    [0] ninguna pieza { piece-color }a podía moverse
    [one] solo una pieza { piece-color }a podía moverse
   *[other] como mucho { $count } piezas { piece-color }as podían moverse
}
