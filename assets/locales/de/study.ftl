plan-can-save = Spiele den gegnerischen Zug und deine Antwort, dann **Variante speichern**: Kommt der Zug, antworte ich sofort für dich.
plan-offer = **{ button-confirm }** spielt nur diesen Zug. **{ button-play-line }** speichert auch diese bedingten Züge, die ich sofort für dich spiele:
plan-saved = Die Variante ist gespeichert.{ $replaced ->
    [0] {""}
   *[other] {" "}Sie ersetzt { $replaced } mit anderer Antwort.
}
plan-removed = Die Variante ist entfernt.
plan-list = { $count ->
    [0] Du hast in Partie { $game } keine bedingten Züge.
   *[other] **Deine bedingten Züge in Partie { $game }.** Jede Variante ist der gegnerische Zug, deine Antwort und so weiter. Niemand sonst sieht sie.
}
plan-first-pair = Gegenseite: { $theirs }. Du: { $mine }.
plan-remove-menu = Eine Variante entfernen
plan-remove = Variante { $number } entfernen
history-at = { $ply ->
    [0] Vor dem ersten Zug.
   *[other] Zug { $ply } von { $last }: { $report }
}
history-jump-label = Zugnummer, von 0 bis { $last }
replay-alt-text = Eine Animation einer Partie Hive, Zug für Zug. Züge: { $count }.
plan-played = ⏩ Dein bedingter Zug wurde gespielt.
analysis-heading = -# Analyse: Zieh für beide Seiten. Nur du siehst das, und nichts wird gespielt.
analysis-line = { $ply ->
    [0] Von Anfang an
   *[other] Nach Zug { $ply }
}{ $tried ->
    [0] :
    [one] , mit 1 Probezug:
   *[other] , mit { $tried } Probezügen:
}
analysis-turn = { $side } ist am Zug.
analysis-ahead = Weiter geht es mit: { $line }
analysis-branches = Zu einem Zweig springen ({ $count })
analysis-branch-length = Probierte Züge: { $count }
analysis-note-label = Deine private Notiz zu dieser Stellung
analysis-can-play = Du bist in der Partie dran und kannst den ersten dieser Züge spielen.
analysis-engine = 💡 Der Computer würde so ziehen und gibt { $side } etwa { $chance } %.
shared-by = -# Geteilt von { $player }
shared-heading = **Geteilte Partie**
# Diese folgen auf „Nach Zug 12“ und beginnen daher mit dem Verb. $piece steht im Akkusativ.
