which-game = Ci sono { $count } partite possibili. Quale? Puoi anche indicarla con `game:`.
which-game-menu = Scegli la partita
suggested-game = { $title }{ $state ->
    [yours] {" "}· tocca a te
    [over] {" "}· finita
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] Non hai partite in corso. Iniziane una con `/hive challenge`.
       *[other] **Le tue partite** · { $waiting ->
            [0] nessuna ti aspetta
            [one] 1 ti aspetta
           *[other] { $waiting } ti aspettano
        }
    }
   *[no] { $count ->
        [0] { $player } non ha partite in corso.
       *[other] **Partite di** { $player }
    }
}
games-finished = { $count ->
    [0] Non ci sono partite finite da mostrare.
   *[other] { $mine ->
        [yes] **Le tue partite finite**
       *[no] **Partite finite di** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partita { $game }**
   *[other] **Partita { $game }**
} contro { $opponent } · { $state ->
    [yours] **tocca a te**
    [owner] deve muovere
    [won] vinta
    [lost] persa
    [drawn] patta
    [aborted] annullata
   *[opponent] muove l’altro
}
games-due = { $late ->
    [yes] ⌛ scaduto
   *[no] scade
} { $time }
games-private = privata
games-elsewhere = -# Ne hai ancora { $count } altrove. `/hive games` nei messaggi diretti con me le elenca tutte.
games-offer = { $kind ->
    [draw] patta proposta
   *[takeback] ritiro richiesto
}
games-challenge = { $direction ->
    [from] 🐝 Sfida di { $player }
    [to] La tua sfida a { $player }
   *[open] La tua sfida aperta
}
watch = { $count ->
    [0] Qui ora non si gioca nessuna partita. Iniziane una con `/hive challenge`.
   *[other] **Partite da guardare.** Il pulsante mostra il tavolo, e il link porta dove si gioca.
}
watch-moves = mosse: { $count }
