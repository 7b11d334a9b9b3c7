lessons = **Lerne Hive beim Spielen.** Zehn Lektionen von ein, zwei Minuten zeigen dir das ganze Spiel, drei weitere die Erweiterungen. Du spielst Weiß, und ein falscher Zug kostet nichts.
lesson-heading = **Lektion { $title }** · { $step } von { $steps }
lesson-won = 🏆 Alle sechs Seiten sind besetzt: Du gewinnst!

lesson-placing = Steine setzen
lesson-placing-rule = Hive hat kein Brett: Die Steine bilden es. In jedem Zug **setzt** du einen neuen Stein oder **ziehst** einen. Tippe unten auf einen Stein, dann auf die Zahl seines Feldes, dann auf **Bestätigen**.
lesson-placing-done = Ein neuer Stein darf nur deine eigene Farbe berühren. Deine Königin muss spätestens im vierten Zug gesetzt werden, und vorher zieht keiner deiner Steine.
lesson-goal = So gewinnst du
lesson-goal-rule = Du gewinnst, wenn du alle sechs Felder um die andere Königin füllst. Steine **beider** Farben zählen. Die Krone neben jedem Namen zeigt, wie viele besetzt sind.
lesson-goal-done = Die schwarzen Steine haben selbst mitgeholfen. Achte darauf, dass deine nicht deine Königin einengen.
lesson-queen = Die Königin
lesson-queen-rule = Die Königin gleitet **einen Schritt** am Schwarm entlang. Das ist langsam, doch ein Schritt kann einen ganzen Angriff zunichtemachen.
lesson-queen-done = Eine Königin, die noch ausweichen kann, ist schwer zu fangen. Lass ihr einen Ausweg.
lesson-ant = Die Ameise
lesson-ant-rule = Die Ameise läuft **beliebig weit** außen um den Schwarm.
lesson-ant-done = Ameisen sind deine schnellsten Steine. Halte sie frei, bis du sie brauchst.
lesson-spider = Die Spinne
lesson-spider-rule = Die Spinne gleitet **genau drei Schritte** am Schwarm entlang, nie zurück.
lesson-spider-done = Zähle die Schritte, bevor du eine Spinne setzt: drei Felder von ihrem Ziel entfernt.
lesson-grasshopper = Der Grashüpfer
lesson-grasshopper-rule = Der Grashüpfer **springt in gerader Linie** über einen oder mehrere Steine und landet auf dem ersten leeren Feld.
lesson-grasshopper-done = Setze einen Grashüpfer in eine Linie mit dem Feld, auf dem du ihn später brauchst.
lesson-beetle = Der Käfer
lesson-beetle-rule = Der Käfer zieht **einen Schritt** und kann auf jeden Stein **klettern**. Der Stein darunter kann nicht ziehen.
lesson-beetle-done = Ein Stapel hat die Farbe des obersten Steins. Sitzt dein Käfer auf der anderen Königin, kannst du neue Steine direkt neben sie setzen.
lesson-one-hive = Fesseln
lesson-one-hive-rule = Der Schwarm muss immer **zusammenhängen**, auch während eines Zugs. Hängt einer deiner Steine nur an einem gegnerischen, ist dieser **gefesselt**: Zöge er weg, wäre deiner abgetrennt.
lesson-one-hive-done = Fessle die gegnerischen Ameisen und die Königin, und halte deine eigenen möglichst frei. **Warum blockiert?** zeigt, was jeden Stein festhält.
lesson-gates = Engstellen
lesson-gates-rule = Ein gleitender Stein kann sich **nicht** zwischen zwei anderen **durchzwängen**. Deine Ameise kommt hier nicht auf das letzte Feld. Finde also einen Stein, der nicht hineingleiten muss.
lesson-gates-done = Das letzte Feld ist oft ein Loch. Heb dir dafür einen Grashüpfer oder Käfer auf.
lesson-defending = Verteidigen
lesson-defending-rule = So stoppst du einen Angriff: **Fessle** oder bedecke den angreifenden Stein, versperre ihm den Weg, oder zieh einen eigenen Stein von deiner Königin weg.
lesson-defending-done = 🎓 Das ist das ganze Spiel! Probiere es gegen den Computer, der sanft anfängt, oder mach mit den Erweiterungen weiter.
lesson-mosquito = Der Moskito
lesson-mosquito-rule = Eine Erweiterung. Der Moskito zieht wie **jedes Insekt, das er berührt**, gleich welcher Farbe.
lesson-mosquito-done = Neben einer Ameise ist er eine Ameise. Oben auf dem Schwarm bleibt er ein Käfer, bis er herunterkommt.
lesson-ladybug = Der Marienkäfer
lesson-ladybug-rule = Eine Erweiterung. Der Marienkäfer zieht **zwei Schritte auf dem Schwarm** und dann **einen hinunter**.
lesson-ladybug-done = Er kommt in Löcher, die kein gleitender Stein erreicht.
lesson-pillbug = Die Assel
lesson-pillbug-rule = Eine Erweiterung. Die Assel zieht einen Schritt, oder sie bleibt und **wirft** einen Nachbarn beliebiger Farbe auf ein leeres Feld neben sich. Tippe dazu auf den Stein, der geworfen werden soll.
lesson-pillbug-done = 🎓 Eine Assel neben deiner Königin kann sie aus der Gefahr werfen. Jetzt kennst du alle Insekten!

task-place = Setze einen Stein.
task-approach = Fülle ein weiteres Feld neben der schwarzen Königin.
task-win = Fülle das letzte Feld um die schwarze Königin.
task-cover = Klettere auf die schwarze Königin.
task-pin = Fessle { $piece }.
task-escape = Verschaffe deiner Königin mehr Platz.
task-defend = Schwarz umzingelt gleich deine Königin. Verhindere das.
task-with = Nimm { $gender ->
    [feminine] deine
   *[masculine] deinen
} { $bug }.

miss = ❌ { $why } Versuch es noch einmal.
miss-other-bug = Der Zug ist in Ordnung, aber diese Aufgabe ist für { $gender ->
    [feminine] deine
   *[masculine] deinen
} { $bug }.
miss-not-placed = Damit ziehst du einen Stein. Setzen kannst du die mit +.
miss-no-new-side = Danach sind neben der schwarzen Königin nicht mehr Felder besetzt als vorher.
miss-sides-free = Danach hat die schwarze Königin noch { $count ->
    [one] ein freies Feld
   *[other] { $count } freie Felder
} neben sich.
miss-not-covered = Dieser Zug endet nicht auf der schwarzen Königin.
miss-not-pinned = Danach kann Schwarz { $piece } noch wegziehen, ohne einen Stein abzutrennen.
miss-still-crowded = Danach liegen neben deiner Königin nicht weniger Steine als vorher.
miss-own-queen = Das füllt das letzte Feld um deine eigene Königin, und du verlierst.
miss-loses = Schwarz würde dann { $order } und gewinnen.
