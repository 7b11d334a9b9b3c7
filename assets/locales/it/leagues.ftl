which-league = Quale campionato?
league-number = Campionato { $number }
league-entrants = { $count ->
    [0] Non c’è nessuno.
   *[other] Giocatori ({ $count }): { $names }
}
league-running = In corso. Partite da finire: { $left } su { $total }. Avvio ognuna quando i suoi giocatori sono liberi.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } vince il campionato!
       *[other] 🏆 { $winners } condividono il primo posto!
    }
   *[no] 🏆 { $count } giocatori condividono il primo posto!
}
league-cancelled = Il campionato è annullato. Le partite in corso si possono finire, ma non contano più.
league-alt-text = Il tabellone del campionato. Il pulsante Tabellone o il comando standings riporta ogni riga come testo: posto, nome, punti e risultati.
league-leave-ask = Lasciare { $title }? Perdi le partite di campionato in corso, e a tavolino quelle future.
league-left = Hai lasciato { $title }, e perso a tavolino le partite rimaste.
league-cancel-ask = Annullare { $title }? { $started ->
    [yes] Non inizieranno altre partite e non ci sarà un vincitore.
   *[no] Non inizierà, e avviserò gli iscritti.
}
league-round-robin = Un girone all’italiana da { $fewest } a { $most } giocatori: ognuno affronta tutti { $cycles ->
    [double] due volte
   *[single] una volta
}, { $games ->
    [one] una partita
   *[other] fino a { $games } partite
} alla volta. Chi sfora il tempo perde la partita. Premi **Unisciti** per giocare.
league-swiss = Un torneo svizzero da { $fewest } a { $most } giocatori: a ogni turno giochi una partita contro chi ha più o meno i tuoi punti. Nessuno viene eliminato. Con gli iscritti attuali ha { $rounds ->
    [one] 1 turno
   *[other] { $rounds } turni
}. Chi sfora il tempo perde la partita. Premi **Unisciti** per giocare.
league-starts-at = Inizio automatico: { $date } ({ $time }).
league-starts-by-hand = Inizia quando l’organizzatore preme **Avvia**, altrimenti scade { $time }.
league-terms = -# Organizzato da { $organiser } · { $terms }
league-round = **Turno { $round } di { $rounds }**. Partite da finire: { $left } su { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}Il prossimo turno inizia quando sono finite tutte.
}
league-bye = { $player } riposa in questo turno e prende un punto.
league-buchholz = -# Tra parentesi: la somma dei punti degli avversari (Buchholz), che vale come spareggio.
league-results-key = -# Dopo ogni nome, i risultati: `·` da decidere, `+` riposo, `×` nessuna partita.
league-more-players = -# …e ancora { $count } nell’immagine e in **Tabellone**.
league-games = { $count ->
    [0] Nessuna partita in corso.
   *[other] **Partite in corso** (Bianco – Nero)
}
league-more-games = -# …e ancora { $count } in **Partite**.
league-games-menu = Guarda una partita
league-folded = -# { $title } · Continua più sotto.
league-expired = Il campionato è scaduto: nessuno l’ha avviato in { $days } giorni. Creane un altro con `/hive-club league create`.
league-too-few = { $organiser }, è ora di iniziare, ma servono { $limit } giocatori. Il campionato resta aperto.
league-removed = La direzione ha tolto { $player } dal campionato. Le sue partite rimaste sono perse a tavolino.
league-replaced = { $player } prende il posto di un giocatore, con i suoi risultati, e ne gioca le partite rimaste. Per rifiutare, usa `/hive-club league leave`.
league-organiser-left = L’organizzatore se n’è andato. Il campionato continua, e chiunque dei suoi giocatori può subentrare.
league-new-organiser = Ora il campionato è organizzato da { $organiser }.
league-correction = la partita { $game }, { $white } contro { $black }, da “{ $was }” a “{ $is }”
result-won = vittoria di { $winner }
result-drawn = patta
result-annulled = senza risultato
league-correct-ask = Cambiare { $correction }? Avviserò il campionato e correggerò { $rated ->
    [yes] il tabellone e i punteggi.
   *[no] il tabellone.
}
league-corrected = ✏️ La direzione ha cambiato { $correction }. { $rated ->
    [yes] Tabellone e punteggi sono stati corretti.
   *[no] Il tabellone è stato corretto.
}
league-remove-ask = Togliere { $player } da { $title }? Perde a tavolino le partite rimaste. Quelle in corso finiscono subito e non sono classificate.
