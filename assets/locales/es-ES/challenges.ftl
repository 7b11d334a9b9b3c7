challenge = 🐝 { $opponent }, ¡{ $challenger } te reta a una partida de Hive!
challenge-rematch = 🐝 { $opponent }, ¡{ $challenger } pide la revancha!
challenge-open = 🐝 { $challenger } busca una partida de Hive. ¡Acepta para jugar!
challenge-whoever-accepts = Quien acepte
challenge-color = { $color ->
    [white] { $challenger } lleva las Blancas{ $first ->
        [white] {" "}y empieza.
       *[black] {" "}y juega después.
    }
    [black] { $challenger } lleva las Negras{ $first ->
        [black] {" "}y empieza.
       *[white] {" "}y juega después.
    }
   *[random] Los colores se sortean.
}
challenge-position = La partida empieza desde una posición, tras { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}. Empiezan las { $side }.
challenge-accepted = 🐝 { $player } aceptó { $rematch ->
    [yes] la revancha con
   *[no] el reto de
} { $challenger }: **Partida { $game }**.
challenge-was-declined = -# { $player } rechazó { $rematch ->
    [yes] la revancha con
   *[no] el reto de
} { $challenger }.
challenge-private = 🔒 Es una partida privada: cada cual la juega por mensaje directo conmigo, y no sale en ninguna lista.
challenge-series = 🔁 Es una serie: al acabar una partida, empieza otra con los colores cambiados. Cualquiera de los dos puede detenerla.
challenge-expires = -# El reto caduca { $time }. ¿No conoces Hive? Mira `/hive help`.
challenge-declined = { $challenger }, { $player } rechazó tu reto.
challenge-unreachable = { $challenger }, no puedo enviar un mensaje directo a { $player }, así que tu reto privado se retira.
challenge-sent = Tu reto está en { $channel }.
challenge-silent = No le avisé: tus retos avisan a una misma persona { $limit } veces al día como mucho.
block-done = { $player } ya no puede retarte ni aceptar tus retos. Las partidas y ligas en curso siguen.
block-undone = { $player } puede retarte de nuevo.
block-list = { $count ->
    [0] No has bloqueado a nadie. Para hacerlo, usa `/hive block player:`.
   *[other] **Bloqueados ({ $count })**
}
block-entry = Desbloquear al número { $number }
block-menu = Desbloquear a alguien
challenge-sent-privately = 🔒 Envío el reto por mensaje directo. Cuando lo acepte, jugarás por mensaje directo conmigo.
challenge-cancelled = { $player } canceló este reto.
