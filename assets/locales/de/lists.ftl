which-game = { $count } Partien passen. Welche meinst du? Du kannst sie auch mit `game:` nennen.
which-game-menu = Wähle die Partie
suggested-game = { $title }{ $state ->
    [yours] {" "}· du bist dran
    [over] {" "}· beendet
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] Du hast keine laufenden Partien. Beginne eine mit `/hive challenge`.
       *[other] **Deine Partien** · { $waiting ->
            [0] keine wartet auf dich
            [one] 1 wartet auf dich
           *[other] { $waiting } warten auf dich
        }
    }
   *[no] { $count ->
        [0] { $player } hat keine laufenden Partien.
       *[other] **Partien von** { $player }
    }
}
games-finished = { $count ->
    [0] Es gibt keine beendeten Partien.
   *[other] { $mine ->
        [yes] **Deine beendeten Partien**
       *[no] **Beendete Partien von** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partie { $game }**
   *[other] **Partie { $game }**
} gegen { $opponent } · { $state ->
    [yours] **du bist dran**
    [owner] am Zug
    [won] gewonnen
    [lost] verloren
    [drawn] remis
    [aborted] abgebrochen
   *[opponent] Gegner am Zug
}
games-due = { $late ->
    [yes] ⌛ war fällig
   *[no] fällig
} { $time }
games-private = privat
games-elsewhere = -# Du hast anderswo noch { $count }. `/hive games` per Direktnachricht an mich zeigt alle.
games-offer = { $kind ->
    [draw] Remis angeboten
   *[takeback] Rücknahme erbeten
}
games-challenge = { $direction ->
    [from] 🐝 Herausforderung von { $player }
    [to] Deine Herausforderung an { $player }
   *[open] Deine offene Herausforderung
}
watch = { $count ->
    [0] Hier läuft gerade keine Partie. Beginne eine mit `/hive challenge`.
   *[other] **Partien zum Zuschauen.** Ein Knopf zeigt die Stellung, ein Link führt dorthin, wo gespielt wird.
}
watch-moves = Züge: { $count }
