review-working = Analisi della partita… { $bar } { $percent }%
review-failed = L’analisi si è interrotta. Richiedila.
review-lead = Il grafico mostra chi stava meglio dopo ogni mossa, secondo il computer. { $count ->
    [0] Nessuna mossa da sola ha deciso la partita.
    [one] Una mossa ha contato di più:
   *[other] Queste mosse hanno contato di più:
}
review-alt-text = Grafico di chi stava meglio dopo ogni mossa. Il messaggio elenca i momenti decisivi.
review-point = La mossa { $number } del { $side }, { $notation }, { $what }
review-missed-win = ha mancato una vittoria forzata in { $moves }.
review-allowed-win = ha permesso una vittoria forzata in { $moves }.
review-lost-ground = ha ridotto le sue probabilità da circa { $before }% a { $after }%.
plan-can-save = Gioca la sua mossa e la tua risposta, poi **Salva variante**: se la gioca, rispondo subito per te.
plan-saved = Variante salvata.{ $replaced ->
    [0] {""}
   *[other] {" "}Ne sostituisce { $replaced } con un’altra risposta.
}
plan-removed = Variante rimossa.
plan-list = { $count ->
    [0] Non hai mosse condizionate nella partita { $game }.
   *[other] **Le tue mosse condizionate nella partita { $game }.** Ogni variante è la sua mossa, la tua risposta, e così via. Nessun altro le vede.
}
plan-first-pair = Avversario: { $theirs }. Tu: { $mine }.
plan-remove-menu = Rimuovi una variante
plan-remove = Rimuovi la variante { $number }
history-at = { $ply ->
    [0] Prima della prima mossa.
   *[other] Mossa { $ply } di { $last }: { $report }
}
history-jump-label = Numero della mossa, da 0 a { $last }
replay-alt-text = Animazione di una partita di Hive, mossa per mossa. Mosse: { $count }.
