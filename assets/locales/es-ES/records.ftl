export = Partida { $game }, { $format ->
    [pgn] en Hive PGN, para Mzinga y hivegame.com.
   *[uhp] en UHP, el formato que leen Mzinga y otros programas de Hive.
}
export-game-string = Partida { $game }, en UHP.
export-not-tournament = ⚠️ Los programas con reglas de torneo rechazarán la jugada { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Solo yo conozco las ventajas. { $format ->
        [pgn] Otros programas mostrarán todas las piezas, y pueden rechazar un pase.
       *[uhp] Otros programas rechazarán este archivo: dales el PGN.
    }
open-on-hivegame = Abrir en hivegame.com
import-heading = **Partida importada** · ⚪ { $white } vs ⚫ { $black }
import-finished = -# Solo la ves tú, durante 7 días. No cuenta como partida jugada aquí.
import-unfinished = La partida no ha terminado. **Retar desde aquí** invita a cualquiera a seguirla; para elegir a alguien, usa `/hive challenge position:import`.

record-won = 🏆 Según el registro, ganaron las { $side }.
record-resigned = 🏆 Ganaron las { $side }: las { $loser } se rindieron.
record-out-of-time = 🏆 Ganaron las { $side }: las { $loser } se quedaron sin tiempo.
record-drawn = 🤝 Según el registro, fueron tablas.
record-agreed = 🤝 Los jugadores acordaron tablas.
record-aborted = Según el registro, la partida se anuló.

record-refused = No puedo leer esa partida. { $cause }
record-too-large = Ocupa más de { $limit } MB. Envía una sola partida, como texto y no como zip o imagen.
record-too-long = Supera el límite de { $limit } jugadas.
record-unknown = Envía un texto UHP, una lista de jugadas, un Hive PGN, un .sgf de BoardSpace, un registro de Board Game Arena o un enlace a una posición de hivegame.com.
record-empty = El archivo está vacío.
record-archive = Es un archivo comprimido. Descomprímelo y envía una sola partida.
record-picture = Es una imagen. Envía las jugadas como texto.
record-link-without-moves = Ese enlace no contiene jugadas, y yo no abro enlaces. Descarga la partida de su sitio y envía el archivo.
record-variant = No juego la variante “{ $name }”. Juego a Base, con o sin M, L y P.
record-handicap = «{ $text }» no es una ventaja válida. Son hasta { $limit } piezas de un bando, sin la reina, como `wA2 wA3`.
record-unclosed = Un paréntesis, corchete o llave de la línea { $line } no se cierra.
record-unreadable = No entiendo “{ $text }” en la línea { $line }.
record-move = Línea { $line }, jugada { $number }, “{ $text }”: { $cause }
record-not-notation = No está en notación, como `wA1 -bQ`.
record-unclear-side = No queda claro qué lado es. Escribe el lado con un signo, como `wB1 wQ/`, y pon los comentarios entre llaves.
record-no-destination = Falta el destino.
record-no-landmark = { $piece } no está en la mesa.

remark-several-games = Hay varias partidas, y esta es la primera.
remark-colors-swapped = Empezaron las Negras, así que invertí los colores.
remark-type-inferred = No se indican las expansiones, así que las deduje de las piezas jugadas.
remark-result-ignored = El resultado indicado no está claro o no cuadra con las jugadas, y se ignora.
remark-renumbered = Renumeré los insectos repetidos en el orden en que se colocaron.
remark-not-utf8 = Algunos caracteres no están en UTF-8, así que puede haber nombres mal leídos.
remark-other-lines-skipped = El análisis tiene también otras jugadas. Estas llevan a la posición que se mostraba.
remark-pass-added = Faltaba un pase obligado, que añadí como jugada { $number }.
remark-past-repetition = La partida sigue tras unas tablas por repetición en la jugada { $number }.
remark-miscounted = La numeración de la línea { $line } no cuadra, así que pueden faltar jugadas.
remark-text-skipped = Omití texto que no es parte de la partida, por primera vez en la línea { $line }.
