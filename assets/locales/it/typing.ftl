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
typed-one = un una uno
typed-first = primo prima
typed-second = secondo seconda due
typed-third = terzo terza tre
typed-left = sinistra sinistro sx ovest
typed-right = destra destro dx est
typed-above = alto superiore nord
typed-below = basso sotto inferiore sud
typed-top = sopra cima
typed-beside = accanto vicino fianco lato
typed-northwest = nordovest
typed-northeast = nordest
typed-southwest = sudovest
typed-southeast = sudest
typed-place = piazzare piazza piazzo posizionare posiziona posiziono nuovo nuova altro altra mano
typed-throw = lanciare lancia lancio
typed-pass = passare passo passa
typed-filler =
    a il lo la le i gli l' di del dello della dell' al allo alla all' ad da dal dalla in nel nell'
    su sul sullo sulla sull' e con per verso angolo diagonale centro casella una-casella pezzo
    numero turno muovere muovi muovo muove spostare sposta sposto mettere metti metto giocare gioca
    gioco va vai andare porta salta sale sali usa io voglio vorrei puoi ora adesso ciao favore
    piacere grazie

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
