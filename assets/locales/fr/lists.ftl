which-game = { $count } parties conviennent. Laquelle ? Tu peux aussi l’indiquer avec `game:`.
which-game-menu = Choisis la partie
suggested-game = { $title }{ $state ->
    [yours] {" "}· à toi
    [over] {" "}· terminée
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] Tu n’as pas de partie en cours. Lances-en une avec `/hive challenge`.
       *[other] **Tes parties** · { $waiting ->
            [0] aucune ne t’attend
            [one] 1 t’attend
           *[other] { $waiting } t’attendent
        }
    }
   *[no] { $count ->
        [0] { $player } n’a pas de partie en cours.
       *[other] **Parties de** { $player }
    }
}
games-finished = { $count ->
    [0] Aucune partie terminée à montrer.
   *[other] { $mine ->
        [yes] **Tes parties terminées**
       *[no] **Parties terminées de** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partie { $game }**
   *[other] **Partie { $game }**
} contre { $opponent } · { $state ->
    [yours] **à toi**
    [owner] au trait
    [won] gagnée
    [lost] perdue
    [drawn] nulle
    [aborted] annulée
   *[opponent] à l’adversaire
}
games-due = { $late ->
    [yes] ⌛ expiré
   *[no] expire
} { $time }
games-private = privée
games-elsewhere = -# Tu en as { $count } de plus ailleurs. `/hive games` en message privé avec moi les liste toutes.
games-offer = { $kind ->
    [draw] nulle proposée
   *[takeback] reprise demandée
}
games-challenge = { $direction ->
    [from] 🐝 Défi de { $player }
    [to] Ton défi à { $player }
   *[open] Ton défi ouvert
}
watch = { $count ->
    [0] Aucune partie en cours ici. Lances-en une avec `/hive challenge`.
   *[other] **Parties à regarder.** Le bouton montre le plateau, et le lien mène là où elle se joue.
}
watch-moves = coups : { $count }
