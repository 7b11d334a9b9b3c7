review-working = Die Partie wird ausgewertet… { $bar } { $percent } %
review-failed = Die Auswertung wurde unterbrochen. Bitte fordere sie erneut an.
review-alt-text = Ein Diagramm, wer nach jedem Zug besser stand. Die Nachricht nennt die Wendepunkte.
review-line = So hätte es weitergehen können: { $line }
review-lead = Das Diagramm zeigt, wer laut Computer nach jedem Zug besser stand. { $count ->
    [0] Kein Zug hat viel verändert.
    [one] Ein Zug zählte am meisten:
   *[other] Diese Züge zählten am meisten:
}
review-cost-most = { $who ->
    [you] **Zug { $number } hat dich am meisten gekostet.**
   *[other] **Zug { $number } hat { $player } am meisten gekostet.**
}
review-stretch = **Kein einzelner Zug sticht heraus.** { $who ->
    [you] Deine teuersten Züge lagen zwischen Zug { $first } und Zug { $last }.
   *[other] Die teuersten Züge von { $player } lagen zwischen Zug { $first } und Zug { $last }.
}
review-no-mistake = { $who ->
    [you] **Der Computer findet keinen großen Fehler von dir.**
   *[other] **Der Computer findet keinen großen Fehler von { $player }.**
} Die Partie ging nach und nach verloren.
review-had-chances = { $who ->
    [you] **Du hattest noch echte Chancen**, als die Partie endete.
   *[other] **{ $player } hatte noch echte Chancen**, als die Partie endete.
}
review-last-moves = Nur die letzten { $count } Züge wurden ausgewertet.
review-point = { $who ->
    [you] Dein Zug { $number }: { $order }.
   *[other] Zug { $number } von **{ $player }**: { $order }.
}
review-missed-win = Das verpasste einen erzwungenen Sieg in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}.
review-allowed-win = Das ließ einen erzwungenen Sieg in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
} zu.
review-lost-ground = Das senkte { $who ->
    [you] deine
   *[other] die
} Chancen von etwa { $before } % auf { $after } %.
review-best-move = ⭐ { $who ->
    [you] Dein bester Zug war Zug { $number }: { $order }.
   *[other] Der beste Zug von **{ $player }** war Zug { $number }: { $order }.
}
review-better = 🟠 markiert diesen Zug. 🔵 Besser, mit 1 markiert: { $order }.
reason-suffered = Die Folge: { $fact }. Nach dem besseren Zug schafft das keine Antwort.
reason-not-escaped = Ein Problem blieb ungelöst: { $fact }. Der bessere Zug löst es, bei jeder Antwort.
reason-released = Dieser Vorteil ging verloren: { $fact }. Der bessere Zug behält ihn, bei jeder Antwort.
reason-not-imposed = Der bessere Zug erreicht bei jeder Antwort dies: { $fact }.
gain-imposes = Er erreicht bei jeder Antwort dies: { $fact }.
gain-ends = Er löst bei jeder Antwort dieses Problem: { $fact }.
restraint-queen-covered = Die { piece-color }e Königin ist bedeckt und kann nicht ziehen
restraint-queen-trapped = Die { piece-color }e Königin hat keinen Ausweg
restraint-sides = { $count ->
    [6] Die { piece-color }e Königin ist umzingelt
   *[other] Mindestens { $count } der sechs Seiten der { piece-color }en Königin sind besetzt
}
restraint-pinned = Eine Fesselung hält { $piece } fest
restraint-covered = Ein gegnerischer Stein bedeckt { $piece }
