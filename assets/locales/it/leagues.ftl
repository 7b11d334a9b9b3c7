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
league-alt-text = Classifica del campionato:
league-mark-open = da decidere
league-mark-bye = riposo
league-mark-void = niente
league-has-left = fuori
league-is-paused = in pausa
league-leave-ask = Lasciare { $title }? Perdi le partite di campionato in corso, e a tavolino quelle future.
league-left = Hai lasciato { $title }, e perso a tavolino le partite rimaste.
league-annulment = Meno della metà di quelle partite è stata giocata, quindi nessuna conta in classifica, per nessuna delle due parti.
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
league-round-length = Un turno dura al massimo { $days } giorni, e una vacanza ferma il tuo orologio solo fino alla sua fine. Una partita non finita continua, e conta lo stesso.
league-starts-at = Inizio automatico: { $date } ({ $time }).
league-starts-by-hand = Inizia quando l’organizzatore lo avvia da **Gestisci**, altrimenti scade { $time }.
league-terms = -# Organizzato da { $organiser } · { $terms }
league-round = **Turno { $round } di { $rounds }**. Partite da finire: { $left } su { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}Il prossimo turno inizia quando sono finite tutte.
}
league-round-ends = { $last ->
    [yes] Vacanze e tempo extra valgono solo fino al { $date }.
   *[no] Al più tardi inizia il { $date }.
}
league-last-games = Il **turno { $round } di { $rounds }** è finito. Il campionato termina con le partite in corso.
league-bye = { $player } riposa in questo turno e prende un punto.
league-latecomers = Puoi ancora premere **Unisciti**, e giocare dal prossimo turno.
league-paused-players = ⏸️ In pausa dopo una partita saltata: { $names }.
league-waits-for-paused = Restano solo le loro partite. Se nessuno torna entro il { $date }, il campionato finisce così.
league-ties-swiss = -# Spareggio: Buch. (i punti dei tuoi avversari), poi SB (i punti di chi hai battuto, e metà per una patta).
league-ties-bye = -# Il riposo (+) vale un punto. Nello spareggio conta come battere chi ha i tuoi punti, fino a ½ per turno.
league-ties-round-robin = -# Spareggio: SD (scontri diretti tra pari punti), poi SB (i punti di chi hai battuto, e metà per una patta).
league-left-players = -# Chi è uscito va in fondo: { $names }.
league-annulled-players = -# Chi è uscito prima di metà delle partite le ha tutte annullate (×): { $names }.
league-more-players = …e ancora { $count } in Tabellone.
league-games = { $count ->
    [0] Nessuna partita in corso.
   *[other] **Partite in corso** (Bianco – Nero)
}
league-of-round = del turno { $round }
league-away = 🌴 { $player } in vacanza fino al { $date }
league-more-games = -# …e ancora { $count } in **Partite**.
league-games-menu = Guarda una partita
league-folded = -# { $title } · Continua più sotto.
league-expired = Il campionato è scaduto: nessuno l’ha avviato in { $days } giorni. Creane un altro con `/hive-club league create`.
league-too-few = { $organiser }, è ora di iniziare, ma servono { $limit } giocatori. Il campionato resta aperto.
league-paused = ⏸️ { $player }, il tuo tempo è scaduto prima della tua prima mossa, quindi ti ho messo in pausa. { $swiss ->
    [yes] Salti i turni che iniziano prima che tu prema **{ button-come-back }**.
   *[no] Le altre tue partite aspettano che tu prema **{ button-come-back }**. Quando restano solo quelle, le perdi a tavolino.
}
league-plays-from = Ci sei, e giochi dal turno { $round }. Ti avviso quando tocca a te.
league-plays-on = Che bello riaverti. Le tue partite iniziano appena entrambi siete liberi.
league-no-round-left = Che bello riaverti. L’ultimo turno è iniziato senza di te, quindi non hai altre partite in questa stagione.
league-removed = La direzione ha tolto { $player } dal campionato. Le sue partite rimaste sono perse a tavolino.
league-invited = { $new }, vuoi prendere il posto di { $player }, con i suoi risultati, e giocarne le partite rimaste? L’offerta vale { $days } giorni.
league-declined = { $organiser }, l’offerta del posto di { $player } è stata rifiutata.
league-invitation-closed = L’offerta è chiusa, e il posto resta com’è.
league-replaced = { $player } prende il posto di un giocatore, con i suoi risultati, e ne gioca le partite rimaste.
league-place-gone = { $player }, quel posto era tuo, quindi non hai più partite in questo campionato.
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

## Gestisci

manage-what = Che cosa vuoi fare?
manage-done = ✅ Fatto.
manage-choose = Scegli
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 (UTC) o none
manage-extend = Quale partita riceve più tempo?
manage-days = Quanti giorni in più?
manage-correct = Quale partita ha il risultato sbagliato?
manage-result = Qual è il risultato giusto?
manage-remove = Chi vuoi togliere?
manage-replace = Il posto di chi vuoi offrire?
manage-newcomer = A chi offro il posto di { $player }? Nulla cambia finché non accetta.
manage-hand-over = Chi organizza il campionato d’ora in poi?
