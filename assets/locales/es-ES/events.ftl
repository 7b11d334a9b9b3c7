event-started = { $rematch ->
    [yes] ¡Empieza la revancha!
   *[no] ¡Empieza la partida! Rodea a la otra reina para ganar: elige una pieza abajo para jugarla.
}
    -# { $terms }
series-next = 🔁 Empieza la { $count }.ª partida de la serie, con los colores cambiados.
series-goes-on = 🔁 Sigue la próxima partida de la serie.
series-over = 🔁 La serie termina aquí.
series-stopped = 🔁 { $player } detuvo la serie.
series-last-game = Esta partida sigue, y es la última.
folded = -# Partida { $game } · { $what }
folded-took-back = Se deshizo una jugada.
folded-more-time = Se dio más tiempo.
folded-overdue = Se acabó el tiempo.
folded-reminder = Un recordatorio.
event-earlier-moves = Tras { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
} más:
event-planned = { $report } (planeada de antemano)
event-took-back = ↩️ Se deshizo la última jugada de { $player }, y lo jugado después.
event-reminder = ⏰ Recordatorio: esta partida está esperando.
event-resumed = { $cause ->
    [restore] ⚠️ Mis partidas se restauraron de una copia de seguridad, así que pueden faltar las últimas jugadas. Así está la partida ahora. Quien juega tiene al menos un día.
   *[long-stop] 🐝 He vuelto tras una larga parada. Nadie ha perdido tiempo.
}
event-more-time = ⏳ { $player } dio más tiempo.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } ofrece tablas. La oferta caduca si juegas.
   *[takeback] ↩️ { $other }, { $asker } pide deshacer su última jugada, y la respuesta si la hubo.
}
event-declined = { $asker }, { $other } rechazó { $kind ->
    [draw] las tablas
   *[takeback] deshacer
}. La partida sigue.
event-overdue = ⌛ { $waiting }, a { $late } se le acabó el tiempo. Puedes reclamar la victoria o dar más tiempo; hasta que la reclames, aún puede jugar. Si nadie hace nada, ganarás { $time }.
event-away = 🌴 { $other }, { $away } está de vacaciones hasta el { $time }. Su reloj está parado en todas sus partidas contigo.
event-away-round-ends = En esta partida de liga, su reloj vuelve a correr el { $time }, cuando termina la ronda.
link-channel = La partida está en { $channel }.
link-thread = La partida ha empezado, en su propio hilo de { $channel }.
link-dm = La partida está en tus mensajes directos conmigo.
link-place = -# De { $channel }
dm-refused = { $player }, { $about } (No pude enviarte un mensaje directo.)
dm-refused-game = hay novedades en la partida { $game }.
dm-refused-league = hay novedades en tu liga.
dm-refused-challenge = hay novedades sobre un reto.
missed-notice = No pude avisarte de { $count ->
    [one] la partida
   *[other] las partidas
} { $games }, ni donde se juega ni por mensaje directo. **Mis partidas**, en **Más**, muestra cómo va todo. Para recibir mis avisos, permite los mensajes directos de un servidor en el que esté, o añádeme a tus aplicaciones.
answer-only = { $obstacle ->
    [private-thread] Este hilo es privado, así que aquí solo puedo responder. Para dejarme entrar, mencióname en él.
    [voice-channel] Este es el chat de un canal de voz, así que aquí solo puedo responder. Para dejarme entrar, quien gestione el servidor puede darme aquí Conectar.
    [no-bot-user] Este servidor solo añadió mis comandos, así que aquí solo puedo responder. Un administrador puede añadirme de nuevo con el enlace de quien me aloja.
    [user-install] Aquí solo puedo responder, porque no estoy en este chat. Los botones lo hacen todo, así que nadie más tiene que añadirme.
   *[permissions] En este canal solo puedo responder. Un administrador puede darme aquí Ver canal, Enviar mensajes y Adjuntar archivos.
} Cada jugada se ve aquí, y los recordatorios van por mensaje directo si es posible.
event-last-call = 🚨 **¡Último aviso!** No habrá más recordatorios: si no se juega, la partida termina { $time }.
event-extended = ⏳ La dirección de la liga dio a esta partida { $days ->
    [one] 1 día
   *[other] { $days } días
} más.
event-back = 🐝 { $other }, { $back } ha vuelto antes de sus vacaciones. Sus relojes corren de nuevo.
reminder-others = { $count ->
    [one] **Te espera 1 partida más:**
   *[other] **Te esperan { $count } partidas más:**
}
reminder-game = Partida { $game } vs { $opponent }
reminder-rest = -# `/hive games` las muestra todas.
