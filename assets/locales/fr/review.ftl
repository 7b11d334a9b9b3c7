review-working = Bilan de la partie… { $bar } { $percent } %
review-failed = Le bilan a été interrompu. Redemande-le.
review-alt-text = Graphique de l’avantage après chaque coup. Le message liste les tournants.
review-line = Une suite possible : { $line }
review-lead = Le graphique montre qui avait l’avantage après chaque coup, selon l’ordinateur. { $count ->
    [0] Aucun coup n’a changé grand-chose.
    [one] Un coup a compté le plus :
   *[other] Ces coups ont compté le plus :
}
review-cost-most = { $who ->
    [you] **C’est le coup { $number } qui t’a coûté le plus.**
   *[other] **C’est le coup { $number } ({ $player }) qui a coûté le plus.**
}
review-stretch = **Aucun coup ne se détache.** { $who ->
    [you] Tes coups les plus coûteux se situent entre les coups { $first } et { $last }.
   *[other] Les coups les plus coûteux ({ $player }) se situent entre les coups { $first } et { $last }.
}
review-no-mistake = { $who ->
    [you] **L’ordinateur ne voit aucune grosse erreur de ta part.**
   *[other] **L’ordinateur ne voit aucune grosse erreur du camp perdant ({ $player }).**
} La partie s’est perdue peu à peu.
review-had-chances = { $who ->
    [you] **Tu avais encore de vraies chances** à la fin de la partie.
   *[other] **Le camp perdant ({ $player }) avait encore de vraies chances** à la fin de la partie.
}
review-last-moves = Seuls les { $count } derniers coups ont été examinés.
review-point = { $who ->
    [you] Ton coup { $number } : { $order }.
   *[other] Coup { $number } (**{ $player }**) : { $order }.
}
review-missed-win = Il a manqué un gain forcé en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}.
review-allowed-win = Il a permis un gain forcé en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}.
review-lost-ground = Il a fait passer { $who ->
    [you] tes
   *[other] les
} chances d’environ { $before } % à { $after } %.
review-best-move = ⭐ { $who ->
    [you] Ton meilleur coup est le coup { $number } : { $order }.
   *[other] **{ $player }** : le meilleur coup est le coup { $number }, { $order }.
}
review-better = 🟠 marque ce coup. 🔵 Meilleur, marqué 1 : { $order }.
reason-suffered = Il a mené à ceci : { $fact }. Après le meilleur coup, aucune réponse n’y parvient.
reason-not-escaped = Il a laissé un problème : { $fact }. Le meilleur coup le règle, quelle que soit la réponse.
reason-released = Il a cédé cet avantage : { $fact }. Le meilleur coup le garde, quelle que soit la réponse.
reason-not-imposed = Le meilleur coup obtient ceci, quelle que soit la réponse : { $fact }.
gain-imposes = Il obtient ceci, quelle que soit la réponse : { $fact }.
gain-ends = Il règle ce problème, quelle que soit la réponse : { $fact }.
restraint-queen-covered = la reine des { color } est couverte et ne peut pas bouger
restraint-queen-trapped = la reine des { color } n’a pas d’issue
restraint-sides = la reine des { color } { $count ->
    [6] est encerclée
   *[other] a au moins { $count } de ses six côtés pris
}
restraint-pinned = { $piece } ne peut pas bouger sans couper la ruche
restraint-covered = { $piece } est sous une pièce adverse
