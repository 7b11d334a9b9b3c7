## Jugadas escritas

typed-queen = reina abeja abeja-reina
typed-beetle = escarabajo escarabajos
typed-spider = araña arañas
typed-grasshopper = saltamontes grillo chapulín
typed-ant = hormiga hormigas
typed-mosquito = mosquito zancudo
typed-ladybug = mariquita catarina vaquita chinita
typed-pillbug = bicho-bola bicho-bolita cochinilla chanchito
typed-white = blanca blanco blancas blancos
typed-black = negra negro negras negros
typed-mine = mi mis mío mía propia propio
typed-theirs =
    su sus tu tus suyo suya tuyo tuya rival enemigo enemiga contrario contraria oponente ordenador
    computadora bot
typed-one = un una uno
typed-first = primer primero primera
typed-second = segundo segunda dos
typed-third = tercer tercero tercera tres
typed-left = izquierda izquierdo izq oeste
typed-right = derecha derecho der al-este
typed-above = arriba superior norte
typed-below = abajo debajo bajo inferior sur
typed-top = encima sobre
typed-beside = lado junto cerca pegado pegada
typed-northwest = noroeste
typed-northeast = noreste nordeste
typed-southwest = suroeste sudoeste
typed-southeast = sureste sudeste
typed-place = colocar coloca coloco coloque poner pon pone pongo ponga nuevo nueva otro otra mano
typed-throw = lanzar lanza lanzo arrojar arroja
typed-pass = pasar paso pasa
typed-filler =
    a el la los las de del al en y con que hacia hasta para por esquina diagonal centro medio
    casilla una-casilla pieza ficha número turno mover mueve muevo mueva jugar juega juego ir va voy
    llevar lleva saltar salta subir sube usar usa yo quiero quisiera puedes ahora justo vale hola
    favor porfa gracias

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
