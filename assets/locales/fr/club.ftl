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
        [0] Personne n’a encore fini de partie ici. Lances-en une avec `/hive challenge`
       *[other] **Classement**
    }
leaderboard-order = -# Les classements établis d’abord, puis les autres par victoires moins défaites. Un classement avec ? est provisoire : il repose sur des parties rares ou anciennes.

puzzle-heading = **Problème :** tu as les { $side }. Encercle l’autre reine { $moves ->
    [one] en un coup.
   *[other] en { $moves } coups, contre toute défense.
}{ $rules ->
    [tournament] {" "}(Règles de tournoi.)
   *[classic] {""}
}
puzzle-defender = Ordinateur
puzzle-right = ✅ Exact !
puzzle-wrong = ❌ Ce coup ne gagne pas.
puzzle-refuted = ❌ Cela ne gagne pas à temps. Voici la réponse :
puzzle-own-game = 🔁 **Tiré de ta partie :** tu as manqué un gain ici, au coup { $number }.
    -# { $game }
puzzle-solved = 🎉 **Résolu !**
puzzle-hint = 💡 Joue { $piece }.
puzzle-solution = **La solution :**
profile-computer = Contre { $level ->
    [0] l’ordinateur adaptatif
   *[other] l’ordinateur niveau { $level }
} : { $tally }
puzzle-posted = -# Appuie sur **Résoudre** : personne d’autre ne voit tes coups.
puzzle-daily = 🧩 **Le problème du jour**
puzzle-solvers = ✅ Résolu par { $players }
puzzle-other-solvers = encore { $count }
puzzle-daily-set = { $on ->
    [yes] Ce salon reçoit un problème par jour. Pour arrêter : `/hive-club puzzle daily:false`.
   *[no] Ce salon ne reçoit pas le problème du jour.
}
