plan-can-save = Joue son coup et ta réponse, puis **Garder la variante** : si ce coup est joué, je réponds aussitôt pour toi.
plan-offer = **{ button-confirm }** ne joue que ce coup. **{ button-play-line }** garde aussi ces coups conditionnels, que je joue aussitôt pour toi :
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
analysis-ahead = La suite : { $line }
analysis-branches = Aller à une branche ({ $count })
analysis-branch-length = Coups essayés : { $count }
analysis-note-label = Ta note privée sur cette position
analysis-can-play = C’est à toi dans la partie, tu peux donc jouer le premier de ces coups.
analysis-engine = 💡 L’ordinateur jouerait ceci, et donne environ { $chance } % aux { $side }.
shared-by = -# Partagé par { $player }
shared-heading = **Partie partagée**
