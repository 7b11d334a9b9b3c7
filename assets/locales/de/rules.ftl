help = **Hive: Umzingle die andere Königin, um zu gewinnen.**
    1. **Starten:** Fordere mit `/hive challenge` jemanden heraus, der auf **Annehmen** tippt.
    2. **Ziehen:** Wähle einen Stein unter dem Bild, dann eine Zahl, dann **Bestätigen**.
    3. **Lass dir Zeit:** Ich erwähne dich, wenn du dran bist. `/hive games` zeigt deine Partien.
    Neu bei Hive? Wähle **Spielen lernen**. Lieber schreiben? `/hive move Ameise links neben die schwarze Königin`
    -# Außerdem: `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
rules-goal = Fülle alle sechs Felder um die gegnerische Königin, und du gewinnst. Die Farbe der sechs Steine ist egal: Hier gehören drei Schwarz selbst.
    Es gibt kein Brett. Weiß beginnt, und in jedem Zug **setzt** du einen neuen Stein oder **ziehst** einen, der schon liegt.
rules-placing = Ein neuer Stein muss deine Farbe berühren und darf die andere nicht berühren: Die weiße Ameise kann auf 1 bis 5. Nur der erste Stein jeder Seite ist ausgenommen.
    Deine **Königin** muss spätestens im vierten Zug gesetzt werden, und vorher zieht keiner deiner Steine. Kannst du weder setzen noch ziehen, passe ich für dich.
rules-one-hive = Die Steine müssen immer eine Gruppe bilden, auch während einer zieht.
    Die markierte Ameise kann gar nicht ziehen: Sie anzuheben würde die weiße Königin abtrennen. Steine so zu fesseln ist ein großer Teil des Spiels.
rules-gates = Steine gleiten über den Tisch und können sich nicht zwischen zwei anderen durchzwängen.
    Die markierte Königin kann auf 1 oder 2, aber nicht in die Mitte: Die Lücke ist zu eng. Ein Grashüpfer springt darüber, und Käfer oder Marienkäfer klettern von oben hinein.
rules-queen = Die Königin zieht einen Schritt am Schwarm entlang, hier auf 1 oder 2.
    Sie ist langsam, doch ein Schritt kann einen ganzen Angriff zunichtemachen. Halte sie beweglich und fessle die gegnerische.
rules-beetle = Der Käfer zieht einen Schritt: am Boden (1, 2) oder auf jeden Stein (3, 4), und von dort oben weiter oder wieder hinunter.
    Ein bedeckter Stein kann nicht ziehen, und ein Stapel hat die Farbe des obersten.
rules-spider = Die Spinne zieht genau drei Schritte am Schwarm entlang, nie zurück.
    Diese endet oben herum auf 1, unten herum auf 2.
rules-grasshopper = Der Grashüpfer springt geradeaus über einen oder mehrere Steine auf das erste leere Feld: über einen auf 1, über drei auf 2.
    Er gleitet nicht und kann daher in ein Loch springen.
rules-ant = Die Ameise läuft beliebig weit um den Schwarm, hier auf 1 bis 12.
    Durch enge Lücken passt sie nicht. Sie ist der beste Stein, um andere zu fesseln.
rules-mosquito = Eine Erweiterung. Der Moskito zieht wie jedes Insekt, das er berührt, gleich welcher Farbe: hier als Grashüpfer (1, 3) oder Königin (2, 4).
    Oben auf dem Schwarm ist er ein Käfer, bis er herunterkommt. Ein anderer Moskito gibt ihm nichts.
rules-ladybug = Eine Erweiterung. Der Marienkäfer zieht genau zwei Schritte auf dem Schwarm und dann einen hinunter auf ein leeres Feld.
    Dieser geht über Königin und Spinne und landet auf 1 bis 4.
rules-pillbug = Eine Erweiterung. Die Assel zieht einen Schritt, oder sie bleibt und **wirft** einen Nachbarn beliebiger Farbe auf ein leeres Feld neben sich: hier die schwarze Königin auf 1, 2 oder 3.
    Nicht werfen kann sie Steine, die gestapelt sind, den Schwarm zusammenhalten oder gerade gezogen haben. Ein geworfener Stein ruht einen Zug.
rules-picture =
    - Der **orange Ring** ist der letzte Zug, das gestrichelte Feld sein Ausgangspunkt.
    - Ein **rosa Ring** ist der Stein, der geworfen hat, und ⏸ ein Stein, der einen Zug ruht.
    - **Kleine Steine** auf einem Stein sind die darunter, von oben nach unten. Eine kleine Krone ist eine bedeckte Königin.
    - Die **Krone** zählt die besetzten Seiten der Königin: 6/6 verliert.
    - Neben jedem Namen stehen die Steine auf der Hand.
rules-endings = Eine umzingelte Königin verliert sofort, egal wer gezogen hat. Umzingelt ein Zug beide, wie hier, ist es remis.
    Remis ist es auch, wenn eine Stellung zum dritten Mal vorkommt, selbst gedreht oder gespiegelt, oder wenn beide zustimmen. Du kannst auch aufgeben oder auf Zeit verlieren.
rules-notation = Du brauchst sie nie, aber sie ist schnell getippt. Ein Stein ist Farbe (**w** Weiß, **b** Schwarz), Buchstabe und Nummer: `wQ`, `bA2`. Die Buchstaben sind **Q** Königin, **B** Käfer, **S** Spinne, **G** Grashüpfer, **A** Ameise, **M** Moskito, **L** Marienkäfer und **P** Assel.
    Ein Zug ist der Stein, dann ein Nachbar des Ziels mit einem Zeichen für die Seite:
    1: `bA1 \wQ` · 2: `bA1 wQ/`
    3: `bA1 -wQ` · 4: `bA1 wQ-`
    5: `bA1 /wQ` · 6: `bA1 wQ\ `
    Ohne Zeichen heißt obendrauf: `bB1 wQ`.
rules-rule-sets = Üblich sind hier die **klassischen** Regeln. Die **Turnierregeln** der Online-Seiten sind in zwei Punkten anders:
    - Die Königin darf nicht dein erster Stein sein.
    - Engstellen halten auch Käfer auf. Dieser darf sich klassisch auf 3 zwängen, im Turnier nicht.
