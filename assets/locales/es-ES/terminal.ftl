local-player = Jugador { $number }
local-computer = el ordenador
local-welcome =
    Hive para dos en un teclado. Rodea a la otra reina para ganar.
    Escribe una jugada, como wA1 u hormiga, o un número entre [corchetes].
    ? sugiere jugadas, y /help explica el resto.
local-help =
    En este teclado:
      wA1 -bQ    hace una jugada, igual que: hormiga a la izquierda de la reina negra
      2          elige la opción [2]
      ?          sugiere jugadas, y hormiga? las de las hormigas
      Intro      vuelve a mostrar el tablero
      /switch    actúa como el otro jugador; el turno cambia solo
      /quit      sale; cada jugada ya está guardada
    Un signo antes o después de una pieza indica una casilla a su lado:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    En el tablero, * marca la última jugada, y un número bajo una pieza es la altura de su pila.
local-commands = Comandos, con opciones escritas como nombre:valor. La palabra hive es opcional.
local-goodbye = Guardado en { $path }. Ejecuta el mismo comando para seguir.
local-hand-white = Mano de las Blancas
local-hand-black = Mano de las Negras
local-stack = Pila, desde arriba
local-saved = Guardado: { $path }
local-not-saved = No se puede guardar { $path }: { $cause }
local-no-suggestions = Nada coincide. Pulsa Intro para ver el tablero.
local-no-such-choice = No hay opción { $number }. Pulsa Intro para ver el tablero y sus opciones.
local-no-such-command = Ese comando no existe. /help los enumera.
local-usage = Escríbelo así: { $usage }
local-bad-value = { $option } no puede ser "{ $value }". Acepta: { $expected }
local-unreadable-file = No se puede leer { $path }: { $cause }
local-line-too-long = Esa línea es demasiado larga.
local-side-board = Este tablero no es la partida, y sus jugadas se eligen por número. /hive board vuelve a la partida.
