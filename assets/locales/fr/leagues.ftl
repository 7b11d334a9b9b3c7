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
league-alt-text = Tableau de la ligue :
league-mark-open = à jouer
league-mark-bye = exempt
league-mark-void = rien
league-has-left = abandon
league-is-paused = en pause
league-leave-ask = Quitter { $title } ? Tu perds tes parties de ligue en cours, et celles à venir par forfait.
league-left = Tu as quitté { $title }, et perdu tes parties restantes par forfait.
league-annulment = Moins de la moitié de ces parties ont été jouées : aucune ne compte donc au classement, pour aucun des deux camps.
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
league-round-length = Une ronde dure { $days } jours au plus, et des vacances n’arrêtent ta pendule que jusqu’à sa fin. Une partie inachevée continue, et compte toujours.
league-starts-at = Elle commence automatiquement le { $date } ({ $time }).
league-starts-by-hand = Elle commence quand l’organisateur la lance sous **Gérer**, sinon elle expire { $time }.
league-terms = -# Organisée par { $organiser } · { $terms }
league-round = **Ronde { $round } sur { $rounds }**. Parties à finir : { $left } sur { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}La ronde suivante commence quand toutes sont finies.
}
league-round-ends = { $last ->
    [yes] Vacances et temps accordé ne comptent que jusqu’au { $date }.
   *[no] Au plus tard, elle commence le { $date }.
}
league-last-games = La **ronde { $round } sur { $rounds }** est finie. La ligue se termine avec ses parties en cours.
league-bye = { $player } ne joue pas cette ronde, et marque un point.
league-latecomers = Tu peux encore **Rejoindre**, et jouer dès la prochaine ronde.
league-paused-players = ⏸️ En pause après un forfait : { $names }.
league-waits-for-paused = Il ne reste que leurs parties. Sans retour d’ici le { $date }, la ligue se termine ainsi.
league-ties-swiss = -# Départage : Buch. (les points de tes adversaires), puis SB (les points de ceux que tu as battus, la moitié pour une nulle).
league-ties-bye = -# Être exempt (+) vaut un point. Au départage, c’est comme battre quelqu’un qui a tes points, ½ par ronde au plus.
league-ties-round-robin = -# Départage : CD (confrontation directe entre ex æquo), puis SB (les points de ceux que tu as battus, la moitié pour une nulle).
league-left-players = -# Ont quitté la ligue, donc en dernier : { $names }.
league-annulled-players = -# Départ avant la moitié des parties, qui ne comptent donc pour personne (×) : { $names }.
league-more-players = …et { $count } de plus sous Tableau.
league-games = { $count ->
    [0] Aucune partie en cours.
   *[other] **Parties en cours** (Blancs – Noirs)
}
league-of-round = de la ronde { $round }
league-away = 🌴 { $player } en vacances jusqu’au { $date }
league-more-games = -# …et { $count } de plus sous **Parties**.
league-games-menu = Voir une partie
league-folded = -# { $title } · La suite plus bas.
league-expired = La ligue a expiré : personne ne l’a lancée en { $days } jours. Crées-en une autre avec `/hive-club league create`.
league-too-few = { $organiser }, c’est l’heure de commencer, mais il faut { $limit } joueurs. La ligue reste ouverte.
league-paused = ⏸️ { $player }, ton temps s’est écoulé avant ton premier coup, tu es donc en pause. { $swiss ->
    [yes] Tu sautes les rondes qui commencent avant que tu appuies sur **{ button-come-back }**.
   *[no] Tes autres parties attendent que tu appuies sur **{ button-come-back }**. Quand il ne reste qu’elles, tu les perds par forfait.
}
league-plays-from = C’est noté : tu joues dès la ronde { $round }. Je te préviens quand c’est à toi.
league-plays-on = Bon retour. Tes parties commencent dès que les deux joueurs sont libres.
league-no-round-left = Bon retour. La dernière ronde a commencé sans toi : tu n’as plus de partie cette saison.
league-removed = La direction a retiré { $player } de la ligue. Ses parties restantes sont perdues par forfait.
league-invited = { $new }, veux-tu reprendre la place de { $player }, avec ses résultats, et jouer ses parties restantes ? L’offre tient { $days } jours.
league-declined = { $organiser }, l’offre de la place de { $player } a été refusée.
league-invitation-closed = L’offre est close, et la place reste telle quelle.
league-replaced = { $player } reprend la place d’un joueur, avec ses résultats, et jouera ses parties restantes.
league-place-gone = { $player }, c’était ta place : tu n’as plus de partie dans cette ligue.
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

## Gérer

manage-what = Que veux-tu faire ?
manage-done = ✅ C’est fait.
manage-choose = Choisis
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 (UTC) ou none
manage-extend = Quelle partie reçoit plus de temps ?
manage-days = Combien de jours en plus ?
manage-correct = Quelle partie a un mauvais résultat ?
manage-result = Quel est le bon résultat ?
manage-remove = Qui veux-tu retirer ?
manage-replace = La place de qui veux-tu proposer ?
manage-newcomer = À qui proposer la place de { $player } ? Rien ne change avant son accord.
manage-hand-over = Qui organise la ligue désormais ?
