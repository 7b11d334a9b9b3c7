lessons = **Aprende Hive jugando.** Diez lecciones de un par de minutos enseñan todo el juego, y otras tres, las expansiones. Llevas las Blancas, y fallar no cuesta nada.
lesson-heading = **Lección { $title }** · { $step } de { $steps }
lesson-won = 🏆 Los seis lados están ocupados: ¡ganas!

lesson-placing = Colocar piezas
lesson-placing-rule = Hive no tiene tablero: lo forman las piezas. En cada turno **colocas** una pieza nueva o **mueves** una. Toca una pieza abajo, luego el número de su casilla y **Confirmar**.
lesson-placing-done = Una pieza nueva solo puede tocar tu color. Tu reina debe colocarse como tarde en tu cuarto turno, y hasta entonces tus piezas no se mueven.
lesson-goal = Cómo ganar
lesson-goal-rule = Ganas al llenar las seis casillas alrededor de la otra reina. Valen piezas de **cualquier** color. La corona junto a cada nombre muestra cuántas están ocupadas.
lesson-goal-done = Las propias piezas negras hicieron parte del trabajo. Que las tuyas no agobien a tu reina.
lesson-queen = La reina
lesson-queen-rule = La reina da **un paso** junto a la colmena. Es lenta, pero un paso puede deshacer todo un ataque.
lesson-queen-done = Una reina que aún puede apartarse es difícil de atrapar. Déjale una salida.
lesson-ant = La hormiga
lesson-ant-rule = La hormiga rodea la colmena por fuera **tanto como quiera**.
lesson-ant-done = Las hormigas son tus piezas más rápidas. Mantenlas libres hasta que hagan falta.
lesson-spider = La araña
lesson-spider-rule = La araña da **exactamente tres pasos** junto a la colmena, sin retroceder.
lesson-spider-done = Cuenta los pasos antes de colocar una araña: a tres casillas de donde la quieres.
lesson-grasshopper = El saltamontes
lesson-grasshopper-rule = El saltamontes **salta en línea recta** sobre una o más piezas y cae en la primera casilla vacía.
lesson-grasshopper-done = Coloca el saltamontes en línea con la casilla donde lo vas a querer.
lesson-beetle = El escarabajo
lesson-beetle-rule = El escarabajo da **un paso** y puede **subirse** a cualquier pieza. La de debajo no puede moverse.
lesson-beetle-done = Una pila tiene el color de su pieza superior. Con un escarabajo sobre la otra reina, puedes colocar piezas nuevas justo a su lado.
lesson-one-hive = Clavar piezas
lesson-one-hive-rule = La colmena debe seguir siempre **unida**, incluso durante una jugada. Si una pieza tuya toca solo una del rival, esa queda **clavada**: al irse aislaría la tuya.
lesson-one-hive-done = Clava las hormigas y la reina del rival, y procura mantener libres las tuyas. **¿Por qué no mueve?** muestra qué retiene a cada pieza.
lesson-gates = Pasos estrechos
lesson-gates-rule = Una pieza que se desliza **no puede colarse** entre otras dos. Aquí tu hormiga no entra en la última casilla: busca una pieza que llegue sin deslizarse.
lesson-gates-done = La última casilla suele ser un agujero. Guarda para ella un saltamontes o un escarabajo.
lesson-defending = Defenderse
lesson-defending-rule = Para frenar un ataque, **clava** o cubre al atacante, córtale el paso o aparta de tu reina una pieza tuya.
lesson-defending-done = 🎓 ¡Ese es todo el juego! Prueba contra el ordenador, que empieza suave, o sigue con las expansiones.
lesson-mosquito = El mosquito
lesson-mosquito-rule = Una expansión. El mosquito se mueve como **cualquier insecto que toque**, de cualquier color.
lesson-mosquito-done = Junto a una hormiga es una hormiga. Encima de la colmena es un escarabajo hasta que baja.
lesson-ladybug = La mariquita
lesson-ladybug-rule = Una expansión. La mariquita da **dos pasos por encima** de la colmena y **uno para bajar**.
lesson-ladybug-done = Entra en agujeros a los que no se llega deslizándose.
lesson-pillbug = El bicho bola
lesson-pillbug-rule = Una expansión. El bicho bola da un paso, o se queda y **lanza** una pieza vecina de cualquier color a una casilla vacía junto a él. Para hacerlo, toca la pieza que quieres lanzar.
lesson-pillbug-done = 🎓 Un bicho bola junto a tu reina puede lanzarla fuera de peligro. ¡Ya conoces todos los insectos!

task-place = Coloca una pieza.
task-approach = Ocupa una casilla más junto a la reina negra.
task-win = Ocupa la última casilla junto a la reina negra.
task-cover = Súbete a la reina negra.
task-pin = Clava { $piece }.
task-escape = Dale más espacio a tu reina.
task-defend = Las Negras están a punto de rodear a tu reina. Impídelo.
task-with = Usa tu { $bug }.

miss = ❌ { $why } Prueba otra vez.
miss-other-bug = La jugada vale, pero esta vez le toca a tu { $bug }.
miss-not-placed = Eso mueve una pieza. Las que se colocan llevan +.
miss-no-new-side = Así no hay más casillas ocupadas que antes junto a la reina negra.
miss-sides-free = Así la reina negra aún tiene { $count ->
    [one] una casilla libre
   *[other] { $count } casillas libres
} a su lado.
miss-not-covered = Eso no acaba encima de la reina negra.
miss-not-pinned = Así { $piece } aún puede irse sin aislar ninguna pieza.
miss-still-crowded = Así tu reina no tiene menos piezas al lado que antes.
miss-own-queen = Eso ocupa la última casilla junto a tu propia reina, y pierde la partida.
miss-loses = Las Negras podrían entonces { $order } y ganar.
