event-started = { $rematch ->
    [yes] La revanche commence !
   *[no] La partie commence ! Encercle l’autre reine pour gagner : choisis une pièce ci-dessous pour la jouer.
}
    -# { $terms }
series-next = 🔁 La { $count }e partie de la série commence, couleurs inversées.
series-goes-on = 🔁 La prochaine partie de la série suit.
series-over = 🔁 La série s’arrête ici.
series-stopped = 🔁 { $player } a arrêté la série.
series-last-game = Cette partie continue, et c’est la dernière.
folded = -# Partie { $game } · { $what }
folded-took-back = Un coup a été repris.
folded-more-time = Du temps a été accordé.
folded-overdue = Le délai a expiré.
folded-reminder = Un rappel.
event-earlier-moves = Après { $count ->
    [one] 1 autre coup
   *[other] { $count } autres coups
} :
event-planned = { $report } (prévu d’avance)
event-took-back = ↩️ Le dernier coup de { $player } a été repris, avec tout ce qui a suivi.
event-reminder = ⏰ Rappel : cette partie attend.
event-resumed = { $cause ->
    [restore] ⚠️ Mes parties ont été restaurées d’une sauvegarde, les derniers coups sont peut-être perdus. Voici la partie actuelle. Le joueur au trait a au moins un jour.
   *[long-stop] 🐝 Me revoilà après un long arrêt. Personne n’a perdu de temps.
}
event-more-time = ⏳ { $player } a accordé du temps.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } propose la nulle. La proposition expire si tu joues.
   *[takeback] ↩️ { $other }, { $asker } demande à reprendre son dernier coup, et la réponse éventuelle.
}
event-declined = { $asker }, { $other } a refusé la { $kind ->
    [draw] nulle
   *[takeback] reprise
}. La partie continue.
event-overdue = ⌛ { $waiting }, { $late } a dépassé le délai. Tu peux réclamer la victoire ou donner du temps ; d’ici là, un coup compte encore. Si rien ne se passe, tu gagneras { $time }.
event-away = 🌴 { $other }, { $away } est en vacances jusqu’au { $time }. Sa pendule est arrêtée dans toutes vos parties.
event-away-round-ends = Dans cette partie de ligue, sa pendule repart le { $time }, à la fin de la ronde.
link-channel = La partie est dans { $channel }.
link-thread = La partie a commencé, dans son propre fil sous { $channel }.
link-dm = La partie est dans tes messages privés avec moi.
link-place = -# Depuis { $channel }
dm-refused = { $player }, { $about } (Je n’ai pas pu t’écrire en privé.)
dm-refused-game = il y a du nouveau dans la partie { $game }.
dm-refused-league = il y a du nouveau dans ta ligue.
dm-refused-challenge = il y a du nouveau sur un défi.
missed-notice = Je n’ai pas pu te joindre pour { $count ->
    [one] la partie
   *[other] les parties
} { $games }, ni sur place ni en privé. **Mes parties**, sous **Plus**, fait le point. Pour recevoir mes messages, autorise les messages privés d’un serveur où je suis, ou ajoute-moi à tes applications.
answer-only = { $obstacle ->
    [private-thread] Ce fil est privé, je ne peux donc que répondre ici. Pour m’y faire entrer, mentionne-moi.
    [voice-channel] Ceci est le chat d’un salon vocal, je ne peux donc que répondre ici. Pour m’y faire entrer, un responsable peut m’y donner Se connecter.
    [no-bot-user] Ce serveur n’a ajouté que mes commandes, je ne peux donc que répondre ici. Un responsable peut m’ajouter de nouveau avec le lien de mon hébergeur.
    [user-install] Je ne peux que répondre ici, car je ne suis pas dans cette conversation. Les boutons font tout, personne d’autre n’a besoin de m’ajouter.
   *[permissions] Je ne peux que répondre dans ce salon. Un responsable peut m’y donner Voir le salon, Envoyer des messages et Joindre des fichiers.
} Chaque coup s’affiche ici, et les rappels partent en privé si possible.
event-last-call = 🚨 **Dernier rappel !** Il n’y en aura pas d’autre : si aucun coup n’est joué, la partie se termine { $time }.
event-extended = ⏳ La direction de la ligue a prolongé cette partie { $days ->
    [one] d’un jour
   *[other] de { $days } jours
}.
event-back = 🐝 { $other }, { $back } a écourté ses vacances. Ses pendules tournent de nouveau.
reminder-others = { $count ->
    [one] **1 autre partie t’attend :**
   *[other] **{ $count } autres parties t’attendent :**
}
reminder-game = Partie { $game } contre { $opponent }
reminder-rest = -# `/hive games` les liste toutes.
