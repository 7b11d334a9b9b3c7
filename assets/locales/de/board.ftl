picker-choose-piece = Wähle einen Stein. Die mit + sind auf der Hand.
picker-no-queen = Wähle einen Stein, um ihn zu setzen. Ziehen können Steine erst, wenn ihre Königin liegt.
picker-choose-cell = **Wohin spielst du { $piece }?**
picker-looking = Auf diese Felder kann man { $piece } spielen. Am Zug ist aber { $player }.
picker-preview = Vorschau: { $order } · { $notation }
warning-repetition = ⚠️ **Dieser Zug führt zum Remis:** Er wiederholt eine Stellung zum dritten Mal.
warning-both-surrounded = ⚠️ **Dieser Zug führt zum Remis:** Er umzingelt beide Königinnen.
warning-loses-at-once = ⚠️ **Vorsicht:** Nach diesem Zug kann der Computer sofort gewinnen.
hint = 💡 Der Computer würde so ziehen.
stuck = { $count ->
    [0] Alle Steine von { $side } auf dem Tisch können ziehen.
   *[other] **Warum die markierten Steine von { $side } nicht ziehen können**
}
stuck-no-queen = 👑 { $pieces }: Nichts zieht, bevor die eigene Königin liegt.
stuck-covered = 🔴 { $pieces }: unter einem anderen Stein.
stuck-resting = ⏸️ { $pieces }: gerade geworfen und ruht in diesem Zug.
stuck-splits-hive = 📌 { $pieces }: gefesselt. Anheben würde den Schwarm teilen.
stuck-gates = ⛔ { $pieces }: eingeschlossen. Die roten Balken sind zu enge Lücken.
stuck-no-destination = ❌ { $pieces }: Mit dieser Zugweise ist kein Feld erreichbar.
warning-own-queen = ⚠️ **Dieser Zug verliert:** Er umzingelt deine eigene Königin.

game-number = Partie { $number }
game-title = { game-number } · { $white } – { $black }
series-title = Serie · { $white } gegen { $black }
game-heading = **Partie { $game }** · ⚪ { $white } gegen ⚫ { $black }
former-player = ehemaliges Mitglied
the-computer = der Computer
computer-name = Computer { $level }
terms-variant = { $rules ->
    [tournament] Turnierregeln (Königin nicht als erster Stein)
   *[classic] Klassische Regeln (Königin darf eröffnen)
} · { $count ->
    [0] ohne Erweiterungen
   *[other] mit { $bugs }
}
terms-time = { $days ->
    [0] ohne Zeitlimit
    [one] 1 Tag pro Zug
   *[other] { $days } Tage pro Zug
}
terms-rated = gewertet: keine Rücknahme, und eine verpasste Frist verliert sofort
handicap-bugs = { $bug } ×{ $count }
handicap-given = { $player } spielt ohne: { $pieces }.
handicap-give = Ich spiele ohne: { $pieces }
handicap-take = Mein Gegenüber spielt ohne: { $pieces }
handicap-level = Beide Seiten haben alle Steine.
handicap-auto = Die Vorgabe ändert sich mit jedem Sieg um einen Stein.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· eine verpasste Frist verliert sofort
}
rating-changes = 📈 Wertungen: { $changes }
score = ⚔️ Stand: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
       *[other] , { $drawn } remis
    }
