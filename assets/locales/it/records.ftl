export = Partita { $game }, { $format ->
    [pgn] in Hive PGN, per Mzinga e hivegame.com.
   *[uhp] in UHP, il formato letto da Mzinga e da altri programmi di Hive.
}
export-game-string = Partita { $game }, in UHP.
export-not-tournament = ⚠️ I programmi con le regole da torneo rifiuteranno la mossa { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Solo io conosco gli handicap. { $format ->
        [pgn] Gli altri programmi mostreranno tutti i pezzi, e possono rifiutare un passo.
       *[uhp] Gli altri programmi rifiuteranno questo file: usa il PGN.
    }
open-on-hivegame = Apri su hivegame.com
import-heading = **Partita importata** · ⚪ { $white } contro ⚫ { $black }
import-finished = -# La vedi solo tu, per 7 giorni. Non conta come partita giocata qui.
import-unfinished = La partita non è finita. **Sfida da qui** invita chiunque a continuarla; per scegliere qualcuno, usa `/hive challenge position:import`.

record-won = 🏆 Secondo il file ha vinto il { $side }.
record-resigned = 🏆 Ha vinto il { $side }: il { $loser } ha abbandonato.
record-out-of-time = 🏆 Ha vinto il { $side }: il { $loser } ha finito il tempo.
record-drawn = 🤝 Secondo il file è finita patta.
record-agreed = 🤝 I giocatori hanno concordato la patta.
record-aborted = Secondo il file la partita è stata annullata.

record-refused = Non riesco a leggere questa partita. { $cause }
record-too-large = Il file supera { $limit } MB. Invia una sola partita, come testo e non come zip o immagine.
record-too-long = Supera il limite di { $limit } mosse.
record-unknown = Invia un testo UHP, un elenco di mosse, un Hive PGN, un .sgf di BoardSpace, un registro di Board Game Arena o un link a una posizione su hivegame.com.
record-empty = Il file è vuoto.
record-archive = È un archivio compresso. Estrailo e invia una sola partita.
record-picture = È un’immagine. Invia le mosse come testo.
record-link-without-moves = Il link non contiene mosse, e io non apro i link. Scarica la partita dal sito e invia il file.
record-variant = Non gioco la variante “{ $name }”. Gioco a Base, con o senza M, L e P.
record-handicap = «{ $text }» non è un handicap. Sono fino a { $limit } pezzi di un lato, senza la regina, come `wA2 wA3`.
record-unclosed = Una parentesi aperta alla riga { $line } non viene chiusa.
record-unreadable = Non capisco “{ $text }” alla riga { $line }.
record-move = Riga { $line }, mossa { $number }, “{ $text }”: { $cause }
record-not-notation = Non è in notazione, come `wA1 -bQ`.
record-unclear-side = Non è chiaro quale lato si intenda. Scrivi il lato con un segno, come `wB1 wQ/`, e metti i commenti tra parentesi graffe.
record-no-destination = Manca la destinazione.
record-no-landmark = { $piece } non è sul tavolo.

remark-several-games = Ci sono più partite, e questa è la prima.
remark-colors-swapped = Ha iniziato il Nero, quindi i colori sono invertiti.
remark-type-inferred = Le espansioni non sono indicate, quindi le ho dedotte dai pezzi giocati.
remark-result-ignored = Il risultato indicato non è chiaro o non corrisponde alle mosse, ed è ignorato.
remark-renumbered = Gli insetti uguali sono rinumerati nell’ordine in cui sono stati piazzati.
remark-not-utf8 = Alcuni caratteri non sono UTF-8, quindi i nomi possono essere sbagliati.
remark-other-lines-skipped = L’analisi ha anche altre mosse. Queste portano alla posizione mostrata.
remark-pass-added = Mancava un passo obbligato, aggiunto come mossa { $number }.
remark-past-repetition = La partita continua dopo una patta per ripetizione alla mossa { $number }.
remark-miscounted = La riga { $line } conta le mosse diversamente, quindi potrebbe mancarne qualcuna.
remark-text-skipped = Ho saltato del testo estraneo alla partita, per la prima volta alla riga { $line }.
