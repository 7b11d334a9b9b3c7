help = **Hive: rodea a la otra reina para ganar.**
    1. **Empieza:** reta con `/hive challenge` a un amigo, que pulsa **Aceptar**.
    2. **Juega:** elige una pieza bajo el tablero, luego un número y **Confirmar**.
    3. **Sin prisa:** te menciono cuando te toque. `/hive games` muestra tus partidas.
    ¿No conoces Hive? Pulsa **Aprender a jugar**. ¿Prefieres escribir? `/hive move hormiga a la izquierda de la reina negra`
    -# También: `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
rules-goal = Llena las seis casillas alrededor de la reina rival y ganas. El color de esas seis piezas no importa: aquí tres son de las propias Negras.
    No hay tablero. Empiezan las Blancas, y en cada turno **colocas** una pieza nueva o **mueves** una de la mesa.
rules-placing = Una pieza nueva debe tocar tu color y no puede tocar el otro: la hormiga blanca puede ir de 1 a 5. Solo se exceptúa la primera pieza de cada bando.
    Tu **reina** debe colocarse como tarde en tu cuarto turno, y hasta entonces tus piezas no se mueven. Si no puedes colocar ni mover, paso por ti.
rules-one-hive = Las piezas deben formar siempre un solo grupo, incluso mientras una se mueve.
    La hormiga marcada no puede moverse: levantarla aislaría a la reina blanca. Clavar piezas así es gran parte del juego.
rules-gates = Las piezas se deslizan por la mesa, así que no pueden colarse entre otras dos.
    La reina marcada puede ir a 1 o 2, pero no al centro: el hueco es demasiado estrecho. El saltamontes salta esos pasos, y el escarabajo o la mariquita pueden entrar desde arriba.
rules-queen = La reina da un paso junto a la colmena, aquí a 1 o 2.
    Es lenta, pero un paso puede deshacer todo un ataque. Mantenla libre y clava la del rival.
rules-beetle = El escarabajo da un paso: por el suelo (1, 2) o encima de cualquier pieza (3, 4), y desde ahí por arriba o de vuelta abajo.
    Una pieza cubierta no se mueve, y una pila tiene el color de su pieza superior.
rules-spider = La araña da exactamente tres pasos junto a la colmena, sin retroceder.
    Esta acaba en 1 si va por arriba, o en 2 por abajo.
rules-grasshopper = El saltamontes salta en línea recta sobre una o más piezas y cae en la primera casilla vacía: sobre una hasta 1, o sobre tres hasta 2.
    No se desliza, así que puede saltar a un agujero.
rules-ant = La hormiga rodea la colmena tanto como quiera, aquí a cualquiera de 1 a 12.
    No pasa por huecos estrechos. Es la mejor pieza para clavar a otras.
rules-mosquito = Una expansión. El mosquito se mueve como cualquier insecto que toque, de cualquier color: aquí como saltamontes (1, 3) o como reina (2, 4).
    Encima de la colmena es un escarabajo hasta que baja. Otro mosquito no le da nada.
rules-ladybug = Una expansión. La mariquita da exactamente dos pasos por encima de la colmena y baja a una casilla vacía.
    Esta pasa sobre la reina y la araña, y baja de 1 a 4.
rules-pillbug = Una expansión. El bicho bola da un paso, o se queda y **lanza** una pieza vecina de cualquier color a una casilla vacía junto a él: aquí la reina negra, a 1, 2 o 3.
    No puede lanzar una pieza apilada, que mantenga unida la colmena o que acabe de moverse. La pieza lanzada descansa un turno.
rules-picture =
    - El **anillo naranja** es la última jugada, y la casilla punteada, de dónde vino.
    - Un **anillo rosa** es la pieza que la lanzó, y ⏸ una pieza que descansa un turno.
    - Las **piezas pequeñas** sobre una pieza son las que tiene debajo, de arriba abajo. Una corona pequeña es una reina cubierta.
    - La **corona** cuenta los lados ocupados de esa reina: 6/6 pierde.
    - Junto a cada nombre están las piezas que quedan en la mano.
rules-endings = Una reina rodeada pierde al instante, juegue quien juegue. Si una jugada rodea a las dos, como aquí, son tablas.
    También son tablas si una posición sale por tercera vez, aunque sea girada o reflejada, o si ambos lo acuerdan. También puedes rendirte o perder por tiempo.
rules-notation = No hace falta, pero se escribe rápido. Una pieza es su color (**w** blanco, **b** negro), su letra y su número: `wQ`, `bA2`. Las letras son **Q** reina, **B** escarabajo, **S** araña, **G** saltamontes, **A** hormiga, **M** mosquito, **L** mariquita y **P** bicho bola.
    Una jugada es la pieza y una vecina de su destino, con un signo para el lado:
    1: `bA1 \wQ` · 2: `bA1 wQ/`
    3: `bA1 -wQ` · 4: `bA1 wQ-`
    5: `bA1 /wQ` · 6: `bA1 wQ\ `
    Sin signo es encima: `bB1 wQ`.
rules-rule-sets = Aquí lo habitual son las reglas **clásicas**. Las de **torneo**, que usan los sitios en línea, difieren en dos cosas:
    - La reina no puede ser tu primera pieza.
    - Los pasos estrechos también frenan al escarabajo. Este puede colarse hasta 3 en una partida clásica, pero no en una de torneo.
