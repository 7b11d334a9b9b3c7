local-player = Joueur { $number }
local-computer = l’ordinateur
local-welcome =
    Hive à deux sur un clavier. Encercle l’autre reine pour gagner.
    Tape un coup, comme wA1 ou fourmi, ou un numéro entre [crochets].
    ? propose des coups, et /help explique le reste.
local-help =
    À ce clavier :
      wA1 -bQ    joue un coup, tout comme : fourmi à gauche de la reine noire
      2          prend le choix [2]
      ?          propose des coups, et fourmi? ceux des fourmis
      Entrée     réaffiche le plateau
      /switch    agit pour l’autre joueur ; le tour change tout seul
      /quit      quitte ; chaque coup est déjà enregistré
    Un signe avant ou après une pièce désigne une case à côté d’elle :
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    Sur le plateau, * marque le dernier coup, et un nombre sous une pièce est la hauteur de sa pile.
local-commands = Commandes, avec les options écrites nom:valeur. Le mot hive est facultatif.
local-goodbye = Enregistré dans { $path }. Relance la même commande pour continuer.
local-hand-white = Main des Blancs
local-hand-black = Main des Noirs
local-stack = Pile, depuis le haut
local-saved = Enregistré : { $path }
local-not-saved = Impossible d’enregistrer { $path } : { $cause }
local-no-suggestions = Rien ne correspond. Appuie sur Entrée pour voir le plateau.
local-no-such-choice = Il n’y a pas de choix { $number }. Appuie sur Entrée pour voir le plateau et ses choix.
local-no-such-command = Cette commande n’existe pas. /help les liste.
local-usage = Écris-le ainsi : { $usage }
local-bad-value = { $option } ne peut pas être "{ $value }". Valeurs possibles : { $expected }
local-unreadable-file = Impossible de lire { $path } : { $cause }
local-line-too-long = Cette ligne est trop longue.
local-side-board = Ce plateau n’est pas la partie, et ses coups se choisissent par numéro. /hive board revient à la partie.
