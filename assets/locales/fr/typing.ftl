## Coups écrits

typed-queen = reine abeille reine-abeille reine-des-abeilles reines
typed-beetle = scarabée scarabées scarab scara
typed-spider = araignée araignées
typed-grasshopper = sauterelle sauterelles criquet grillon
typed-ant = fourmi fourmis
typed-mosquito = moustique
typed-ladybug = coccinelle cocci
typed-pillbug = cloporte
typed-white = blanc blanche blancs blanches
typed-black = noir noire noirs noires
typed-mine = mon ma mes propre mien mienne notre mon-autre
typed-theirs =
    son sa ses ton ta tes votre vos leur tien tienne sien sienne adverse adverses adversaire ennemi
    ennemie ennemis ordinateur bot
typed-first = premier première 1er 1re 1ère
typed-second = deuxième second seconde 2e 2ème
typed-third = troisième 3e 3ème
typed-number = numéro num no
typed-counts = un/une deux trois quatre cinq six sept huit neuf dix onze douze/midi
typed-steps = case cases pas cran crans pièce pièces tuile tuiles hexagone hexagones
typed-clock = h heure heures
typed-at-hour = vers
typed-left = gauche ouest O
typed-right = droite droit l'est côté-est plein-est flanc-est E
typed-above = haut au-dessus supérieur supérieure nord N
typed-below = bas dessous sous inférieur inférieure sud S
typed-northwest = nord-ouest NO
typed-northeast = nord-est NE
typed-southwest = sud-ouest SO
typed-southeast = sud-est SE
typed-top = dessus sommet
typed-onto = sur couvr* recouvr* empil*
typed-beside =
    côté près proche contre coll* touch* contact contact-avec adjacent adjacente voisin voisine
    derrière devant après autre-côté opposé delà
typed-near = bloqu* coinc* clou* attaqu* encercl* entour* immobilis*
typed-hive = ruche plateau table ligne rangée
typed-just = droit
typed-over = par-dessus au-dessus survol* travers* franch* enjamb*
typed-between = entre
typed-from = depuis quitt* part partant
typed-to = vers au aux jusqu' pour direction
typed-with = avec utilis* grâce via
typed-like = comme copi* imit* pouvoir capacité mode façon manière mouvement déplacement
typed-and = et aussi
typed-new = nouveau nouvelle nouvel autre main réserve ajout* rajout* introdui* en-jeu
typed-place = pose poser posez posé posée posons posant place sors sortir plaç*
typed-put = mets met mis mise dépos* repos* cale caler mett*
typed-go =
    aller va vais allez allons vient viens venir jouer joue jouez tour coup atterri* retomb* tombe
    arriv* fini* termin* arrêt* occup* ferm* envoi* envoy* amène* amener ramèn* fait fais faire
    commenc* ouvre file filer
typed-move =
    déplac* boug* avanc* recul* décal* passe passer passant emmèn* vole fuit échapp* pouss* sauv*
typed-slide = gliss* march* court cours ramp* contourn* long*
typed-jump = saut* bond*
typed-climb = mont* grimp* escalad* empil*
typed-descend = descend* redescend*
typed-go-up = mont* remont*
typed-go-down = descend*
typed-throw =
    lanc* jett* jeter soulèv* prend* attrap* port* transport* projet* balanc* spécial spéciale
typed-pass = passer passe
typed-unsupported = ne n' non jamais sans sauf ou lieu mais loin pas
typed-filler =
    à le la les l' de du des d' en dans par qui que qu' se s' il elle lui y ce cet cette celui celle
    c' ça est sont être trouve situé située coin bord flanc bout diagonale ligne-droite tout-droit
    file-de centre milieu emplacement endroit position espace trou creux vide libre l'autre dernier
    dernière même seul seule tout toute le-tour autour je j' m' me moi on tu te t' veux voudrais
    aimerais peux pouvez peut pense maintenant là ici puis ensuite alors donc juste pile bien
    exactement directement ok bon hop voilà bonjour salut mdr s'il-te-plaît s'il-vous-plaît stp svp
    merci là-où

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
