picker-choose-piece = Choisis une pièce. Celles avec + sont en main.
picker-no-queen = Choisis une pièce pour la poser. Elles pourront bouger une fois leur reine sur la table.
picker-choose-cell = **Où va { $piece } ?**
picker-looking = Voici les cases où peut aller { $piece }. C’est à { $player } de jouer.
picker-preview = Aperçu : { $order } · { $notation }
warning-repetition = ⚠️ **Ce coup fait nulle :** il répète une position pour la troisième fois.
warning-both-surrounded = ⚠️ **Ce coup fait nulle :** il encercle les deux reines.
warning-loses-at-once = ⚠️ **Attention :** après ce coup, l’ordinateur peut gagner aussitôt.
hint = 💡 L’ordinateur jouerait ceci.
stuck = { $count ->
    [0] Toutes les pièces posées des { $side } peuvent bouger.
   *[other] **Pourquoi les pièces marquées des { $side } ne peuvent pas bouger**
}
stuck-no-queen = 👑 { $pieces } : rien ne bouge tant que sa reine n’est pas sur la table.
stuck-covered = 🔴 { $pieces } : sous une autre pièce.
stuck-resting = ⏸️ { $pieces } : au repos ce tour-ci, après un lancer.
stuck-splits-hive = 📌 { $pieces } : soulever la pièce couperait la ruche en deux.
stuck-gates = ⛔ { $pieces } : sans issue. Les barres rouges sont des passages trop étroits.
stuck-no-destination = ❌ { $pieces } : son déplacement ne mène à aucune case.
warning-own-queen = ⚠️ **Ce coup perd la partie :** il encercle ta propre reine.

game-number = Partie { $number }
game-title = { game-number } · { $white } – { $black }
series-title = Série · { $white } contre { $black }
game-heading = **Partie { $game }** · ⚪ { $white } contre ⚫ { $black }
former-player = un ancien joueur
the-computer = l’ordinateur
computer-name = Ordinateur { $level }
terms-variant = { $rules ->
    [tournament] Règles de tournoi (la reine ne peut pas ouvrir)
   *[classic] Règles classiques (la reine peut ouvrir)
} · { $count ->
    [0] sans extension
   *[other] avec { $bugs }
}
terms-time = { $days ->
    [0] sans limite de temps
    [one] 1 jour par coup
   *[other] { $days } jours par coup
}
terms-rated = classée : pas de reprise, et un délai dépassé perd aussitôt
handicap-bugs = { $bug } ×{ $count }
handicap-given = { $player } { $mover ->
        [side] jouent
       *[player] joue
    } sans : { $pieces }.
handicap-give = Je joue sans : { $pieces }
handicap-take = L’autre joue sans : { $pieces }
handicap-level = Les deux camps ont toutes leurs pièces.
handicap-auto = Le handicap change d’une pièce à chaque victoire.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· un délai dépassé perd aussitôt
}
rating-changes = 📈 Classements : { $changes }
score = ⚔️ Score : { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
       *[other] , nulles : { $drawn }
    }
rating-too-short = Non classée : une partie compte dès que chaque camp a joué { $limit } tours.
turn-computer = L’ordinateur réfléchit…
turn = { $addressed ->
    [yes] { $player }, à toi de jouer ({ $side }).
   *[no] À { $player } ({ $side }) de jouer.
}
deadline = Le délai expire { $time }.
deadline-passed = Le délai a expiré { $time }, mais un coup compte tant que la victoire n’est pas réclamée.
deadline-on-vacation = La pendule est arrêtée pour des vacances ; le délai expire { $time }.
queen-due = La reine doit être posée maintenant.
offer-open = { $kind ->
    [draw] 🤝 { $player } propose la nulle.
   *[takeback] ↩️ { $player } demande à reprendre un coup.
}
offer-closed = -# { $kind ->
    [draw] 🤝 La proposition de nulle
   *[takeback] ↩️ La demande de reprise
} { $fate ->
    [accepted] a été acceptée.
    [declined] a été refusée.
   *[lapsed] a expiré.
}
won-surrounded = 🏆 { $winner } { $mover ->
    [side] gagnent
   *[player] gagne
} : la reine { $color ->
    [white] blanche
   *[black] noire
} est encerclée.
won = 🏆 { $winner } gagne : { $loser } { $by ->
    [timeout] a dépassé le temps.
   *[resignation] a abandonné.
}
drawn-both-surrounded = 🤝 Partie nulle : les deux reines sont encerclées en même temps.
drawn-repetition = 🤝 Nulle par répétition : la même position est apparue trois fois{ $likeness ->
    [turned] , dont une avec la ruche tournée.
    [mirrored] , dont une avec la ruche en miroir.
   *[same] .
}
drawn-agreement = 🤝 Partie nulle, d’un commun accord.
aborted-timeout = Partie annulée, sans résultat : { $player } n’a pas joué son premier coup à temps.
aborted-resignation = Partie annulée, sans résultat : un joueur est parti avant que les deux aient joué.
aborted-manager = Un responsable du serveur a annulé la partie, qui reste sans résultat.
aborted-series = Cette partie est annulée, et ne compte pas.
aborted-removal = La partie s’arrête ici et n’est pas classée : la direction de la ligue a retiré l’un de ses joueurs.
won-correction = ✏️ { $winner } gagne : la direction de la ligue a corrigé le résultat.
drawn-correction = ✏️ Partie nulle : la direction de la ligue a corrigé le résultat.
aborted-correction = ✏️ La partie reste sans résultat : la direction de la ligue l’a annulée.

caption-to-move = Au trait
caption-winner = Victoire
caption-draw = Nulle
caption-aborted = Annulée
caption-points = Pts
caption-buchholz = Buch.
caption-head-to-head = CD
caption-sonneborn-berger = SB
caption-queen-due = Reine à poser
caption-handicap = Handicap
caption-preview = Aperçu
caption-puzzle = Problème

position-turn = Hive, tour { $turn }, aux { $side } de jouer.
position-over = Hive, la position finale.
position-last-move = Dernier coup : { $deed }.
position-queen = Côtés pris de la reine { $color ->
    [white] blanche
   *[black] noire
} : { $count } sur 6.
position-resting = Au repos : { $piece }.
position-hand = { side } { $count ->
    [0] n’ont plus rien en main.
   *[other] ont en main : { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Les rangées partent du haut, les colonnes de la gauche. Une pièce touche celles à deux colonnes dans sa rangée, et à une colonne dans les rangées voisines.
position-empty = La table est vide.
position-row = Rangée { $row } : { $cells }.
position-cell = colonne { $column }, { $pieces }
position-over-piece = { $top } sur { $under }
computer-adaptive-name = Ordinateur { $level }.{ $tenths }
caption-analysis = Analyse
caption-lesson = Leçon
picker-type-label = Ex. : fourmi à gauche de la reine noire
terms-bank = réserve de { $days ->
    [one] 1 jour
   *[other] { $days } jours
}, plus { $hours ->
    [24] un jour
   *[other] { $hours } heures
} par coup, jusqu’à { $most } jours
banks = ⏳ Réserves de temps : ⚪ { $white } · ⚫ { $black }
