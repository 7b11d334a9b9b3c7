which-game = Hay { $count } partidas posibles. ¿Cuál? También puedes indicarla con `game:`.
which-game-menu = Elige la partida
suggested-game = { $title }{ $state ->
    [yours] {" "}· te toca
    [over] {" "}· terminada
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] No tienes partidas en curso. Empieza una con `/hive challenge`.
       *[other] **Tus partidas** · { $waiting ->
            [0] ninguna te espera
            [one] 1 te espera
           *[other] { $waiting } te esperan
        }
    }
   *[no] { $count ->
        [0] { $player } no tiene partidas en curso.
       *[other] **Partidas de** { $player }
    }
}
games-finished = { $count ->
    [0] No hay partidas terminadas que mostrar.
   *[other] { $mine ->
        [yes] **Tus partidas terminadas**
       *[no] **Partidas terminadas de** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partida { $game }**
   *[other] **Partida { $game }**
} vs { $opponent } · { $state ->
    [yours] **te toca**
    [owner] le toca
    [won] ganada
    [lost] perdida
    [drawn] tablas
    [aborted] anulada
   *[opponent] juega el rival
}
games-due = { $late ->
    [yes] ⌛ venció
   *[no] vence
} { $time }
games-private = privada
games-elsewhere = -# Tienes { $count } más en otros sitios. `/hive games` por mensaje directo conmigo las muestra todas.
games-offer = { $kind ->
    [draw] tablas ofrecidas
   *[takeback] se pide deshacer
}
games-challenge = { $direction ->
    [from] 🐝 Reto de { $player }
    [to] Tu reto a { $player }
   *[open] Tu reto abierto
}
watch = { $count ->
    [0] Ahora no se juega ninguna partida aquí. Empieza una con `/hive challenge`.
   *[other] **Partidas para ver.** El botón muestra el tablero, y el enlace lleva adonde se juega.
}
watch-moves = jugadas: { $count }
