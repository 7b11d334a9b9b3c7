review-working = Analyse de la partie… { $bar } { $percent } %
review-failed = L’analyse a été interrompue. Redemande-la.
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
