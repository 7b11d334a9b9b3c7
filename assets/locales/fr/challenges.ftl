challenge = 🐝 { $opponent }, { $challenger } te défie à Hive !
challenge-rematch = 🐝 { $opponent }, { $challenger } demande une revanche !
challenge-open = 🐝 { $challenger } cherche une partie de Hive. Accepte pour jouer !
challenge-whoever-accepts = Qui accepte
challenge-color = { $color ->
    [white] { $challenger } a les Blancs{ $first ->
        [white] {" "}et commence.
       *[black] {" "}et joue en second.
    }
    [black] { $challenger } a les Noirs{ $first ->
        [black] {" "}et commence.
       *[white] {" "}et joue en second.
    }
   *[random] Les couleurs sont tirées au sort.
}
challenge-position = La partie commence à une position, après { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}. Les { $side } commencent.
challenge-accepted = 🐝 { $player } a accepté { $rematch ->
    [yes] la revanche contre
   *[no] le défi de
} { $challenger } : **Partie { $game }**.
challenge-was-declined = -# { $player } a refusé { $rematch ->
    [yes] la revanche contre
   *[no] le défi de
} { $challenger }.
challenge-private = 🔒 C’est une partie privée : chacun la joue en message privé avec moi, et elle n’est listée nulle part.
challenge-series = 🔁 C’est une série : à la fin d’une partie, la suivante commence, couleurs inversées. Chacun peut l’arrêter.
challenge-expires = -# Le défi expire { $time }. Tu découvres Hive ? Vois `/hive help`.
challenge-declined = { $challenger }, { $player } a refusé ton défi.
challenge-unreachable = { $challenger }, je ne peux pas écrire en privé à { $player }, ton défi privé est donc retiré.
challenge-sent = Ton défi est dans { $channel }.
challenge-silent = Je n’ai pas envoyé de notification : tes défis notifient une même personne { $limit } fois par jour au plus.
block-done = { $player } ne peut plus te défier ni accepter tes défis. Les parties et ligues en cours continuent.
block-undone = { $player } peut de nouveau te défier.
block-list = { $count ->
    [0] Tu n’as bloqué personne. Pour le faire, utilise `/hive block player:`.
   *[other] **Bloqués ({ $count })**
}
block-entry = Débloquer le numéro { $number }
block-menu = Débloquer quelqu’un
challenge-sent-privately = 🔒 J’envoie le défi en message privé. Une fois accepté, tu joueras en message privé avec moi.
challenge-cancelled = { $player } a annulé ce défi.
