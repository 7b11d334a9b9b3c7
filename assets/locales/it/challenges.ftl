challenge = 🐝 { $opponent }, { $challenger } ti sfida a Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } chiede la rivincita!
challenge-open = 🐝 { $challenger } cerca una partita di Hive. Accetta per giocare!
challenge-whoever-accepts = Chi accetta
challenge-color = { $color ->
    [white] { $challenger } ha il Bianco{ $first ->
        [white] {" "}e inizia.
       *[black] {" "}e muove dopo.
    }
    [black] { $challenger } ha il Nero{ $first ->
        [black] {" "}e inizia.
       *[white] {" "}e muove dopo.
    }
   *[random] I colori sono estratti a sorte.
}
challenge-position = La partita inizia da una posizione, dopo { $count ->
    [one] 1 mossa
   *[other] { $count } mosse
}. Inizia il { $side }.
challenge-accepted = 🐝 { $player } ha accettato { $rematch ->
    [yes] la rivincita con
   *[no] la sfida di
} { $challenger }: **Partita { $game }**.
challenge-was-declined = -# { $player } ha rifiutato { $rematch ->
    [yes] la rivincita con
   *[no] la sfida di
} { $challenger }.
challenge-private = 🔒 È una partita privata: ognuno la gioca nei messaggi diretti con me, e non compare in alcun elenco.
challenge-series = 🔁 È una serie: finita una partita, inizia la prossima a colori invertiti. Ognuno dei due può fermarla.
challenge-expires = -# La sfida scade { $time }. Non conosci Hive? Vedi `/hive help`.
challenge-declined = { $challenger }, { $player } ha rifiutato la tua sfida.
challenge-unreachable = { $challenger }, non posso scrivere in privato a { $player }, quindi la tua sfida privata è ritirata.
challenge-sent = La tua sfida è in { $channel }.
challenge-silent = Non ho inviato la notifica: le tue sfide avvisano la stessa persona al massimo { $limit } volte al giorno.
block-done = { $player } non può più sfidarti né accettare le tue sfide. Partite e campionati in corso continuano.
block-undone = { $player } può sfidarti di nuovo.
block-list = { $count ->
    [0] Non hai bloccato nessuno. Per farlo, usa `/hive block player:`.
   *[other] **Bloccati ({ $count })**
}
block-entry = Sblocca il numero { $number }
block-menu = Sblocca qualcuno
challenge-sent-privately = 🔒 Invio la sfida con un messaggio diretto. Una volta accettata, giocherai nei messaggi diretti con me.
challenge-cancelled = { $player } ha annullato questa sfida.
