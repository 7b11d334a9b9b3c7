help = **Hive : encercle l’autre reine pour gagner.**
    1. **Commence :** défie avec `/hive challenge` un ami, qui appuie sur **Accepter**.
    2. **Joue :** choisis une pièce sous le plateau, puis un numéro, puis **Confirmer**.
    3. **Prends ton temps :** je te mentionne quand c’est à toi. `/hive games` liste tes parties.
    Tu découvres Hive ? Appuie sur **Apprendre à jouer**. Tu préfères écrire ? `/hive move fourmi à gauche de la reine noire`
    -# Aussi : `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
rules-goal = Remplis les six cases autour de la reine adverse, et tu gagnes. La couleur de ces six pièces est sans importance : ici, trois sont aux Noirs eux-mêmes.
    Il n’y a pas de plateau. Les Blancs commencent, et à chaque tour tu **poses** une nouvelle pièce ou tu en **déplaces** une.
rules-placing = Une nouvelle pièce doit toucher ta couleur, et pas l’autre : la fourmi blanche peut aller de 1 à 5. Seule la première pièce de chaque camp fait exception.
    Ta **reine** doit être posée au plus tard à ton quatrième tour, et aucune de tes pièces ne bouge avant. Si tu ne peux ni poser ni déplacer, je passe pour toi.
rules-one-hive = Les pièces doivent toujours former un seul groupe, même pendant que l’une bouge.
    La fourmi marquée ne peut pas bouger : la soulever isolerait la reine blanche. Clouer ainsi des pièces est une grande part du jeu.
rules-gates = Les pièces glissent sur la table, elles ne peuvent donc pas se faufiler entre deux autres.
    La reine marquée peut aller en 1 ou 2, mais pas au milieu : le passage est trop étroit. Une sauterelle saute par-dessus, et un scarabée ou une coccinelle peut y entrer par le haut.
rules-queen = La reine fait un pas le long de la ruche, ici en 1 ou 2.
    Elle est lente, mais un pas peut ruiner toute une attaque. Garde-la libre, et cloue celle de l’adversaire.
rules-beetle = Le scarabée fait un pas : au sol (1, 2) ou sur n’importe quelle pièce (3, 4), puis de là sur la ruche ou de nouveau en bas.
    Une pièce couverte ne bouge pas, et une pile a la couleur de sa pièce du dessus.
rules-spider = L’araignée fait exactement trois pas le long de la ruche, sans revenir en arrière.
    Celle-ci finit en 1 par le haut, ou en 2 par le bas.
rules-grasshopper = La sauterelle saute en ligne droite une ou plusieurs pièces, jusqu’à la première case vide : une pièce vers 1, ou trois vers 2.
    Elle ne glisse pas, et peut donc sauter dans un trou.
rules-ant = La fourmi va aussi loin qu’elle veut autour de la ruche, ici de 1 à 12.
    Elle ne passe pas un passage étroit. C’est la meilleure pièce pour clouer les autres.
rules-mosquito = Une extension. Le moustique se déplace comme tout insecte qu’il touche, des deux couleurs : ici en sauterelle (1, 3) ou en reine (2, 4).
    Sur la ruche, il est un scarabée jusqu’à ce qu’il descende. Un autre moustique ne lui donne rien.
rules-ladybug = Une extension. La coccinelle fait exactement deux pas sur la ruche, puis descend sur une case vide.
    Celle-ci passe sur la reine et l’araignée, et descend de 1 à 4.
rules-pillbug = Une extension. Le cloporte fait un pas, ou reste et **lance** une voisine des deux couleurs sur une case vide à côté de lui : ici la reine noire, en 1, 2 ou 3.
    Il ne peut pas lancer une pièce empilée, qui tient la ruche ou qui vient de bouger. Une pièce lancée se repose un tour.
rules-picture =
    - L’**anneau orange** est le dernier coup, et la case en pointillé son point de départ.
    - Un **anneau rose** est la pièce qui l’a lancée, et ⏸ une pièce au repos pour un tour.
    - Les **petites tuiles** sur une tuile sont les pièces dessous, de haut en bas. Une petite couronne est une reine couverte.
    - La **couronne** compte les côtés pris de cette reine : 6/6 perd.
    - À côté de chaque nom figurent les pièces encore en main.
rules-endings = Une reine encerclée perd aussitôt, quel que soit l’auteur du coup. Si un coup encercle les deux, comme ici, c’est nulle.
    C’est aussi nulle quand une position revient pour la troisième fois, même tournée ou en miroir, ou d’un commun accord. On peut aussi abandonner, ou perdre au temps.
rules-notation = Elle n’est jamais nécessaire, mais se tape vite. Une pièce, c’est sa couleur (**w** blanc, **b** noir), sa lettre et son numéro : `wQ`, `bA2`. Les lettres sont **Q** reine, **B** scarabée, **S** araignée, **G** sauterelle, **A** fourmi, **M** moustique, **L** coccinelle et **P** cloporte.
    Un coup, c’est la pièce, puis une voisine de sa destination avec un signe pour le côté :
    1 : `bA1 \wQ` · 2 : `bA1 wQ/`
    3 : `bA1 -wQ` · 4 : `bA1 wQ-`
    5 : `bA1 /wQ` · 6 : `bA1 wQ\ `
    Sans signe, c’est dessus : `bB1 wQ`.
rules-rule-sets = Ici, on joue d’habitude en règles **classiques**. Celles de **tournoi**, utilisées par les sites en ligne, diffèrent sur deux points :
    - La reine ne peut pas être ta première pièce.
    - Les passages étroits arrêtent aussi le scarabée. Celui-ci peut se faufiler en 3 en classique, mais pas en tournoi.
