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
league-alt-text = Tabelle der Liga:
league-mark-open = offen
league-mark-bye = spielfrei
league-mark-void = keine
league-has-left = ausgeschieden
league-is-paused = pausiert
league-leave-ask = { $title } verlassen? Du verlierst deine laufenden Ligapartien und die kommenden kampflos.
league-left = Du hast { $title } verlassen und deine übrigen Partien kampflos verloren.
league-annulment = Weniger als die Hälfte dieser Partien wurde gespielt, daher zählt keine in der Tabelle, für keine Seite.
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
league-round-length = Eine Runde dauert höchstens { $days } Tage, und Urlaub hält deine Uhr nur bis zu ihrem Ende an. Eine offene Partie läuft danach weiter und zählt trotzdem.
league-starts-at = Die Liga beginnt von selbst am { $date } ({ $time }).
league-starts-by-hand = Die Liga beginnt, wenn die Leitung sie unter **Verwalten** startet, sonst verfällt sie { $time }.
league-terms = -# Leitung: { $organiser } · { $terms }
league-round = **Runde { $round } von { $rounds }.** Noch offene Partien: { $left } von { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}Danach beginnt die nächste Runde.
}
league-round-ends = { $last ->
    [yes] Urlaub und Zusatzzeit gelten nur bis { $date }.
   *[no] Spätestens beginnt sie am { $date }.
}
league-last-games = **Runde { $round } von { $rounds }** ist vorbei. Die Liga endet, sobald die laufenden Partien zu Ende sind.
league-bye = { $player } ist in dieser Runde spielfrei und bekommt dafür einen Punkt.
league-latecomers = Du kannst noch **Beitreten** und ab der nächsten Runde spielen.
league-paused-players = ⏸️ Pausiert nach einer verpassten Partie: { $names }.
league-waits-for-paused = Nur deren Partien fehlen noch. Ohne Rückkehr bis { $date } endet die Liga so.
league-ties-swiss = -# Bei Gleichstand zählt Buch. (die Punkte deiner Gegner), dann SB (die Punkte der Besiegten, bei Remis die Hälfte).
league-ties-bye = -# Spielfrei (+) gibt einen Punkt. Bei Gleichstand zählt es als Sieg gegen jemanden mit deinen Punkten, höchstens ½ je Runde.
league-ties-round-robin = -# Bei Gleichstand zählt DV (der direkte Vergleich), dann SB (die Punkte der Besiegten, bei Remis die Hälfte).
league-left-players = -# Ausgeschieden und deshalb am Ende: { $names }.
league-annulled-players = -# Vor der Hälfte der Partien ausgeschieden, die deshalb für niemanden zählen (×): { $names }.
league-more-players = …und { $count } mehr unter Tabelle.
league-games = { $count ->
    [0] Es läuft keine Partie.
   *[other] **Laufende Partien** (Weiß – Schwarz)
}
league-of-round = aus Runde { $round }
league-away = 🌴 { $player } im Urlaub bis { $date }
league-more-games = -# …und { $count } mehr unter **Partien**.
league-games-menu = Eine Partie ansehen
league-folded = -# { $title } · Fortsetzung weiter unten.
league-expired = Die Liga ist verfallen, weil sie { $days } Tage lang niemand gestartet hat. `/hive-club league create` gründet eine neue.
league-too-few = { $organiser }, die Startzeit ist da, aber eine Liga braucht { $limit } Personen. Sie bleibt offen.
league-paused = ⏸️ { $player }, deine Zeit lief vor deinem ersten Zug ab, deshalb bist du jetzt pausiert. { $swiss ->
    [yes] Du setzt jede Runde aus, die beginnt, bevor du auf **{ button-come-back }** tippst.
   *[no] Deine übrigen Partien warten, bis du auf **{ button-come-back }** tippst. Fehlen nur noch sie, verlierst du sie kampflos.
}
league-plays-from = Du bist dabei und spielst ab Runde { $round }. Ich sage dir, wenn du am Zug bist.
league-plays-on = Willkommen zurück. Deine Partien beginnen, sobald beide frei sind.
league-no-round-left = Willkommen zurück. Die letzte Runde hat ohne dich begonnen, du hast in dieser Saison keine Partie mehr.
league-removed = Die Leitung hat { $player } aus der Liga genommen. Die übrigen Partien dieser Person sind kampflos verloren.
league-invited = { $new }, übernimmst du den Platz von { $player } samt den bisherigen Ergebnissen und spielst die übrigen Partien? Das Angebot gilt { $days } Tage.
league-declined = { $organiser }, das Angebot für den Platz von { $player } wurde abgelehnt.
league-invitation-closed = Das Angebot ist erledigt, und der Platz bleibt, wie er ist.
league-replaced = { $player } übernimmt einen Platz samt den bisherigen Ergebnissen und spielt dessen übrige Partien.
league-place-gone = { $player }, das war dein Platz, du hast in dieser Liga also keine Partien mehr.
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

## Verwalten

manage-what = Was möchtest du tun?
manage-done = ✅ Erledigt.
manage-choose = Auswählen
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 (UTC) oder none
manage-extend = Welche Partie bekommt mehr Zeit?
manage-days = Wie viele Tage mehr?
manage-correct = Welche Partie hat das falsche Ergebnis?
manage-result = Was ist das richtige Ergebnis?
manage-remove = Wen möchtest du herausnehmen?
manage-replace = Wessen Platz möchtest du jemandem anbieten?
manage-newcomer = Wem soll ich den Platz von { $player } anbieten? Bis zur Zusage ändert sich nichts.
manage-hand-over = Wer soll die Liga ab jetzt leiten?
