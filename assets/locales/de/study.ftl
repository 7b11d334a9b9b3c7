review-working = Die Partie wird analysiert… { $bar } { $percent } %
review-failed = Die Analyse wurde unterbrochen. Bitte fordere sie erneut an.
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
