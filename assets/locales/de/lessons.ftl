lessons = **Lerne Hive beim Spielen.** Zehn Lektionen von ein, zwei Minuten zeigen dir das ganze Spiel, drei weitere die Erweiterungen. Du spielst Weiß, und ein falscher Zug kostet nichts.
lessons-tactics = Du kennst die Regeln schon? **{ button-tactics }** hat acht Lektionen mit den Ideen, die Partien gewinnen.
button-tactics = Taktik
button-lesson = Lektion: { $title }
lesson-heading = **Lektion { $title }** · { $step } von { $steps }
lesson-won = 🏆 Alle sechs Seiten sind besetzt: Du gewinnst!

lesson-placing = Steine setzen
lesson-placing-rule = Hive hat kein Brett: Die Steine bilden es. In jedem Zug **setzt** du einen neuen Stein oder **ziehst** einen. Wähle unten einen Stein, dann die Zahl seines Feldes, dann **Bestätigen**.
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
lesson-pillbug-rule = Eine Erweiterung. Die Assel zieht einen Schritt, oder sie bleibt und **wirft** einen Nachbarn beliebiger Farbe auf ein leeres Feld neben sich. Wähle dazu den Stein, der geworfen werden soll.
lesson-pillbug-done = 🎓 Eine Assel neben deiner Königin kann sie aus der Gefahr werfen. Jetzt kennst du alle Insekten!
lesson-pinning = Mit der Ameise fesseln
lesson-pinning-rule = Meist gewinnt, wer mehr **freie Steine** hat. Zieh eine Ameise auf ein Feld, auf dem sie **nur einen** gegnerischen Stein berührt: Der ist gefesselt, und deine Ameise kann weiterziehen, wann du willst.
lesson-pinning-done = Eine Fessel bindet auch deine Ameise. Nimm sie für einen wichtigen Stein: eine Ameise, die Königin oder den nächsten Angreifer.
lesson-covering = Mit dem Käfer bedecken
lesson-covering-rule = Ein bedeckter Stein **kann nicht ziehen**, und ein Käfer obenauf **lässt sich nicht fesseln**. Der Stapel hat deine Farbe, also darfst du neue Steine daneben setzen.
lesson-covering-done = Käfer sind langsam, also setze sie nah am Geschehen. Fessle einen gegnerischen Käfer, bevor er klettert.
lesson-blocking = Den Zugang versperren
lesson-blocking-rule = Zwei Steine mit einer schmalen Lücke bilden ein **Tor**, durch das weder Ameise noch Spinne gleitet. Such das letzte freie Feld neben deiner Königin und **verenge den Zugang**.
lesson-blocking-done = Ein Tor hält alle Ameisen zugleich auf. Grashüpfer und Käfer kommen noch von oben hinein, also achte auf sie.
lesson-filling = Ein Feld freihalten
lesson-filling-rule = Ein gegnerischer Stein neben deiner Königin bleibt dort. Ein **eigener** kann wegziehen, gerade wenn Schwarz gewinnen will. Besetze das Feld also zuerst, mit einem Stein, den **Schwarz nicht festhalten kann**.
lesson-filling-done = Grashüpfer und Käfer können das am besten, denn sie kommen oben heraus.
lesson-rings = Ringe
lesson-rings-rule = Ein Stein ist gefesselt, solange er die **einzige Verbindung** zwischen zwei Teilen des Schwarms ist. Schließe einen **Ring**, dann hängen sie doppelt zusammen: Die Fessel ist weg.
lesson-rings-done = Ein Ring kann auch schwarze Steine befreien, und Schwarz zieht als Nächstes. Sieh dir jeden Stein darin an, bevor du ihn schließt.
lesson-initiative = Die Initiative behalten
lesson-initiative-rule = Solange du **zu gewinnen drohst**, muss Schwarz antworten und kommt nicht zum Angriff. Wähle die Reihenfolge deiner Züge so, dass ein Stein **für das letzte Feld bereit** bleibt.
lesson-initiative-done = Such vor jeder Drohung die beste Antwort von Schwarz. Langsame Steine gehen meist zuerst, denn eine Ameise kommt von überall.
lesson-race = Das Wettrennen zählen
lesson-race-rule = Sind beide Königinnen bedroht, **zähle die Züge**, die jede Seite braucht. Brauchst du nicht mehr als Schwarz, greif an: Du bist dran. Sonst verteidige zuerst.
lesson-race-done = Zähle Züge, nicht Felder: Ein Stein im Vorrat muss erst gesetzt werden, und ein gefesselter zählt nicht.
lesson-openings = Solide Eröffnungen
lesson-openings-rule = Dein erster Stein ist bald gefesselt, also beginne weder mit einer Ameise noch mit der Königin. Setze danach jeden Stein so, dass er **keinen eigenen fesselt**.
lesson-openings-done = 🎓 Die Königin früh setzen, mit Platz zum Ziehen, und die Ameisen frei halten. Probiere alles in einer Partie und wähle danach **{ button-review }**.

task-place = Setze einen Stein.
task-develop = Setze einen Stein, ohne einen eigenen zu fesseln.
task-approach = Fülle ein weiteres Feld neben der schwarzen Königin.
task-win = Fülle das letzte Feld um die schwarze Königin.
task-threaten = Drohe, mit deinem nächsten Zug zu gewinnen.
task-win-in-two = Stell eine Drohung auf, die Schwarz nicht abwehren kann.
task-cover = Bedecke { $piece }.
task-pin = Fessle { $piece }.
task-free = Befreie { $piece }.
task-escape = Verschaffe deiner Königin mehr Platz.
task-fill = Fülle ein Feld neben deiner Königin mit einem Stein, der wieder wegziehen kann, was Schwarz auch tut.
task-defend = Schwarz umzingelt gleich deine Königin. Verhindere das.
task-race = Zähle beide Angriffe. Greif dann an oder verteidige, damit Schwarz nicht zuerst ankommt.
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
miss-pins-own = Das fesselt { $piece }.
miss-no-new-side = Danach sind neben der schwarzen Königin nicht mehr Felder besetzt als vorher.
miss-sides-free = Danach hat die schwarze Königin noch { $count ->
    [one] ein freies Feld
   *[other] { $count } freie Felder
} neben sich.
miss-defended = Schwarz würde dann { $order }, und du könntest im nächsten Zug nicht gewinnen.
miss-no-threat = Danach würde keiner deiner Züge die schwarze Königin umzingeln.
miss-not-covered = Das bedeckt { $piece } nicht.
miss-not-pinned = Danach kann Schwarz { $piece } noch wegziehen, ohne einen Stein abzutrennen.
miss-not-freed = Danach könntest du { $piece } immer noch nicht ziehen.
miss-still-crowded = Danach liegen neben deiner Königin nicht weniger Steine als vorher.
miss-not-filled = Das bringt keinen weiteren eigenen Stein neben deine Königin.
miss-cannot-leave = Schwarz würde dann { $order }, und dein Stein käme nicht mehr von deiner Königin weg.
miss-own-queen = Das füllt das letzte Feld um deine eigene Königin, und du verlierst.
miss-loses = Schwarz würde dann { $order } und gewinnen.
miss-loses-in-two = Schwarz würde dann { $order } und einen Zug später gewinnen, was du auch tust.
