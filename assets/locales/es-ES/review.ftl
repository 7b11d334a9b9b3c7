review-working = Revisando la partida… { $bar } { $percent } %
review-failed = La revisión se interrumpió. Pídela de nuevo.
review-alt-text = Gráfica de quién iba mejor tras cada jugada. El mensaje enumera los momentos clave.
review-line = Podría haber seguido así: { $line }
review-lead = La gráfica muestra quién iba mejor tras cada jugada, según el ordenador. { $count ->
    [0] Ninguna jugada cambió gran cosa.
    [one] Una jugada fue la más importante:
   *[other] Estas jugadas fueron las más importantes:
}
review-cost-most = { $who ->
    [you] **La jugada { $number } fue la que más te costó.**
   *[other] **La jugada { $number } ({ $player }) fue la que salió más cara.**
}
review-stretch = **Ninguna jugada destaca por sí sola.** { $who ->
    [you] Las que más te costaron llegaron entre las jugadas { $first } y { $last }.
   *[other] Las más caras ({ $player }) llegaron entre las jugadas { $first } y { $last }.
}
review-no-mistake = { $who ->
    [you] **El ordenador no ve ningún gran error tuyo.**
   *[other] **El ordenador no ve ningún gran error de quien perdió ({ $player }).**
} La partida se escapó poco a poco.
review-had-chances = { $who ->
    [you] **Aún tenías opciones reales** cuando terminó la partida.
   *[other] **Quien perdió ({ $player }) aún tenía opciones reales** cuando terminó la partida.
}
review-last-moves = Solo se revisaron las últimas { $count } jugadas.
review-point = { $who ->
    [you] Tu jugada { $number }: { $order }.
   *[other] Jugada { $number } (**{ $player }**): { $order }.
}
review-missed-win = Dejó escapar una victoria forzada en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}.
review-allowed-win = Permitió una victoria forzada en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}.
review-lost-ground = Bajó { $who ->
    [you] tus
   *[other] sus
} opciones de un { $before } % a un { $after } %.
review-best-move = ⭐ { $who ->
    [you] Tu mejor jugada fue la { $number }: { $order }.
   *[other] **{ $player }**: su mejor jugada fue la { $number }, { $order }.
}
review-better = 🟠 marca esa jugada. 🔵 Mejor, marcada con 1: { $order }.
reason-suffered = Llevó a esto: { $fact }. Tras la mejor jugada, ninguna respuesta lo consigue.
reason-not-escaped = Dejó un problema sin resolver: { $fact }. La mejor jugada lo resuelve, sea cual sea la respuesta.
reason-released = Cedió esta ventaja: { $fact }. La mejor jugada la mantiene, sea cual sea la respuesta.
reason-not-imposed = La mejor jugada logra esto, sea cual sea la respuesta: { $fact }.
gain-imposes = Logra esto, sea cual sea la respuesta: { $fact }.
gain-ends = Resuelve este problema, sea cual sea la respuesta: { $fact }.
restraint-queen-covered = la reina { piece-color }a está cubierta y no puede moverse
restraint-queen-trapped = la reina { piece-color }a no tiene salida
restraint-sides = la reina { piece-color }a { $count ->
    [6] está rodeada
   *[other] tiene ocupados al menos { $count } de sus seis lados
}
restraint-pinned = { $piece } no puede moverse sin partir la colmena
restraint-covered = { $piece } tiene una pieza rival encima
