plan-can-save = Juega su jugada y tu respuesta, y pulsa **Guardar línea**: si la hace, respondo por ti al instante.
plan-offer = **{ button-confirm }** hace solo esta jugada. **{ button-play-line }** guarda también estas jugadas condicionales, que hago por ti al instante:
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
analysis-ahead = Más adelante: { $line }
analysis-branches = Ir a una variante ({ $count })
analysis-branch-length = Jugadas probadas: { $count }
analysis-note-label = Tu nota privada sobre esta posición
analysis-can-play = En la partida te toca, así que puedes hacer la primera de estas jugadas.
analysis-engine = 💡 El ordenador jugaría esto, y da a las { $side } cerca de un { $chance } %.
shared-by = -# Compartido por { $player }
shared-heading = **Partida compartida**
