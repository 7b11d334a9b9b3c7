date = { $day }/{ $month }/{ $year }
tally = victoires { $won }, nulles { $drawn }, défaites { $lost }
profile-rating = Classement : **{ $rating }**{ $provisional ->
    [yes] {" "}(provisoire)
   *[no] {""}
}, après { $count } { $count ->
    [one] partie classée
   *[other] parties classées
}
profile-unrated = Pas encore de classement. `/hive challenge rated:true` lance une partie classée.
profile-color = Avec les { $side } : { $tally }
profile-head-to-head = Toi contre cette personne : { $tally }
profile-puzzles = Problèmes résolus : { $solved } · série { $streak } · record { $best }
profile-alt-text = Graphique du classement dans le temps, de { $first } à { $last }.
leaderboard = { $count ->
    [0] Personne n’est encore classé ici. `/hive challenge rated:true` lance une partie classée.
   *[other] **Classement**
}
leaderboard-provisional = -# Un classement avec ? est provisoire : il repose sur peu de parties.

puzzle-heading = **Problème :** tu as les { $side }. Encercle l’autre reine { $moves ->
    [one] en un coup.
   *[other] en { $moves } coups, contre toute défense.
}{ $rules ->
    [tournament] {" "}(Règles de tournoi.)
   *[classic] {""}
}
puzzle-defender = Ordinateur
puzzle-right = ✅ Exact !
puzzle-wrong = ❌ Cela ne gagne pas à temps. La position est inchangée : réessaie.
puzzle-solved = 🎉 **Résolu !**
puzzle-hint = 💡 Joue { $piece }.
puzzle-solution = **La solution :**

which-league = Quelle ligue ?
league-number = Ligue { $number }
league-open = Un tournoi toutes rondes de { $fewest } à { $most } joueurs : chacun affronte chacun { $cycles ->
    [double] deux fois
   *[single] une fois
}, { $games ->
    [one] une partie
   *[other] jusqu’à { $games } parties
} à la fois. Un délai dépassé perd la partie. Appuie sur **Rejoindre** pour jouer ; l’organisateur appuie sur **Lancer**.
    -# { $terms }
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
league-alt-text = La grille de la ligue. Le message donne chaque ligne : rang, nom, points et résultats contre chaque joueur.
league-leave-ask = Quitter { $title } ? Tu perds tes parties de ligue en cours, et celles à venir par forfait.
league-left = Tu as quitté { $title }, et perdu tes parties restantes par forfait.
league-cancel-ask = Annuler { $title } ? Plus aucune partie ne commencera, et il n’y aura pas de vainqueur.
