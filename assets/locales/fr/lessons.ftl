lessons = **Apprends Hive en y jouant.** Dix leçons d’une ou deux minutes couvrent tout le jeu, et trois autres les extensions. Tu as les Blancs, et une erreur ne coûte rien.
lesson-heading = **Leçon { $title }** · { $step } sur { $steps }
lesson-won = 🏆 Les six côtés sont pris : tu gagnes !

lesson-placing = Poser des pièces
lesson-placing-rule = Hive n’a pas de plateau : ce sont les pièces qui le forment. À chaque tour, tu **poses** une nouvelle pièce ou tu en **déplaces** une. Touche une pièce ci-dessous, puis le numéro de sa case, puis **Confirmer**.
lesson-placing-done = Une nouvelle pièce ne peut toucher que ta couleur. Ta reine doit être posée au plus tard à ton quatrième tour, et aucune de tes pièces ne bouge avant.
lesson-goal = Comment gagner
lesson-goal-rule = Tu gagnes en remplissant les six cases autour de l’autre reine. Les pièces des **deux** couleurs comptent. La couronne à côté de chaque nom montre combien sont prises.
lesson-goal-done = Les pièces noires ont fait une partie du travail. Évite que les tiennes étouffent ta reine.
lesson-queen = La reine
lesson-queen-rule = La reine fait **un pas** le long de la ruche. C’est lent, mais un pas peut ruiner toute une attaque.
lesson-queen-done = Une reine qui peut encore s’écarter est dure à attraper. Laisse-lui une issue.
lesson-ant = La fourmi
lesson-ant-rule = La fourmi court **aussi loin qu’elle veut** autour de la ruche.
lesson-ant-done = Les fourmis sont tes pièces les plus rapides. Garde-les libres jusqu’au bon moment.
lesson-spider = L’araignée
lesson-spider-rule = L’araignée fait **exactement trois pas** le long de la ruche, sans revenir en arrière.
lesson-spider-done = Compte les pas avant de poser une araignée : à trois cases de là où tu la veux.
lesson-grasshopper = La sauterelle
lesson-grasshopper-rule = La sauterelle **saute en ligne droite** une ou plusieurs pièces, jusqu’à la première case vide.
lesson-grasshopper-done = Pose ta sauterelle dans l’axe de la case où tu la voudras.
lesson-beetle = Le scarabée
lesson-beetle-rule = Le scarabée fait **un pas**, et peut **grimper** sur n’importe quelle pièce. Celle du dessous ne peut plus bouger.
lesson-beetle-done = Une pile a la couleur de sa pièce du dessus. Avec un scarabée sur l’autre reine, tu peux poser de nouvelles pièces juste à côté d’elle.
lesson-one-hive = Le clouage
lesson-one-hive-rule = La ruche doit toujours rester **d’un seul tenant**, même pendant un coup. Accroche une de tes pièces à une seule pièce adverse, et celle-ci est **clouée** : partir isolerait la tienne.
lesson-one-hive-done = Cloue les fourmis et la reine adverses, et tâche de garder les tiennes libres. **Pourquoi bloqué ?** montre ce qui retient chaque pièce.
lesson-gates = Passages étroits
lesson-gates-rule = Une pièce qui glisse **ne peut pas se faufiler** entre deux autres. Ici, ta fourmi n’entre pas dans la dernière case : trouve une pièce qui y arrive sans glisser.
lesson-gates-done = La dernière case est souvent un trou. Garde une sauterelle ou un scarabée pour elle.
lesson-defending = Se défendre
lesson-defending-rule = Pour stopper une attaque, **cloue** ou couvre l’attaquant, barre-lui la route, ou éloigne une de tes pièces de ta reine.
lesson-defending-done = 🎓 Tu connais tout le jeu ! Essaie contre l’ordinateur, qui commence en douceur, ou passe aux extensions.
lesson-mosquito = Le moustique
lesson-mosquito-rule = Une extension. Le moustique se déplace comme **tout insecte qu’il touche**, blanc ou noir.
lesson-mosquito-done = À côté d’une fourmi, c’est une fourmi. Sur la ruche, il reste un scarabée jusqu’à ce qu’il descende.
lesson-ladybug = La coccinelle
lesson-ladybug-rule = Une extension. La coccinelle fait **deux pas sur la ruche**, puis **un pour descendre**.
lesson-ladybug-done = Elle entre dans des trous qu’aucune pièce n’atteint en glissant.
lesson-pillbug = Le cloporte
lesson-pillbug-rule = Une extension. Le cloporte fait un pas, ou reste et **lance** une voisine, blanche ou noire, sur une case vide à côté de lui. Pour cela, touche la pièce à lancer.
lesson-pillbug-done = 🎓 Un cloporte à côté de ta reine peut la lancer hors de danger. Tu connais maintenant tous les insectes !

task-place = Pose une pièce.
task-approach = Remplis une case de plus à côté de la reine noire.
task-win = Remplis la dernière case autour de la reine noire.
task-cover = Grimpe sur la reine noire.
task-pin = Cloue { $piece }.
task-escape = Donne de l’air à ta reine.
task-defend = Les Noirs vont encercler ta reine. Empêche-les.
task-with = Pièce à jouer : { $bug }.

miss = ❌ { $why } Réessaie.
miss-other-bug = Le coup est valable, mais il faut ici une autre pièce : { $bug }.
miss-not-placed = Cela déplace une pièce. Celles à poser portent un +.
miss-no-new-side = Après ce coup, il n’y a pas plus de cases prises qu’avant autour de la reine noire.
miss-sides-free = Après ce coup, la reine noire a encore { $count ->
    [one] une case libre
   *[other] { $count } cases libres
} à côté d’elle.
miss-not-covered = Ce coup ne finit pas sur la reine noire.
miss-not-pinned = Après ce coup, { $piece } peut encore partir sans isoler aucune pièce.
miss-still-crowded = Après ce coup, ta reine n’a pas moins de voisines qu’avant.
miss-own-queen = Ce coup remplit la dernière case autour de ta propre reine, et perd la partie.
miss-loses = Les Noirs pourraient alors { $order }, et gagner.
