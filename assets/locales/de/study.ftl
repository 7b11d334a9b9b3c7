review-working = Die Partie wird ausgewertet… { $bar } { $percent } %
review-failed = Die Auswertung wurde unterbrochen. Bitte fordere sie erneut an.
review-lead = Das Diagramm zeigt, wer laut Computer nach jedem Zug besser stand. { $count ->
    [0] Kein einzelner Zug hat die Partie entschieden.
    [one] Ein Zug zählte am meisten:
   *[other] Diese Züge zählten am meisten:
}
review-alt-text = Ein Diagramm, wer nach jedem Zug besser stand. Die Nachricht nennt die Wendepunkte.
review-point = Zug { $number } von { $side }, { $notation }, { $what }
review-missed-win = verpasste einen erzwungenen Sieg in { $moves }.
review-allowed-win = ließ einen erzwungenen Sieg in { $moves } zu.
review-lost-ground = senkte die Chancen von etwa { $before } % auf { $after } %.
plan-can-save = Spiele den gegnerischen Zug und deine Antwort, dann **Variante speichern**: Kommt der Zug, antworte ich sofort für dich.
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
analysis-can-play = Du bist in der Partie dran und kannst den ersten dieser Züge spielen.
analysis-engine = 💡 Der Computer würde so ziehen und gibt { $side } etwa { $chance } %.
shared-by = -# Geteilt von { $player }
shared-heading = **Geteilte Partie**
review-lost-at = **{ $side } verlor die Partie in Zug { $number }** und kam nicht mehr zurück.
review-lost-at-end = **{ $side } hatte noch echte Chancen**, als die Partie endete.
review-beside = 🟠 Gespielt: { $played }
    🔵 Besser, mit 1 markiert: { $better }
review-line = So hätte es weitergehen können: { $line }
reason-suffered = Nach Zug { $number } { $fact }. Der bessere Zug vermeidet das.
reason-not-escaped = Nach Zug { $number } { $fact }, wie schon zuvor. Der bessere Zug beendet das.
reason-released = Bis dahin { $fact }. Nach Zug { $number } war das vorbei, mit dem besseren Zug bleibt es so.
reason-not-imposed = Das verpasste eine Variante mit diesem Ergebnis: Nach Zug { $number } { $fact }.
# Diese folgen auf „Nach Zug 12“ und beginnen daher mit dem Verb. $piece steht im Akkusativ.
restraint-queen-covered = war die { piece-color }e Königin bedeckt
restraint-queen-trapped = hatte die { piece-color }e Königin keinen Ausweg
restraint-sides = { $count ->
    [6] war die { piece-color }e Königin umzingelt
    [one] war mindestens 1 Seite der { piece-color }en Königin besetzt
   *[other] waren mindestens { $count } Seiten der { piece-color }en Königin besetzt
}
restraint-pinned = hielt eine Fesselung { $piece } fest
restraint-covered = bedeckte ein anderer Stein { $piece }
restraint-free = { $count ->
    [0] konnte kein { piece-color }er Stein ziehen
    [one] konnte nur ein { piece-color }er Stein ziehen
   *[other] konnten höchstens { $count } { piece-color }e Steine ziehen
}
