review-working = Revisione della partita… { $bar } { $percent }%
review-failed = La revisione si è interrotta. Richiedila.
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
plan-played = ⏩ La tua mossa condizionata è stata giocata.
analysis-heading = -# Analisi: muovi per entrambi. La vedi solo tu, e la partita non cambia.
analysis-line = { $ply ->
    [0] Dall’inizio
   *[other] Dopo la mossa { $ply }
}{ $tried ->
    [0] :
    [one] , con 1 mossa provata:
   *[other] , con { $tried } mosse provate:
}
analysis-turn = Muove il { $side }.
analysis-can-play = Nella partita tocca a te, quindi puoi giocare la prima di queste mosse.
analysis-engine = 💡 Il computer giocherebbe così. Probabilità per il { $side }: circa { $chance }%.
shared-by = -# Condiviso da { $player }
shared-heading = **Partita condivisa**
review-lost-at = **Il { $side } ha perso la partita alla mossa { $number }**, e non si è più ripreso.
review-lost-at-end = **Il { $side } aveva ancora possibilità concrete** quando la partita è finita.
review-beside = 🟠 Giocata: { $played }
    🔵 Migliore, segnata con 1: { $better }
review-line = Poteva continuare così: { $line }
reason-suffered = Dopo la mossa { $number }, { $fact }. La mossa migliore lo evita.
reason-not-escaped = Dopo la mossa { $number }, { $fact }, come prima. La mossa migliore lo risolve.
reason-released = Fino ad allora, { $fact }. Dopo la mossa { $number } non era più così; la mossa migliore conserva quel vantaggio.
reason-not-imposed = C’era una variante in cui, dopo la mossa { $number }, { $fact }.
restraint-queen-covered = la regina { piece-color }a era coperta
restraint-queen-trapped = la regina { piece-color }a non aveva vie d’uscita
restraint-sides = la regina { piece-color }a { $count ->
    [6] era circondata
    [one] aveva almeno 1 lato occupato
   *[other] aveva almeno { $count } lati occupati
}
restraint-pinned = { $piece } era un pezzo inchiodato
restraint-covered = { $piece } era sotto un altro pezzo
restraint-free = { $count ->
    [0] nessun pezzo del { color } poteva muoversi
    [one] solo un pezzo del { color } poteva muoversi
   *[other] al massimo { $count } pezzi del { color } potevano muoversi
}
