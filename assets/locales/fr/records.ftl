export = Partie { $game }, { $format ->
    [pgn] en Hive PGN, pour Mzinga et hivegame.com.
   *[uhp] en UHP, le format que lisent Mzinga et d’autres programmes de Hive.
}
export-game-string = Partie { $game }, en UHP.
export-not-tournament = ⚠️ Les programmes qui suivent les règles de tournoi refuseront le coup { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Moi seul connais les handicaps. { $format ->
        [pgn] Les autres programmes montreront toutes les pièces, et peuvent refuser un tour passé.
       *[uhp] Les autres programmes refuseront ce fichier : donne-leur le PGN.
    }
open-on-hivegame = Ouvrir sur hivegame.com
import-heading = **Partie importée** · ⚪ { $white } contre ⚫ { $black }
import-finished = -# Visible par toi uniquement, pendant 7 jours. Elle ne compte pas comme une partie jouée ici.
import-unfinished = La partie n’est pas finie. **Défier d’ici** invite n’importe qui à la continuer ; pour choisir quelqu’un, utilise `/hive challenge position:import`.

record-won = 🏆 D’après le fichier, les { $side } ont gagné.
record-resigned = 🏆 Les { $side } ont gagné : les { $loser } ont abandonné.
record-out-of-time = 🏆 Les { $side } ont gagné : les { $loser } ont dépassé le temps.
record-drawn = 🤝 D’après le fichier, la partie est nulle.
record-agreed = 🤝 Les joueurs ont convenu de la nulle.
record-aborted = D’après le fichier, la partie a été annulée.

record-refused = Je n’arrive pas à lire cette partie. { $cause }
record-too-large = Le fichier dépasse { $limit } Mo. Envoie une seule partie, en texte et non en zip ou en image.
record-too-long = Elle dépasse la limite de { $limit } coups.
record-unknown = Envoie un texte UHP, une liste de coups, un Hive PGN, un .sgf de BoardSpace, un journal de Board Game Arena ou un lien vers une position sur hivegame.com.
record-empty = Le fichier est vide.
record-archive = C’est une archive. Décompresse-la et envoie une seule partie.
record-picture = C’est une image. Envoie les coups en texte.
record-link-without-moves = Ce lien ne contient aucun coup, et je n’ouvre pas les liens. Télécharge la partie sur son site et envoie le fichier.
record-variant = Je ne joue pas à la variante « { $name } ». Je joue à Base, avec ou sans M, L et P.
record-handicap = « { $text } » n’est pas un handicap. C’est jusqu’à { $limit } pièces d’un camp, sans la reine, comme `wA2 wA3`.
record-unclosed = Une parenthèse, un crochet ou une accolade de la ligne { $line } reste ouvert.
record-unreadable = Je ne comprends pas « { $text } » à la ligne { $line }.
record-move = Ligne { $line }, coup { $number }, « { $text } » : { $cause }
record-not-notation = Ce n’est pas de la notation, comme `wA1 -bQ`.
record-unclear-side = Le côté n’est pas clair. Écris-le avec un signe, comme `wB1 wQ/`, et mets les remarques entre accolades.
record-no-destination = Il manque la destination.
record-no-landmark = { $piece } n’est pas sur la table.

remark-several-games = Il y a plusieurs parties, voici la première.
remark-colors-swapped = Les Noirs ont commencé, les couleurs sont donc inversées.
remark-type-inferred = Les extensions ne sont pas indiquées, je les déduis des pièces jouées.
remark-result-ignored = Le résultat indiqué est ambigu ou contredit les coups, il est ignoré.
remark-renumbered = Les insectes identiques sont renumérotés dans leur ordre de pose.
remark-not-utf8 = Certains caractères ne sont pas en UTF-8, des noms peuvent être faux.
remark-other-lines-skipped = L’analyse contient aussi d’autres coups. Ceux-ci mènent à la position affichée.
remark-pass-added = Il manquait un tour passé obligatoire, ajouté comme coup { $number }.
remark-past-repetition = La partie continue après une nulle par répétition au coup { $number }.
remark-miscounted = La ligne { $line } compte les coups autrement, il en manque peut-être.
remark-text-skipped = Du texte étranger à la partie a été ignoré, d’abord à la ligne { $line }.
