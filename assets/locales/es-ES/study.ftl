review-working = Analizando la partida… { $bar } { $percent } %
review-failed = El análisis se interrumpió. Pídelo de nuevo.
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
