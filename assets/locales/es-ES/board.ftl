picker-choose-piece = Elige una pieza. Las que llevan + están en la mano.
picker-no-queen = Elige una pieza para colocarla. Podrás moverlas cuando tu reina esté en la mesa.
picker-choose-cell = **¿Adónde va { $piece }?**
picker-looking = Estas son las casillas a las que puede ir { $piece }. Ahora solo puede jugar { $player }.
picker-preview = Vista previa: { $order } · { $notation }
warning-repetition = ⚠️ **Esta jugada hace tablas:** repite una posición por tercera vez.
warning-both-surrounded = ⚠️ **Esta jugada hace tablas:** rodea a las dos reinas.
warning-loses-at-once = ⚠️ **Cuidado:** tras esta jugada, el ordenador puede ganar de inmediato.
hint = 💡 El ordenador jugaría esto.
stuck = { $count ->
    [0] Todas las piezas de las { $side } en la mesa pueden moverse.
   *[other] **Por qué no pueden moverse las piezas marcadas de las { $side }**
}
stuck-no-queen = 👑 { $pieces }: nada se mueve hasta que su reina esté en la mesa.
stuck-covered = 🔴 { $pieces }: debajo de otra pieza.
stuck-resting = ⏸️ { $pieces }: descansa este turno tras un lanzamiento.
stuck-splits-hive = 📌 { $pieces }: levantar la pieza partiría la colmena en dos.
stuck-gates = ⛔ { $pieces }: sin salida. Las barras rojas son huecos demasiado estrechos.
stuck-no-destination = ❌ { $pieces }: su movimiento no llega a ninguna casilla.
warning-own-queen = ⚠️ **Esta jugada pierde:** rodea a tu propia reina.

game-number = Partida { $number }
game-title = { game-number } · { $white } vs { $black }
series-title = Serie · { $white } contra { $black }
game-heading = **Partida { $game }** · ⚪ { $white } vs ⚫ { $black }
former-player = un antiguo jugador
the-computer = el ordenador
computer-name = Ordenador { $level }
terms-variant = { $rules ->
    [tournament] Reglas de torneo (no se abre con la reina)
   *[classic] Reglas clásicas (se puede abrir con la reina)
} · { $count ->
    [0] sin expansiones
   *[other] con { $bugs }
}
terms-time = { $days ->
    [0] sin límite de tiempo
    [one] 1 día por jugada
   *[other] { $days } días por jugada
}
terms-rated = puntuable: sin deshacer, y agotar el plazo pierde al instante
handicap-bugs = { $bug } ×{ $count }
handicap-given = { $player } { $mover ->
        [side] juegan
       *[player] juega
    } sin: { $pieces }.
handicap-give = Yo juego sin: { $pieces }
handicap-take = Mi rival juega sin: { $pieces }
handicap-level = Ambos tienen todas sus piezas.
handicap-auto = La ventaja cambia en una pieza con cada victoria.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· agotar el plazo pierde al instante
}
rating-changes = 📈 Puntuaciones: { $changes }
score = ⚔️ Marcador: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
       *[other] , tablas: { $drawn }
    }
rating-too-short = No puntúa: una partida cuenta cuando cada bando ha tenido { $limit } turnos.
turn-computer = El ordenador está pensando…
turn = { $addressed ->
    [yes] { $player }, te toca ({ $side }).
   *[no] Juega { $player } ({ $side }).
}
deadline = El plazo vence { $time }.
deadline-passed = El plazo venció { $time }, pero aún se puede jugar hasta que se reclame la victoria.
deadline-on-vacation = El reloj está parado por vacaciones; el plazo vence { $time }.
queen-due = Hay que colocar la reina ahora.
offer-open = { $kind ->
    [draw] 🤝 { $player } ofrece tablas.
   *[takeback] ↩️ { $player } pide deshacer una jugada.
}
offer-closed = -# { $kind ->
    [draw] 🤝 La oferta de tablas
   *[takeback] ↩️ La petición de deshacer
} { $fate ->
    [accepted] fue aceptada.
    [declined] fue rechazada.
   *[lapsed] ha caducado.
}
won-surrounded = 🏆 { $winner } { $mover ->
    [side] ganan
   *[player] gana
}: la reina { piece-color }a está rodeada.
won = 🏆 { $winner } gana: { $loser } { $by ->
    [timeout] se quedó sin tiempo.
   *[resignation] se rindió.
}
drawn-both-surrounded = 🤝 Tablas: las dos reinas quedaron rodeadas a la vez.
drawn-repetition = 🤝 Tablas por repetición: la misma posición salió por tercera vez{ $likeness ->
    [turned] , contando una con la colmena girada.
    [mirrored] , contando una con la colmena reflejada.
   *[same] .
}
drawn-agreement = 🤝 Tablas de común acuerdo.
aborted-timeout = Partida anulada, sin resultado: { $player } no hizo su primera jugada a tiempo.
aborted-resignation = Partida anulada, sin resultado: alguien se fue antes de que ambos jugaran.
aborted-manager = Un administrador del servidor anuló la partida, que queda sin resultado.
aborted-series = Esta partida se anula, y no cuenta.
aborted-removal = La partida termina aquí y no puntúa: la dirección de la liga retiró a uno de sus jugadores.
won-correction = ✏️ { $winner } gana: la dirección de la liga corrigió el resultado.
drawn-correction = ✏️ Tablas: la dirección de la liga corrigió el resultado.
aborted-correction = ✏️ La partida queda sin resultado: la dirección de la liga la anuló.

caption-to-move = Juega
caption-winner = Victoria
caption-draw = Tablas
caption-aborted = Anulada
caption-points = Pts
caption-buchholz = Buch.
caption-head-to-head = ED
caption-sonneborn-berger = SB
caption-queen-due = Toca la reina
caption-handicap = Piezas
caption-preview = Vista previa
caption-puzzle = Problema

position-turn = Hive, turno { $turn }, juegan las { $side }.
position-over = Hive, la posición final.
position-last-move = Última jugada: { $deed }.
position-queen = La reina { piece-color }a tiene ocupados { $count } de 6 lados.
position-resting = Descansa: { $piece }.
position-hand = { side } { $count ->
    [0] no tienen nada en la mano.
   *[other] tienen en la mano: { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Las filas van de arriba abajo y las columnas de izquierda a derecha. Una pieza toca las que están a dos columnas en su fila, y a una en las filas vecinas.
position-empty = La mesa está vacía.
position-row = Fila { $row }: { $cells }.
position-cell = columna { $column }, { $pieces }
position-over-piece = { $top } sobre { $under }
computer-adaptive-name = Ordenador { $level }.{ $tenths }
caption-analysis = Análisis
caption-lesson = Lección
picker-type-label = Ej.: hormiga a la derecha de la reina negra
terms-bank = bolsa de tiempo de { $days ->
    [one] 1 día
   *[other] { $days } días
} que suma { $hours ->
    [24] un día
   *[other] { $hours } horas
} por jugada, hasta { $most } días
banks = ⏳ Bolsas de tiempo: ⚪ { $white } · ⚫ { $black }
