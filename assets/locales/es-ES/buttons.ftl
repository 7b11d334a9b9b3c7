button-accept = Aceptar
button-decline = Rechazar
button-block = Bloquear
button-cancel = Cancelar
button-confirm = Confirmar
button-back = Volver
button-move = Jugar
button-other-move = Otra jugada
button-other-piece = ◀ Otra pieza
button-other-cell = ◀ Otra casilla
button-stuck = ¿Por qué no mueve?
button-next-game = Siguiente partida
button-more = Más
button-rematch = Revancha
button-series = Empezar una serie
button-handicap = Probar con ventaja
button-stop-series = Detener la serie
button-board = Tablero
button-describe = Posición en texto
button-rules = Reglas
button-export = Exportar
button-export-pgn = Exportar PGN
button-history = Historial
button-replay = Animación
button-first = ⏮ Inicio
button-step-back = ◀ Atrás
button-step-forward = Adelante ▶
button-last = Final ⏭
button-jump = Ir a la jugada
button-challenge-from = Retar desde aquí
button-private-from = Revancha privada desde aquí
button-draw = Ofrecer tablas
button-takeback = Pedir deshacer
button-resign = Rendirse
button-keep-playing = Seguir jugando
button-accept-offer = Aceptar { $kind ->
    [draw] tablas
   *[takeback] deshacer
}
button-decline-offer = Rechazar { $kind ->
    [draw] tablas
   *[takeback] deshacer
}
button-claim = Reclamar la victoria
button-give-time = Dar más tiempo
button-restart = Empezar de nuevo
button-save-line = Guardar línea
button-plans = Líneas guardadas
button-new-line = Planear otra línea
button-my-games = Mis partidas
button-settings = Ajustes
button-vacation = Vacaciones
button-forget = Borrar mis datos
button-open-challenge = Invitar a cualquiera
button-finished = Partidas terminadas
button-running = Partidas en curso
button-previous = Anterior
button-next = Siguiente
button-move-in = Jugar en la partida { $number }
button-challenge = { $direction ->
    [from] Reto de { $player }
    [to] Cancelar: { $player }
   *[open] Cancelar reto abierto
}
button-play-computer = Jugar con el ordenador
button-hint = Pista
button-review = Revisión
button-graph = Gráfica
button-better-move = Mejor jugada { $number }
button-practise = Busca la victoria perdida
button-puzzle = Problema
button-solution = Solución
button-try-again = Probar otra vez
button-next-puzzle = Siguiente problema
button-same-difficulty = Otro parecido
button-leaderboard = Clasificación
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-standings = Tabla
button-league-games = Partidas
button-next-season = Siguiente temporada
button-take-over = Tomar el relevo
button-end-vacation = Terminar las vacaciones
button-any-channel = Jugar en cualquier canal
button-analyse = Analizar
button-type = Escribir jugada
button-play-first = Jugar { $notation }
button-play-line = Jugar y guardar la línea
button-note = Nota
button-delete-note = Borrar nota
button-delete-move = Borrar desde esta jugada
button-engine = Mejor jugada
button-computer-from = Jugar con el ordenador desde aquí
button-share = Compartir
button-share-gif = Compartir como GIF
button-step-through = Ver paso a paso
button-solve = Resolver
button-next-level = Probar el nivel { $level }
button-learn = Aprender a jugar
button-lessons = Lecciones
button-start-lessons = Empezar
button-continue = Continuar
button-next-lesson = Siguiente lección
