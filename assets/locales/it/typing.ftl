## Mosse scritte

typed-queen = regina ape ape-regina
typed-beetle = scarabeo scarabei coleottero scarafaggio
typed-spider = ragno ragni
typed-grasshopper = cavalletta cavallette grillo
typed-ant = formica formiche
typed-mosquito = zanzara
typed-ladybug = coccinella
typed-pillbug = onisco porcellino porcellino-di-terra
typed-white = bianco bianca bianchi bianche
typed-black = nero nera neri nere
typed-mine = mio mia miei mie proprio propria
typed-theirs = suo sua tuo tua avversario avversaria nemico nemica computer bot
typed-first = primo prima
typed-second = secondo seconda
typed-third = terzo terza
typed-number = numero
typed-counts = un/una/uno due tre quattro cinque sei sette otto nove dieci undici dodici
typed-steps = casella caselle passo passi spazio spazi pezzo pezzi
typed-clock = ore
typed-at-hour = alle ore
typed-left = sinistra sinistro sx ovest O
typed-right = destra destro dx est E
typed-above = alto superiore nord N
typed-below = basso sotto giù inferiore sud S
typed-northwest = nordovest NO
typed-northeast = nordest NE
typed-southwest = sudovest SO
typed-southeast = sudest SE
typed-top = cima sopra
typed-onto = su sul sullo sulla sull' copr*
typed-beside =
    accanto vicino vicina fianco lato attaccat* adiacente contatto contatto-con tocca dietro davanti
    dopo altra-parte
typed-near = blocc* attacca
typed-hive = fila alveare tavolo riga
typed-just = proprio
typed-over = sopra oltre scavalc* attravers*
typed-between = tra fra
typed-from = da dal dallo dalla dall' lascia
typed-to = al allo alla all' ad verso fino per
typed-with = con usa uso usando
typed-like = come copi* imit* potere abilità movimento
typed-and = e ed
typed-new = nuovo nuova altro altra mano riserva aggiung* in-gioco
typed-place = piazz* posizion*
typed-put = mettere metti metto mette posa poso
typed-go = giocare gioca gioco va vai vado andare atterr* arriv* finisc* fa faccio turno mossa
typed-move = muov* spost* porta porto avanz* passa
typed-slide = scivol* cammin* corre scorr* strisci*
typed-jump = salt*
typed-climb = sale sali salgo salire arrampic*
typed-descend = scend*
typed-go-up = sale sali salgo salire
typed-go-down = scend*
typed-throw = lanc* sollev* prend*
typed-pass = passare passo passa
typed-unsupported = non mai senza tranne o invece ma lontano
typed-filler =
    a il lo la le i gli l' di del dello della dell' in nel nella nell' che si è sta angolo diagonale
    centro mezzo posto buco libero libera vuota io voglio vorrei puoi ora adesso poi subito ciao
    per-favore per-piacere grazie

typed-several = Ci sono { $count } mosse così. Quale intendi?
typed-which = Scegli la mossa
typed-corrected = -# Ho letto “{ $typed }” come “{ $meant }”.
typed-no-destination = “{ $text }” non dice accanto a quale pezzo va, quindi scegli qui.
typed-illegal = Non si può giocare { $notation }. { $reason }
typed-no-landmark = “{ $text }” indica un pezzo che non è sul tavolo.
typed-no-fit = Nessuna mossa possibile corrisponde a “{ $text }”.
typed-unknown-word = Non capisco “{ $word }”. Indica un pezzo e dove va, come `formica a sinistra della regina nera` o `wA1 -bQ`.
typed-unreadable = Non riconosco una mossa in “{ $text }”. Indica un pezzo e dove va, come `formica a sinistra della regina nera` o `wA1 -bQ`.
typed-use-picker = Oppure premi **Muovi** per vedere tutte le mosse possibili.
