button-accept = Accetta
button-decline = Rifiuta
button-block = Blocca
button-cancel = Annulla
button-confirm = Conferma
button-back = Indietro
button-move = Muovi
button-other-move = Altra mossa
button-other-piece = ◀ Altro pezzo
button-other-cell = ◀ Altra casella
button-stuck = Perché è fermo?
button-next-game = Prossima partita
button-more = Altro
button-rematch = Rivincita
button-series = Inizia una serie
button-handicap = Prova un handicap
button-stop-series = Ferma la serie
button-board = Tavolo
button-describe = Posizione a parole
button-rules = Regole
button-export = Esporta
button-export-pgn = Esporta PGN
button-history = Cronologia
button-replay = Animazione
button-first = ⏮ Inizio
button-step-back = ◀ Indietro
button-step-forward = Avanti ▶
button-last = Fine ⏭
button-jump = Vai alla mossa
button-challenge-from = Sfida da qui
button-private-from = Rivincita privata da qui
button-draw = Proponi patta
button-takeback = Chiedi di ritirare
button-resign = Abbandona
button-keep-playing = Continua a giocare
button-accept-offer = Accetta { $kind ->
    [draw] la patta
   *[takeback] il ritiro
}
button-decline-offer = Rifiuta { $kind ->
    [draw] la patta
   *[takeback] il ritiro
}
button-claim = Reclama la vittoria
button-give-time = Dai più tempo
button-restart = Ricomincia
button-save-line = Salva variante
button-plans = Varianti salvate
button-new-line = Altra variante
button-my-games = Le mie partite
button-settings = Impostazioni
button-vacation = Vacanza
button-forget = Cancella i miei dati
button-open-challenge = Invita chiunque
button-finished = Partite finite
button-running = Partite in corso
button-previous = Precedente
button-next = Successiva
button-move-in = Muovi nella partita { $number }
button-challenge = { $direction ->
    [from] Sfida di { $player }
    [to] Annulla: { $player }
   *[open] Annulla sfida aperta
}
button-play-computer = Sfida il computer
button-hint = Suggerimento
button-review = Revisione
button-graph = Grafico
button-better-move = Mossa migliore { $number }
button-practise = Trova la vittoria mancata
button-puzzle = Problema
button-solution = Soluzione
button-try-again = Riprova
button-next-puzzle = Prossimo problema
button-same-difficulty = Un altro simile
button-leaderboard = Classifica
button-join = Unisciti
button-leave = Esci
button-start = Avvia
button-standings = Tabellone
button-league-games = Partite
button-next-season = Prossima stagione
button-take-over = Subentra
button-end-vacation = Termina la vacanza
button-any-channel = Gioca in ogni canale
button-analyse = Analizza
button-type = Scrivi una mossa
button-play-first = Gioca { $notation }
button-play-line = Gioca e salva la variante
button-note = Nota
button-delete-note = Elimina nota
button-delete-move = Elimina da questa mossa
button-engine = Mossa migliore
button-computer-from = Sfida il computer da qui
button-share = Condividi
button-share-gif = Condividi come GIF
button-step-through = Mossa per mossa
button-solve = Risolvi
button-next-level = Prova il livello { $level }
button-learn = Impara a giocare
button-lessons = Lezioni
button-start-lessons = Inizia
button-continue = Continua
button-next-lesson = Prossima lezione
