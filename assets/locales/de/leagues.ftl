which-league = Welche Liga meinst du?
league-number = Liga { $number }
league-entrants = { $count ->
    [0] Niemand ist dabei.
   *[other] Dabei ({ $count }): { $names }
}
league-running = Läuft. Noch offene Partien: { $left } von { $total }. Ich starte jede, sobald beide frei sind.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } gewinnt die Liga!
       *[other] 🏆 { $winners } teilen sich den ersten Platz!
    }
   *[no] 🏆 { $count } Personen teilen sich den ersten Platz!
}
league-cancelled = Die Liga ist abgesagt. Falls noch Partien laufen, können sie beendet werden, zählen aber nicht mehr für sie.
league-alt-text = Die Tabelle der Liga. Der Knopf Tabelle oder der Befehl dazu nennt jede Zeile als Text: Platz, Name, Punkte und Ergebnisse.
league-leave-ask = { $title } verlassen? Du verlierst deine laufenden Ligapartien und die kommenden kampflos.
league-left = Du hast { $title } verlassen und deine übrigen Partien kampflos verloren.
league-cancel-ask = { $title } absagen? { $started ->
    [yes] Es beginnen keine Partien mehr, und niemand gewinnt.
   *[no] Sie beginnt dann nicht, und ich sage allen Bescheid, die beigetreten sind.
}
league-round-robin = Ein Rundenturnier für { $fewest } bis { $most } Personen: Alle spielen { $cycles ->
    [double] zweimal
   *[single] einmal
} gegeneinander, { $games ->
    [one] eine Partie nach der anderen
   *[other] bis zu { $games } Partien zugleich
}. Eine verpasste Frist verliert die Partie. Mit **Beitreten** spielst du mit.
league-swiss = Schweizer System für { $fewest } bis { $most } Personen: Pro Runde spielst du eine Partie gegen jemanden mit ähnlicher Punktzahl. Niemand scheidet aus. Mit allen, die jetzt dabei sind, gibt es { $rounds ->
    [one] 1 Runde
   *[other] { $rounds } Runden
}. Eine verpasste Frist verliert die Partie. Mit **Beitreten** spielst du mit.
league-starts-at = Die Liga beginnt von selbst am { $date } ({ $time }).
league-starts-by-hand = Die Liga beginnt, wenn die Leitung auf **Starten** tippt, sonst verfällt sie { $time }.
league-terms = -# Leitung: { $organiser } · { $terms }
league-round = **Runde { $round } von { $rounds }.** Noch offene Partien: { $left } von { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}Danach beginnt die nächste Runde.
}
league-bye = { $player } ist in dieser Runde spielfrei und bekommt dafür einen Punkt.
league-buchholz = -# In Klammern: die Summe der gegnerischen Punkte (Buchholz), die bei Gleichstand zählt.
league-results-key = -# Nach jedem Namen die Ergebnisse: `·` offen, `+` Freilos, `×` keine Partie.
league-more-players = -# …und { $count } mehr im Bild und unter **Tabelle**.
league-games = { $count ->
    [0] Es läuft keine Partie.
   *[other] **Laufende Partien** (Weiß – Schwarz)
}
league-more-games = -# …und { $count } mehr unter **Partien**.
league-games-menu = Eine Partie ansehen
league-folded = -# { $title } · Fortsetzung weiter unten.
league-expired = Die Liga ist verfallen, weil sie { $days } Tage lang niemand gestartet hat. `/hive-club league create` gründet eine neue.
league-too-few = { $organiser }, die Startzeit ist da, aber eine Liga braucht { $limit } Personen. Sie bleibt offen.
league-removed = Die Leitung hat { $player } aus der Liga genommen. Die übrigen Partien dieser Person sind kampflos verloren.
league-replaced = { $player } übernimmt einen Platz samt den bisherigen Ergebnissen und spielt dessen übrige Partien. Ablehnen geht mit `/hive-club league leave`.
league-organiser-left = Die Leitung ist nicht mehr da. Die Liga geht weiter, und alle, die mitspielen, können sie übernehmen.
league-new-organiser = { $organiser } leitet jetzt die Liga.
league-correction = Partie { $game }, { $white } gegen { $black }, von „{ $was }“ auf „{ $is }“
result-won = Sieg für { $winner }
result-drawn = Remis
result-annulled = kein Ergebnis
league-correct-ask = { $correction } ändern? Ich sage der Liga Bescheid und korrigiere { $rated ->
    [yes] die Tabelle und die Wertungen.
   *[no] die Tabelle.
}
league-corrected = ✏️ Die Leitung hat { $correction } geändert. { $rated ->
    [yes] Tabelle und Wertungen sind korrigiert.
   *[no] Die Tabelle ist korrigiert.
}
league-remove-ask = { $player } aus { $title } herausnehmen? Die Person verliert ihre übrigen Partien kampflos. Laufende enden jetzt und werden nicht gewertet.
