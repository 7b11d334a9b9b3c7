export = Partie { $game }, { $format ->
    [pgn] als Hive PGN, für Mzinga und hivegame.com.
   *[uhp] als UHP-Text, den Mzinga und andere Hive-Programme lesen.
}
export-game-string = Partie { $game }, als UHP-Text.
export-not-tournament = ⚠️ Programme mit Turnierregeln lehnen Zug { $number } ab, { $notation }. { $rule }
export-handicap = ⚠️ Nur ich kenne Vorgaben. { $format ->
        [pgn] Andere Programme zeigen alle Steine und lehnen ein Passen vielleicht ab.
       *[uhp] Andere Programme lehnen diese Datei ab, gib ihnen das PGN.
    }
open-on-hivegame = Auf hivegame.com öffnen
import-heading = **Importierte Partie** · ⚪ { $white } gegen ⚫ { $black }
import-finished = -# Nur du siehst sie, 7 Tage lang. Sie zählt nicht als hier gespielte Partie.
import-unfinished = Die Partie ist nicht zu Ende. **Ab hier herausfordern** lädt alle zum Weiterspielen ein; für eine bestimmte Person nutze `/hive challenge position:import`.

record-won = 🏆 Laut Aufzeichnung gewinnt { $side }.
record-resigned = 🏆 { $side } hat gewonnen: { $loser } hat aufgegeben.
record-out-of-time = 🏆 { $side } hat gewonnen: { $loser } hat die Zeit überschritten.
record-drawn = 🤝 Laut Aufzeichnung ist es ein Remis.
record-agreed = 🤝 Beide haben sich auf Remis geeinigt.
record-aborted = Laut Aufzeichnung wurde die Partie abgebrochen.

record-refused = Diese Partie kann ich nicht lesen. { $cause }
record-too-large = Die Datei ist größer als { $limit } MB. Sende nur die eine Partie, als Text und nicht als Zip oder Bild.
record-too-long = Sie hat mehr als die erlaubten { $limit } Züge.
record-unknown = Sende einen UHP-Text, eine Zugliste, Hive PGN, eine .sgf-Datei von BoardSpace, ein Protokoll von Board Game Arena oder einen Link zu einer Stellung auf hivegame.com.
record-empty = Die Datei ist leer.
record-archive = Das ist ein Archiv. Entpacke es und sende eine Partie.
record-picture = Das ist ein Bild. Sende die Züge als Text.
record-link-without-moves = Der Link enthält keine Züge, und ich öffne keine Links. Lade die Partie dort herunter und sende die Datei.
record-variant = Die Variante „{ $name }“ spiele ich nicht. Ich spiele Base, mit oder ohne M, L und P.
record-handicap = „{ $text }“ ist keine Vorgabe. Das sind bis zu { $limit } Steine einer Seite ohne die Königin, etwa `wA2 wA3`.
record-unclosed = Eine Klammer in Zeile { $line } wird nie geschlossen.
record-unreadable = „{ $text }“ in Zeile { $line } verstehe ich nicht.
record-move = Zeile { $line }, Zug { $number }, „{ $text }“: { $cause }
record-not-notation = Das ist keine Notation wie `wA1 -bQ`.
record-unclear-side = Es ist unklar, welche Seite gemeint ist. Schreib die Seite als Zeichen, etwa `wB1 wQ/`, und setz Bemerkungen in geschweifte Klammern.
record-no-destination = Das Ziel fehlt.
record-no-landmark = { $piece } liegt nicht auf dem Tisch.

remark-several-games = Es sind mehrere Partien, und dies ist die erste.
remark-colors-swapped = Schwarz hat begonnen, daher sind die Farben getauscht.
remark-type-inferred = Die Erweiterungen sind nicht angegeben und folgen aus den gespielten Steinen.
remark-result-ignored = Das angegebene Ergebnis ist unklar oder passt nicht zu den Zügen und wird ignoriert.
remark-renumbered = Gleiche Insekten sind in der Reihenfolge ihres Einsetzens neu nummeriert.
remark-not-utf8 = Manche Zeichen sind kein UTF-8, daher können Namen falsch sein.
remark-other-lines-skipped = Die Analyse enthält noch andere Züge. Diese führen zur angezeigten Stellung.
remark-pass-added = Ein erzwungenes Passen fehlte und ist als Zug { $number } ergänzt.
remark-past-repetition = Die Partie geht nach einem Remis durch Wiederholung in Zug { $number } weiter.
remark-miscounted = Zeile { $line } zählt die Züge anders, es könnten also welche fehlen.
remark-text-skipped = Text, der nicht zur Partie gehört, wurde übersprungen, zuerst in Zeile { $line }.
