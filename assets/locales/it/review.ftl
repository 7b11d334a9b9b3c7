review-working = Revisione della partita… { $bar } { $percent }%
review-failed = La revisione si è interrotta. Richiedila.
review-alt-text = Grafico di chi stava meglio dopo ogni mossa. Il messaggio elenca i momenti decisivi.
review-line = Poteva continuare così: { $line }
review-lead = Il grafico mostra chi stava meglio dopo ogni mossa, secondo il computer. { $count ->
    [0] Nessuna mossa ha cambiato molto.
    [one] Una mossa ha contato di più:
   *[other] Queste mosse hanno contato di più:
}
review-cost-most = { $who ->
    [you] **La mossa { $number } è quella che ti è costata di più.**
   *[other] **La mossa { $number } ({ $player }) è quella che è costata di più.**
}
review-stretch = **Nessuna mossa spicca da sola.** { $who ->
    [you] Le tue mosse più costose sono tra la { $first } e la { $last }.
   *[other] Le mosse più costose ({ $player }) sono tra la { $first } e la { $last }.
}
review-no-mistake = { $who ->
    [you] **Il computer non vede nessun tuo grande errore.**
   *[other] **Il computer non vede nessun grande errore di chi ha perso ({ $player }).**
} La partita è sfuggita a poco a poco.
review-had-chances = { $who ->
    [you] **Avevi ancora possibilità concrete** quando la partita è finita.
   *[other] **Chi ha perso ({ $player }) aveva ancora possibilità concrete** quando la partita è finita.
}
review-last-moves = Sono state riviste solo le ultime { $count } mosse.
review-point = { $who ->
    [you] La tua mossa { $number }: { $order }.
   *[other] Mossa { $number } (**{ $player }**): { $order }.
}
review-missed-win = Ha mancato una vittoria forzata in { $moves ->
    [one] una mossa
   *[other] { $moves } mosse
}.
review-allowed-win = Ha permesso una vittoria forzata in { $moves ->
    [one] una mossa
   *[other] { $moves } mosse
}.
review-lost-ground = Ha ridotto le { $who ->
    [you] tue
   *[other] sue
} probabilità da circa { $before }% a { $after }%.
review-best-move = ⭐ { $who ->
    [you] La tua mossa migliore è stata la { $number }: { $order }.
   *[other] **{ $player }**: la mossa migliore è stata la { $number }, { $order }.
}
review-better = 🟠 segna quella mossa. 🔵 Migliore, segnata con 1: { $order }.
reason-suffered = Ha portato a questo: { $fact }. Dopo la mossa migliore, nessuna risposta ci riesce.
reason-not-escaped = Ha lasciato un problema: { $fact }. La mossa migliore lo risolve, qualunque sia la risposta.
reason-released = Ha ceduto questo vantaggio: { $fact }. La mossa migliore lo conserva, qualunque sia la risposta.
reason-not-imposed = La mossa migliore ottiene questo, qualunque sia la risposta: { $fact }.
gain-imposes = Ottiene questo, qualunque sia la risposta: { $fact }.
gain-ends = Risolve questo problema, qualunque sia la risposta: { $fact }.
restraint-queen-covered = la regina { piece-color }a è coperta e non può muoversi
restraint-queen-trapped = la regina { piece-color }a non ha vie d’uscita
restraint-sides = la regina { piece-color }a { $count ->
    [6] è circondata
   *[other] ha almeno { $count } dei sei lati occupati
}
restraint-pinned = { $piece } non può muoversi senza dividere l’alveare
restraint-covered = { $piece } è sotto un pezzo avversario
