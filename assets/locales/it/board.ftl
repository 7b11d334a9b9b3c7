picker-choose-piece = Scegli un pezzo. Quelli con + sono in mano.
picker-no-queen = Scegli un pezzo per piazzarlo. Potranno muoversi quando la loro regina è sul tavolo.
picker-choose-cell = **Dove va { $piece }?**
picker-looking = Queste sono le caselle dove può andare { $piece }. Ora può muovere solo { $player }.
picker-preview = Anteprima: { $order } · { $notation }
warning-repetition = ⚠️ **Questa mossa fa patta:** ripete una posizione per la terza volta.
warning-both-surrounded = ⚠️ **Questa mossa fa patta:** circonda entrambe le regine.
warning-loses-at-once = ⚠️ **Attenzione:** dopo questa mossa il computer può vincere subito.
hint = 💡 Il computer giocherebbe così.
stuck = { $count ->
    [0] Tutti i pezzi del { $side } sul tavolo possono muoversi.
   *[other] **Perché i pezzi segnati del { $side } non possono muoversi**
}
stuck-no-queen = 👑 { $pieces }: niente si muove finché la sua regina non è sul tavolo.
stuck-covered = 🔴 { $pieces }: sotto un altro pezzo.
stuck-resting = ⏸️ { $pieces }: riposa per questo turno dopo un lancio.
stuck-splits-hive = 📌 { $pieces }: sollevare il pezzo dividerebbe l’alveare in due.
stuck-gates = ⛔ { $pieces }: senza uscita. Le barre rosse sono passaggi troppo stretti.
stuck-no-destination = ❌ { $pieces }: il suo movimento non porta a nessuna casella.
warning-own-queen = ⚠️ **Questa mossa perde:** circonda la tua regina.

game-number = Partita { $number }
game-title = { game-number } · { $white } – { $black }
series-title = Serie · { $white } contro { $black }
game-heading = **Partita { $game }** · ⚪ { $white } contro ⚫ { $black }
former-player = un ex giocatore
the-computer = il computer
computer-name = Computer { $level }
terms-variant = { $rules ->
    [tournament] Regole da torneo (non si apre con la regina)
   *[classic] Regole classiche (si può aprire con la regina)
} · { $count ->
    [0] senza espansioni
   *[other] con { $bugs }
}
terms-time = { $days ->
    [0] senza limite di tempo
    [one] 1 giorno per mossa
   *[other] { $days } giorni per mossa
}
terms-rated = classificata: niente ritiri, e chi sfora il tempo perde subito
handicap-bugs = { $bug } ×{ $count }
handicap-given = { $player } gioca senza: { $pieces }.
handicap-give = Io gioco senza: { $pieces }
handicap-take = L’avversario gioca senza: { $pieces }
handicap-level = Entrambi hanno tutti i pezzi.
handicap-auto = L’handicap cambia di un pezzo a ogni vittoria.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· chi sfora il tempo perde subito
}
rating-changes = 📈 Punteggi: { $changes }
score = ⚔️ Bilancio: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
       *[other] , patte: { $drawn }
    }
rating-too-short = Non vale per il punteggio: una partita conta quando ogni parte ha avuto { $limit } turni.
turn-computer = Il computer sta pensando…
turn = { $addressed ->
    [yes] { $player }, tocca a te ({ $side }).
   *[no] Tocca a { $player } ({ $side }).
}
deadline = Il tempo scade { $time }.
deadline-passed = Il tempo è scaduto { $time }, ma si può muovere finché la vittoria non è reclamata.
deadline-on-vacation = L’orologio è fermo per vacanza; il tempo scade { $time }.
queen-due = La regina va piazzata adesso.
offer-open = { $kind ->
    [draw] 🤝 { $player } propone la patta.
   *[takeback] ↩️ { $player } chiede di ritirare una mossa.
}
offer-closed = -# { $kind ->
    [draw] 🤝 La proposta di patta
   *[takeback] ↩️ La richiesta di ritiro
} { $fate ->
    [accepted] è stata accettata.
    [declined] è stata rifiutata.
   *[lapsed] è scaduta.
}
won-surrounded = 🏆 { $winner } vince: la regina { piece-color }a è circondata.
won = 🏆 { $winner } vince: { $loser } { $by ->
    [timeout] ha finito il tempo.
   *[resignation] ha abbandonato.
}
drawn-both-surrounded = 🤝 Patta: entrambe le regine sono state circondate insieme.
drawn-repetition = 🤝 Patta per ripetizione: la stessa posizione si è presentata tre volte{ $likeness ->
    [turned] , una con l’alveare ruotato.
    [mirrored] , una con l’alveare specchiato.
   *[same] .
}
drawn-agreement = 🤝 Patta d’accordo.
aborted-timeout = Partita annullata, senza risultato: { $player } non ha fatto in tempo la prima mossa.
aborted-resignation = Partita annullata, senza risultato: un giocatore è uscito prima che entrambi muovessero.
aborted-manager = Un gestore del server ha annullato la partita, che resta senza risultato.
aborted-series = Questa partita è annullata, e non conta.
aborted-removal = La partita finisce qui e non è classificata: la direzione del campionato ha tolto uno dei giocatori.
won-correction = ✏️ { $winner } vince: la direzione del campionato ha corretto il risultato.
drawn-correction = ✏️ Patta: la direzione del campionato ha corretto il risultato.
aborted-correction = ✏️ La partita resta senza risultato: la direzione del campionato l’ha annullata.

caption-to-move = Muove
caption-winner = Vittoria
caption-draw = Patta
caption-aborted = Annullata
caption-points = Pti
caption-buchholz = Buch.
caption-head-to-head = SD
caption-sonneborn-berger = SB
caption-queen-due = Tocca alla regina
caption-handicap = Handicap
caption-preview = Anteprima
caption-puzzle = Problema

position-turn = Hive, turno { $turn }, muove il { $side }.
position-over = Hive, la posizione finale.
position-last-move = Ultima mossa: { $deed }.
position-queen = Lati occupati della regina { piece-color }a: { $count } su 6.
position-resting = A riposo: { $piece }.
position-hand = { side } { $count ->
    [0] non ha nulla in mano.
   *[other] ha in mano: { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Le righe partono dall’alto, le colonne da sinistra. Un pezzo tocca quelli a due colonne nella sua riga, e a una colonna nelle righe vicine.
position-empty = Il tavolo è vuoto.
position-row = Riga { $row }: { $cells }.
position-cell = colonna { $column }, { $pieces }
position-over-piece = { $top } su { $under }
computer-adaptive-name = Computer { $level }.{ $tenths }
caption-analysis = Analisi
caption-lesson = Lezione
picker-type-label = Es.: formica a sinistra della regina nera
terms-bank = riserva di { $days ->
    [one] 1 giorno
   *[other] { $days } giorni
}, più { $hours ->
    [24] un giorno
   *[other] { $hours } ore
} a mossa, fino a { $most } giorni
banks = ⏳ Riserve di tempo: ⚪ { $white } · ⚫ { $black }