rating-too-short = Nicht gewertet: Eine Partie zählt, sobald jede Seite { $limit } Züge hatte.
turn-computer = Der Computer denkt nach…
turn = { $addressed ->
    [yes] { $player }, du bist am Zug ({ $side }).
   *[no] { $player } ({ $side }) ist am Zug.
}
deadline = Die Frist endet { $time }.
deadline-passed = Die Frist endete { $time }, doch ein Zug zählt noch, bis der Sieg beansprucht wird.
deadline-on-vacation = Die Uhr steht wegen Urlaub; die Frist endet { $time }.
queen-due = Die Königin muss jetzt gesetzt werden.
offer-open = { $kind ->
    [draw] 🤝 { $player } bietet Remis an.
   *[takeback] ↩️ { $player } möchte einen Zug zurücknehmen.
}
offer-closed = -# { $kind ->
    [draw] 🤝 Das Remisangebot
   *[takeback] ↩️ Die Bitte um Rücknahme
} { $fate ->
    [accepted] wurde angenommen.
    [declined] wurde abgelehnt.
   *[lapsed] ist verfallen.
}
won-surrounded = 🏆 { $winner } gewinnt: Die { piece-color }e Königin ist umzingelt.
won = 🏆 { $winner } gewinnt: { $loser } { $by ->
    [timeout] hat die Zeit überschritten.
   *[resignation] hat aufgegeben.
}
drawn-both-surrounded = 🤝 Remis: Beide Königinnen wurden zugleich umzingelt.
drawn-repetition = 🤝 Remis durch Wiederholung: Dieselbe Stellung kam zum dritten Mal vor{ $likeness ->
    [turned] , einmal davon gedreht.
    [mirrored] , einmal davon gespiegelt.
   *[same] .
}
drawn-agreement = 🤝 Remis nach Vereinbarung.
aborted-timeout = Die Partie ist ohne Ergebnis abgebrochen: { $player } hat den ersten Zug nicht rechtzeitig gemacht.
aborted-resignation = Die Partie ist ohne Ergebnis abgebrochen: Jemand ging, bevor beide gezogen hatten.
aborted-manager = Die Serververwaltung hat die Partie ohne Ergebnis abgebrochen.
aborted-series = Diese Partie entfällt und zählt nicht.
aborted-removal = Die Partie endet hier und wird nicht gewertet: Die Ligaleitung hat eine der beiden Personen aus der Liga genommen.
won-correction = ✏️ { $winner } gewinnt: Die Ligaleitung hat das Ergebnis korrigiert.
drawn-correction = ✏️ Remis: Die Ligaleitung hat das Ergebnis korrigiert.
aborted-correction = ✏️ Die Partie hat kein Ergebnis: Die Ligaleitung hat sie annulliert.

caption-to-move = Am Zug
caption-winner = Sieg
caption-draw = Remis
caption-aborted = Abgebrochen
caption-points = Pkt
caption-buchholz = Buch.
caption-head-to-head = DV
caption-sonneborn-berger = SB
caption-queen-due = Königin fällig
caption-handicap = Vorgabe
caption-preview = Vorschau
caption-puzzle = Rätsel

position-turn = Hive, Runde { $turn }, { $side } am Zug.
position-over = Hive, die Endstellung.
position-last-move = Letzter Zug: { $deed }.
position-queen = Besetzte Seiten der { piece-color }en Königin: { $count } von 6.
position-resting = Ruht: { $piece }.
position-hand = { side } { $count ->
    [0] hat nichts auf der Hand.
   *[other] hat auf der Hand: { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Reihen zählen von oben, Spalten von links. Ein Stein berührt die zwei Spalten entfernten in seiner Reihe und die eine Spalte entfernten darüber und darunter.
position-empty = Der Tisch ist leer.
position-row = Reihe { $row }: { $cells }.
position-cell = Spalte { $column }, { $pieces }
position-over-piece = { $top }, darunter { $under }
computer-adaptive-name = Computer { $level }.{ $tenths }
caption-analysis = Analyse
caption-lesson = Lektion
picker-type-label = Etwa: Ameise links neben schwarze Königin
terms-bank = Zeitkonto von { $days ->
    [one] 1 Tag
   *[other] { $days } Tagen
}, plus { $hours ->
    [24] 1 Tag
   *[other] { $hours } Stunden
} pro Zug, höchstens { $most } Tage
banks = ⏳ Zeitkonten: ⚪ { $white } · ⚫ { $black }
