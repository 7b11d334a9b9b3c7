button-accept = Accepter
button-decline = Refuser
button-block = Bloquer
button-cancel = Annuler
button-confirm = Confirmer
button-back = Retour
button-move = Jouer
button-other-move = Autre coup
button-other-piece = ◀ Autre pièce
button-other-cell = ◀ Autre case
button-stuck = Pourquoi bloqué ?
button-next-game = Partie suivante
button-more = Plus
button-rematch = Revanche
button-series = Lancer une série
button-handicap = Essayer un handicap
button-stop-series = Arrêter la série
button-board = Plateau
button-describe = Position en texte
button-rules = Règles
button-export = Exporter
button-export-pgn = Exporter en PGN
button-history = Historique
button-replay = Animation
button-first = ⏮ Début
button-step-back = ◀ Reculer
button-step-forward = Avancer ▶
button-last = Fin ⏭
button-jump = Aller au coup
button-challenge-from = Défier d’ici
button-private-from = Revanche privée depuis ici
button-draw = Proposer la nulle
button-takeback = Demander à reprendre
button-resign = Abandonner
button-keep-playing = Continuer
button-accept-offer = Accepter la { $kind ->
    [draw] nulle
   *[takeback] reprise
}
button-decline-offer = Refuser la { $kind ->
    [draw] nulle
   *[takeback] reprise
}
button-claim = Réclamer la victoire
button-give-time = Donner du temps
button-restart = Recommencer
button-save-line = Garder la variante
button-plans = Variantes gardées
button-new-line = Autre variante
button-my-games = Mes parties
button-settings = Réglages
button-vacation = Vacances
button-forget = Effacer mes données
button-open-challenge = Inviter n’importe qui
button-finished = Parties terminées
button-running = Parties en cours
button-previous = Précédent
button-next = Suivant
button-move-in = Jouer dans la partie { $number }
button-challenge = { $direction ->
    [from] Défi de { $player }
    [to] Annuler : { $player }
   *[open] Annuler le défi ouvert
}
button-play-computer = Affronter l’ordinateur
button-hint = Indice
button-review = Bilan
button-graph = Graphique
button-better-move = Meilleur coup { $number }
button-practise = Trouver le gain manqué
button-puzzle = Problème
button-solution = Solution
button-try-again = Réessayer
button-next-puzzle = Problème suivant
button-same-difficulty = Un autre du même niveau
button-leaderboard = Classement
button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-standings = Tableau
button-league-games = Parties
button-next-season = Saison suivante
button-take-over = Prendre le relais
button-end-vacation = Finir mes vacances
button-any-channel = Jouer dans tout salon
button-analyse = Analyser
button-type = Écrire un coup
button-play-first = Jouer { $notation }
button-play-line = Jouer et garder la variante
button-note = Note
button-delete-note = Supprimer la note
button-delete-move = Supprimer à partir de ce coup
button-engine = Meilleur coup
button-computer-from = Affronter l’ordinateur d’ici
button-share = Partager
button-share-gif = Partager en GIF
button-step-through = Coup par coup
button-solve = Résoudre
button-next-level = Essayer le niveau { $level }
button-learn = Apprendre à jouer
button-lessons = Leçons
button-start-lessons = Commencer
button-continue = Continuer
button-next-lesson = Leçon suivante
