## Jugadas escritas

typed-queen = reina abeja abeja-reina reinas abejita
typed-beetle = escarabajo escarabajos
typed-spider = araña arañas
typed-grasshopper = saltamontes grillo chapulín langosta saltamonte
typed-ant = hormiga hormigas hormiguita
typed-mosquito = mosquito zancudo
typed-ladybug = mariquita catarina vaquita chinita
typed-pillbug = bicho-bola bicho-bolita cochinilla chanchito bichobola bicho bolita
typed-white = blanca blanco blancas blancos
typed-black = negra negro negras negros
typed-mine = mi mis mío mía míos mías propia propio nuestra nuestro mi-otra mi-otro
typed-theirs =
    su sus tu tus suyo suya tuyo tuya rival rivales enemigo enemiga enemigos enemigas contrario
    contraria oponente adversario ordenador computadora bot
typed-first = primer primero primera
typed-second = segundo segunda
typed-third = tercer tercero tercera
typed-number = número num nro
typed-counts = un/una/uno dos/ambas/ambos tres cuatro cinco seis siete ocho nueve diez once doce
typed-steps =
    casilla casillas paso pasos pasito espacio espacios posición posiciones hexágono hexágonos celda
    celdas pieza piezas ficha fichas
typed-clock = en-punto hora horas h
typed-at-hour = a-la a-las
typed-left = izquierda izquierdo izq izda oeste O
typed-right = derecha derecho der dcha al-este el-este lado-este E
typed-above = arriba superior norte N
typed-below = abajo debajo bajo inferior sur S
typed-northwest = noroeste NO
typed-northeast = noreste nordeste NE
typed-southwest = suroeste sudoeste SO
typed-southeast = sureste sudeste SE
typed-top = encima lo-alto
typed-onto = sobre en cubr* tapa tapar tapo tapando mont* apil*
typed-beside =
    lado costado junto cerca pegad* pegando tocando toca tocar toque contacto contacto-con contra
    adyacente vecina vecino detrás tras delante después otro-lado opuesto más-allá
typed-near = bloque* clav* atac* ataque inmoviliz* atrap* encerr*
typed-hive = colmena tablero mesa línea fila hilera
typed-just = derecho
typed-over = sobre por-encima a-través atraves* atravies* cruz*
typed-between = entre
typed-from = desde sale salir saliendo salgo quita quito
typed-to = al hacia hasta para pa
typed-with = con usa usar uso usando
typed-like = como igual copi* imit* poder habilidad movimiento modo estilo
typed-and = y e también
typed-new =
    nuevo nueva otro otra mano reserva añad* agreg* introdu* en-juego al-juego bajo-un bajo-una
typed-place = coloc* coloq* entra entrar entro saca sacar saco
typed-put =
    poner pon pone pongo ponga poniendo ponla ponlo ponme ponle mete meter meto deja dejar dejo
    dejando dejándola dejándolo sitú* ubic* suelta suelto
typed-go =
    ir va voy vamos vaya ve yendo viene jugar juega juego jugada turno cae caer caiga cayendo
    aterriz* termin* acab* lleg* ocup* cierr* cerr* manda mando envía envío trae traigo hace hago
    haz haciendo da dar doy dando empiezo abro qued*
typed-move =
    mover mueve muevo mueva moviendo pasa pasar paso pasando desplaz* traslad* avanz* retroced*
    vuela huye escap* llev* muev* salv*
typed-slide = desliz* camin* anda andar corre correr corro recorr* rode* borde* arrastr*
typed-jump = salt* brinc*
typed-climb = subir sube subo suba subiendo súbelo súbete trep* escal* mont* apil*
typed-descend = bajar baja bajo baje bajando bájalo descend* desciend*
typed-go-up = subir sube subo suba subiendo
typed-go-down = bajar baja bajo baje bajando descend* desciend*
typed-throw = lanz* arroj* levant* coge cojo agarr* toma tomo carg* transport* especial
typed-pass = pasar paso pasa
typed-unsupported = no ni nunca sin excepto o vez-de pero lejos
typed-filler =
    a el la lo los las le de del por que donde se él ella ese esa este esta eso aquel está están es
    ser hay tengo tiene tienes esquina parte punta borde diagonal dirección recto recta centro medio
    sitio lugar hueco huequito vacío vacía libre la-otra el-otro último última mismo misma solo todo
    toda vuelta alrededor yo me te quiero quisiera gustaría puedes puedo podrías creo ahora ya ahí
    allí aquí luego entonces pues justo bien exactamente directamente vale venga bueno dale ok hola
    jaja jeje favor porfa porfi gracias a-la a-las

typed-several = Hay { $count } jugadas así. ¿Cuál quieres?
typed-which = Elige la jugada
typed-corrected = -# Entendí “{ $typed }” como “{ $meant }”.
typed-no-destination = “{ $text }” no dice junto a qué pieza va, así que elige aquí.
typed-illegal = No se puede jugar { $notation }. { $reason }
typed-no-landmark = “{ $text }” nombra una pieza que no está en la mesa.
typed-no-fit = Ninguna jugada posible encaja con “{ $text }”.
typed-unknown-word = No entiendo “{ $word }”. Di la pieza y adónde va, como `hormiga a la izquierda de la reina negra` o `wA1 -bQ`.
typed-unreadable = No entiendo “{ $text }” como jugada. Di la pieza y adónde va, como `hormiga a la izquierda de la reina negra` o `wA1 -bQ`.
typed-use-picker = O pulsa **Jugar** para ver todas las jugadas posibles.
