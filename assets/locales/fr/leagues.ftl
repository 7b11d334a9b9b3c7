which-league = Quelle ligue ?
league-number = Ligue { $number }
league-entrants = { $count ->
    [0] Personne n’y est.
   *[other] Joueurs ({ $count }) : { $names }
}
league-running = En cours. Parties à finir : { $left } sur { $total }. Je lance chacune quand ses joueurs sont libres.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } remporte la ligue !
       *[other] 🏆 { $winners } partagent la première place !
    }
   *[no] 🏆 { $count } joueurs partagent la première place !
}
league-cancelled = La ligue est annulée. Les parties en cours peuvent être finies, mais ne comptent plus.
league-alt-text = Le tableau de la ligue. Le bouton Tableau ou la commande standings donne chaque ligne en texte : rang, nom, points et résultats.
league-leave-ask = Quitter { $title } ? Tu perds tes parties de ligue en cours, et celles à venir par forfait.
league-left = Tu as quitté { $title }, et perdu tes parties restantes par forfait.
league-cancel-ask = Annuler { $title } ? { $started ->
    [yes] Plus aucune partie ne commencera, et il n’y aura pas de vainqueur.
   *[no] Elle ne commencera pas, et je préviendrai les inscrits.
}
league-round-robin = Un tournoi toutes rondes de { $fewest } à { $most } joueurs : chacun affronte chacun { $cycles ->
    [double] deux fois
   *[single] une fois
}, { $games ->
    [one] une partie
   *[other] jusqu’à { $games } parties
} à la fois. Un délai dépassé perd la partie. Appuie sur **Rejoindre** pour jouer.
league-swiss = Un système suisse de { $fewest } à { $most } joueurs : à chaque ronde, tu joues une partie contre quelqu’un au score proche du tien. Personne n’est éliminé. Avec les inscrits actuels, il compte { $rounds ->
    [one] { $rounds } ronde
   *[other] { $rounds } rondes
}. Un délai dépassé perd la partie. Appuie sur **Rejoindre** pour jouer.
league-starts-at = Elle commence automatiquement le { $date } ({ $time }).
league-starts-by-hand = Elle commence quand l’organisateur appuie sur **Lancer**, sinon elle expire { $time }.
league-terms = -# Organisée par { $organiser } · { $terms }
league-round = **Ronde { $round } sur { $rounds }**. Parties à finir : { $left } sur { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}La ronde suivante commence quand toutes sont finies.
}
league-bye = { $player } ne joue pas cette ronde, et marque un point.
league-buchholz = -# Entre parenthèses : la somme des points des adversaires (Buchholz), qui départage.
league-results-key = -# Après chaque nom, les résultats : `·` à venir, `+` exemption, `×` pas de partie.
league-more-players = -# …et { $count } de plus sur l’image et sous **Tableau**.
league-games = { $count ->
    [0] Aucune partie en cours.
   *[other] **Parties en cours** (Blancs – Noirs)
}
league-more-games = -# …et { $count } de plus sous **Parties**.
league-games-menu = Voir une partie
league-folded = -# { $title } · La suite plus bas.
league-expired = La ligue a expiré : personne ne l’a lancée en { $days } jours. Crées-en une autre avec `/hive-club league create`.
league-too-few = { $organiser }, c’est l’heure de commencer, mais il faut { $limit } joueurs. La ligue reste ouverte.
league-removed = La direction a retiré { $player } de la ligue. Ses parties restantes sont perdues par forfait.
league-replaced = { $player } reprend la place d’un joueur, avec ses résultats, et jouera ses parties restantes. Pour refuser, utilise `/hive-club league leave`.
league-organiser-left = L’organisateur est parti. La ligue continue, et chacun de ses joueurs peut prendre le relais.
league-new-organiser = { $organiser } organise désormais la ligue.
league-correction = la partie { $game }, { $white } contre { $black }, de « { $was } » à « { $is } »
result-won = victoire pour { $winner }
result-drawn = nulle
result-annulled = sans résultat
league-correct-ask = Faire passer { $correction } ? Je préviendrai la ligue et corrigerai { $rated ->
    [yes] le tableau et les classements.
   *[no] le tableau.
}
league-corrected = ✏️ La direction a fait passer { $correction }. { $rated ->
    [yes] Le tableau et les classements sont corrigés.
   *[no] Le tableau est corrigé.
}
league-remove-ask = Retirer { $player } de { $title } ? Ses parties restantes seront perdues par forfait. Celles en cours s’arrêtent tout de suite, sans être classées.
