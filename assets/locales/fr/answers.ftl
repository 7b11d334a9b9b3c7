resign-ask = { $loses ->
    [yes] Abandonner la partie { $game } ? { $opponent } gagnera.
   *[no] Quitter la partie { $game } contre { $opponent } ? Vous n’avez pas encore joué tous les deux, elle sera donc annulée, sans résultat.
}
dismissed = Rien n’a été changé.

settings = { $changed ->
    [yes] **Réglages enregistrés.**
   *[no] **Tes réglages.**
} Ils valent partout où tu joues. Change chacun avec son menu ou son bouton.
    Rappels : { $reminders }
setting-notices = Notifications
setting-language = Langue
setting-confirm = Coups écrits en notation
setting-confirm-taps = Coups aux boutons
vacation-on = 🌴 Tu es en vacances jusqu’au { $time }, tes pendules sont arrêtées. Tu peux quand même jouer. Jours restants cette année : { $left }.
vacation-late = ⚠️ Dans au moins une partie, ton temps était déjà écoulé. Tant que tu n’as pas joué, ton adversaire peut réclamer la victoire : vois `/hive games`.
vacation-round-ends = ⚠️ Dans ta ligue suisse, ta pendule repart le { $time }, à la fin de la ronde.
vacation-off = Tu n’es pas en vacances. Jours restants cette année : { $left }. Les vacances arrêtent tes pendules.
vacation-menu = Prendre des vacances
vacation-days = { $days } { $days ->
    [one] jour
   *[other] jours
}
forget-ask = Ceci **abandonne toutes tes parties**, où qu’elles soient, et efface ton identifiant, tes noms, réglages, plans et classements. Tes adversaires gardent leurs parties contre « un ancien joueur ». C’est irréversible.
forget-done = Tes parties sont abandonnées, et tout ce que je gardais sur toi est effacé. Les messages déjà publiés restent sur Discord.
admin-settings = { $changed ->
    [yes] **Enregistré.**
   *[no] **Réglages de ce serveur.** Change-les avec les options de `/hive-admin settings`.
}
    Salon des parties : { $channel }
    Un fil par partie : { $threads ->
    [yes] oui
   *[no] non
}
    Anciens plateaux : { $pictures ->
    [yes] gardent leur image
   *[no] réduits à une ligne
}
    Résultats dans le salon du fil : { $results ->
        [yes] oui
       *[no] non
    }
    Par défaut : { $terms }
    Langue : { $language }
admin-any-channel = là où le défi a été lancé
settings-reminders = À quel rythme te rappeler une partie qui t’attend ? Dans tous les cas, tu reçois un dernier rappel deux heures avant un délai qui met fin à la partie.
setting-reminders = Rappels
