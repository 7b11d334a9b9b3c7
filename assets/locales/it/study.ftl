plan-can-save = Gioca la sua mossa e la tua risposta, poi **Salva variante**: se la gioca, rispondo subito per te.
plan-offer = **{ button-confirm }** gioca solo questa mossa. **{ button-play-line }** salva anche queste mosse condizionate, che gioco subito per te:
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
analysis-ahead = Più avanti: { $line }
analysis-branches = Vai a un ramo ({ $count })
analysis-branch-length = Mosse provate: { $count }
analysis-note-label = La tua nota privata su questa posizione
analysis-can-play = Nella partita tocca a te, quindi puoi giocare la prima di queste mosse.
analysis-engine = 💡 Il computer giocherebbe così. Probabilità per il { $side }: circa { $chance }%.
shared-by = -# Condiviso da { $player }
shared-heading = **Partita condivisa**
