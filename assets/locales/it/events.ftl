event-started = { $rematch ->
    [yes] Inizia la rivincita!
   *[no] Inizia la partita! Circonda l’altra regina per vincere: scegli un pezzo qui sotto per giocarlo.
}
    -# { $terms }
series-next = 🔁 Inizia la { $count }ª partita della serie, a colori invertiti.
series-goes-on = 🔁 Segue la prossima partita della serie.
series-over = 🔁 La serie finisce qui.
series-stopped = 🔁 { $player } ha fermato la serie.
series-last-game = Questa partita continua, ed è l’ultima.
folded = -# Partita { $game } · { $what }
folded-took-back = Una mossa è stata ritirata.
folded-more-time = È stato dato più tempo.
folded-overdue = Il tempo è scaduto.
folded-reminder = Un promemoria.
event-earlier-moves = Dopo { $count ->
    [one] un’altra mossa
   *[other] altre { $count } mosse
}:
event-planned = { $report } (pianificata in anticipo)
event-took-back = ↩️ L’ultima mossa di { $player } è stata ritirata, con tutto ciò che è seguito.
event-reminder = ⏰ Promemoria: questa partita è in attesa.
event-resumed = { $cause ->
    [restore] ⚠️ Le mie partite sono state ripristinate da un backup, quindi le ultime mosse potrebbero mancare. Ecco la partita adesso. Chi deve muovere ha almeno un giorno.
   *[long-stop] 🐝 Sono tornato dopo una lunga sosta. Nessuno ha perso tempo.
}
event-more-time = ⏳ { $player } ha dato più tempo.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } propone la patta. La proposta scade se muovi.
   *[takeback] ↩️ { $other }, { $asker } chiede di ritirare la sua ultima mossa, e l’eventuale risposta.
}
event-declined = { $asker }, { $other } ha rifiutato { $kind ->
    [draw] la patta
   *[takeback] il ritiro
}. La partita continua.
event-overdue = ⌛ { $waiting }, { $late } ha finito il tempo. Puoi reclamare la vittoria o dare più tempo; finché non la reclami, può ancora muovere. Se non succede nulla, vincerai { $time }.
event-away = 🌴 { $other }, { $away } è in vacanza fino al { $time }. Il suo orologio è fermo in tutte le vostre partite.
event-away-round-ends = In questa partita di lega il suo orologio riparte il { $time }, alla fine del turno.
link-channel = La partita è in { $channel }.
link-thread = La partita è iniziata, nel suo thread sotto { $channel }.
link-dm = La partita è nei tuoi messaggi diretti con me.
link-place = -# Da { $channel }
dm-refused = { $player }, { $about } (Non ho potuto scriverti in privato.)
dm-refused-game = ci sono novità nella partita { $game }.
dm-refused-league = ci sono novità sul tuo campionato.
dm-refused-challenge = ci sono novità su una sfida.
missed-notice = Non ho potuto avvisarti { $count ->
    [one] della partita
   *[other] delle partite
} { $games }, né dove si gioca né in privato. **Le mie partite**, sotto **Altro**, mostra la situazione. Per ricevere i miei avvisi, consenti i messaggi diretti da un server in cui sono, o aggiungimi alle tue app.
answer-only = { $obstacle ->
    [private-thread] Questo thread è privato, quindi qui posso solo rispondere. Per farmi entrare, menzionami.
    [voice-channel] Questa è la chat di un canale vocale, quindi qui posso solo rispondere. Per farmi entrare, chi gestisce il server può darmi qui Connettersi.
    [no-bot-user] Questo server ha aggiunto solo i miei comandi, quindi qui posso solo rispondere. Un gestore può aggiungermi di nuovo con il link di chi mi ospita.
    [user-install] Qui posso solo rispondere, perché non sono in questa chat. I pulsanti fanno tutto, quindi nessun altro deve aggiungermi.
   *[permissions] In questo canale posso solo rispondere. Un gestore può darmi qui Visualizzare il canale, Inviare messaggi e Allegare file.
} Ogni mossa compare qui, e i promemoria arrivano in privato se possibile.
event-last-call = 🚨 **Ultimo avviso!** Non ci saranno altri promemoria: senza una mossa, la partita finisce { $time }.
event-extended = ⏳ La direzione del campionato ha dato a questa partita { $days ->
    [one] 1 giorno
   *[other] { $days } giorni
} in più.
event-back = 🐝 { $other }, { $back } ha finito la vacanza in anticipo. I suoi orologi sono ripartiti.
reminder-others = { $count ->
    [one] **Ti aspetta un’altra partita:**
   *[other] **Ti aspettano altre { $count } partite:**
}
reminder-game = Partita { $game } contro { $opponent }
reminder-rest = -# `/hive games` le elenca tutte.
