## Coups écrits

typed-queen = reine abeille reine-abeille reine-des-abeilles
typed-beetle = scarabée scarabées
typed-spider = araignée araignées
typed-grasshopper = sauterelle sauterelles criquet grillon
typed-ant = fourmi fourmis
typed-mosquito = moustique
typed-ladybug = coccinelle
typed-pillbug = cloporte
typed-white = blanc blanche blancs blanches
typed-black = noir noire noirs noires
typed-mine = mon ma mes propre
typed-theirs = son sa ses ton ta tes votre leur adverse adversaire ennemi ennemie ordinateur bot
typed-one = un une
typed-first = premier première 1er 1re
typed-second = deuxième second seconde deux 2e
typed-third = troisième trois 3e
typed-left = gauche ouest
typed-right = droite droit est
typed-above = haut supérieur supérieure nord
typed-below = bas dessous sous inférieur inférieure sud
typed-top = dessus sommet
typed-beside = côté près contre
typed-northwest = nord-ouest
typed-northeast = nord-est
typed-southwest = sud-ouest
typed-southeast = sud-est
typed-place = poser pose posez placer place placez nouveau nouvelle nouvel autre main
typed-throw = lancer lance lancez
typed-pass = passer passe
typed-filler =
    à le la les l' de du des d' au aux en et sur vers dans par avec coin diagonale centre milieu
    case une-case pièce tuile numéro tour déplacer déplace déplacez bouger bouge mettre mets met
    mettez jouer joue jouez aller va vais sauter saute monter monte grimpe avance utilise je j' moi
    tu veux voudrais peux pouvez maintenant juste bonjour s'il-te-plaît s'il-vous-plaît stp svp
    merci

typed-several = Cela correspond à { $count } coups. Lequel veux-tu ?
typed-which = Choisis le coup
typed-corrected = -# J’ai lu « { $typed } » comme « { $meant } ».
typed-no-destination = « { $text } » ne dit pas à côté de quelle pièce, alors choisis ici.
typed-illegal = Impossible de jouer { $notation }. { $reason }
typed-no-landmark = « { $text } » désigne une pièce qui n’est pas sur la table.
typed-no-fit = Aucun coup possible ne correspond à « { $text } ».
typed-unknown-word = Je ne comprends pas « { $word } ». Indique une pièce et sa destination, comme `fourmi à gauche de la reine noire` ou `wA1 -bQ`.
typed-unreadable = Je ne reconnais pas de coup dans « { $text } ». Indique une pièce et sa destination, comme `fourmi à gauche de la reine noire` ou `wA1 -bQ`.
typed-use-picker = Ou appuie sur **Jouer** pour voir tous les coups possibles.
