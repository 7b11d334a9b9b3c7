resign-ask = { $loses ->
    [yes] ¿Rendirte en la partida { $game }? Ganará { $opponent }.
   *[no] ¿Dejar la partida { $game } contra { $opponent }? Aún falta alguien por jugar, así que se anula, sin resultado.
}
dismissed = No se cambió nada.

settings = { $changed ->
    [yes] **Ajustes guardados.**
   *[no] **Tus ajustes.**
} Valen dondequiera que juegues. Cambia cada uno con su menú o botón.
    Recordatorios: { $reminders }
setting-notices = Avisos
setting-language = Idioma
setting-confirm = Jugadas escritas en notación
setting-confirm-taps = Jugadas con botones
vacation-on = 🌴 Estás de vacaciones hasta el { $time }, con los relojes parados. Aún puedes jugar. Días restantes este año: { $left }.
vacation-late = ⚠️ En al menos una partida ya se te había acabado el tiempo. Hasta que juegues, tu rival aún puede reclamar la victoria: mira `/hive games`.
vacation-round-ends = ⚠️ En tu liga suiza, el reloj vuelve a correr el { $time }, cuando acaba la ronda.
vacation-off = No estás de vacaciones. Días restantes este año: { $left }. Las vacaciones paran tus relojes.
vacation-menu = Empezar unas vacaciones
vacation-days = { $days } { $days ->
    [one] día
   *[other] días
}
forget-ask = Con esto **te rindes en todas tus partidas**, se jueguen donde se jueguen, y se borran tu id, nombres, ajustes, planes y puntuaciones. Tus rivales conservan sus partidas contra “un antiguo jugador”. No se puede deshacer.
forget-done = Te has rendido en tus partidas y he borrado todo lo que guardaba de ti. Los mensajes ya publicados siguen en Discord.
admin-settings = { $changed ->
    [yes] **Guardado.**
   *[no] **Ajustes de este servidor.** Cámbialos con las opciones de `/hive-admin settings`.
}
    Canal de las partidas: { $channel }
    Un hilo por partida: { $threads ->
    [yes] sí
   *[no] no
}
    Tableros antiguos: { $pictures ->
    [yes] conservan su imagen
   *[no] se reducen a una línea
}
    Resultados en el canal del hilo: { $results ->
        [yes] sí
       *[no] no
    }
    Por defecto: { $terms }
    Idioma: { $language }
admin-any-channel = donde se hizo el reto
settings-reminders = ¿Cada cuánto te recuerdo una partida que te espera? Elijas lo que elijas, recibes un último aviso dos horas antes de un plazo que termine la partida.
setting-reminders = Recordatorios
