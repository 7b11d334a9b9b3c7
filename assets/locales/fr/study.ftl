review-working = Bilan de la partie… { $bar } { $percent } %
review-failed = Le bilan a été interrompu. Redemande-le.
review-lead = Le graphique montre qui avait l’avantage après chaque coup, selon l’ordinateur. { $count ->
    [0] Aucun coup n’a décidé la partie à lui seul.
    [one] Un coup a compté le plus :
   *[other] Ces coups ont compté le plus :
}
review-alt-text = Graphique de l’avantage après chaque coup. Le message liste les tournants.
review-point = Le coup { $number } des { $side }, { $notation }, { $what }
review-missed-win = a manqué un gain forcé en { $moves }.
review-allowed-win = a permis un gain forcé en { $moves }.
review-lost-ground = a fait passer leurs chances d’environ { $before } % à { $after } %.
plan-can-save = Joue son coup et ta réponse, puis **Garder la variante** : si ce coup est joué, je réponds aussitôt pour toi.
plan-saved = La variante est gardée.{ $replaced ->
    [0] {""}
    [one] {" "}Elle en remplace 1 qui répondait autrement.
   *[other] {" "}Elle en remplace { $replaced } qui répondaient autrement.
}
plan-removed = La variante est retirée.
plan-list = { $count ->
    [0] Tu n’as pas de coup conditionnel dans la partie { $game }.
   *[other] **Tes coups conditionnels dans la partie { $game }.** Chaque variante est son coup, ta réponse, et ainsi de suite. Personne d’autre ne les voit.
}
plan-first-pair = Adversaire : { $theirs }. Toi : { $mine }.
plan-remove-menu = Retirer une variante
plan-remove = Retirer la variante { $number }
history-at = { $ply ->
    [0] Avant le premier coup.
   *[other] Coup { $ply } sur { $last } : { $report }
}
history-jump-label = Numéro du coup, de 0 à { $last }
replay-alt-text = Animation d’une partie de Hive, coup par coup. Coups : { $count }.
plan-played = ⏩ Ton coup conditionnel a été joué.
analysis-heading = -# Analyse : joue pour les deux camps. Personne d’autre ne la voit, et la partie ne change pas.
analysis-line = { $ply ->
    [0] Depuis le début
   *[other] Après le coup { $ply }
}{ $tried ->
    [0] {" "}:
    [one] , avec 1 coup essayé :
   *[other] , avec { $tried } coups essayés :
}
analysis-turn = Aux { $side } de jouer.
analysis-can-play = C’est à toi dans la partie, tu peux donc jouer le premier de ces coups.
analysis-engine = 💡 L’ordinateur jouerait ceci, et donne environ { $chance } % aux { $side }.
shared-by = -# Partagé par { $player }
shared-heading = **Partie partagée**
review-lost-at = **Les { $side } ont perdu la partie au coup { $number }**, et ne s’en sont jamais remis.
review-lost-at-end = **Les { $side } avaient encore de vraies chances** à la fin de la partie.
review-beside = 🟠 Joué : { $played }
    🔵 Meilleur, marqué 1 : { $better }
review-line = Une suite possible : { $line }
reason-suffered = Après le coup { $number }, { $fact }. Le meilleur coup l’évite.
reason-not-escaped = Après le coup { $number }, { $fact }, comme avant. Le meilleur coup y met fin.
reason-released = Jusque-là, { $fact }. Après le coup { $number }, ce n’était plus le cas ; le meilleur coup garde cet avantage.
reason-not-imposed = Il y avait une variante où, après le coup { $number }, { $fact }.
restraint-queen-covered = la reine des { color } était couverte
restraint-queen-trapped = la reine des { color } n’avait pas d’issue
restraint-sides = la reine des { color } { $count ->
    [6] était encerclée
    [one] avait au moins { $count } côté pris
   *[other] avait au moins { $count } côtés pris
}
restraint-pinned = { $piece } subissait un clouage
restraint-covered = { $piece } était sous une autre pièce
restraint-free = { $count ->
    [0] aucune pièce des { color } ne pouvait bouger
    [one] une seule pièce des { color } pouvait bouger
   *[other] au plus { $count } pièces des { color } pouvaient bouger
}
