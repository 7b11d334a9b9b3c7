resign-ask = { $loses ->
    [yes] Partie { $game } aufgeben? { $opponent } gewinnt dann.
   *[no] Partie { $game } gegen { $opponent } verlassen? Ihr habt noch nicht beide gezogen, daher wird sie ohne Ergebnis abgebrochen.
}
dismissed = Nichts wurde geändert.

settings = { $changed ->
    [yes] **Einstellungen gespeichert.**
   *[no] **Deine Einstellungen.**
} Sie gelten überall, wo du spielst. Ändere sie mit den Menüs und Knöpfen.
    Erinnerungen: { $reminders }
setting-notices = Hinweise
setting-language = Sprache
setting-confirm = Züge in Notation
setting-confirm-taps = Züge per Knopf
vacation-on = 🌴 Du bist bis { $time } im Urlaub, und deine Uhren stehen. Ziehen kannst du trotzdem. Übrige Tage in diesem Jahr: { $left }.
vacation-late = ⚠️ In mindestens einer Partie war deine Zeit schon abgelaufen. Bis du ziehst, kann dein Gegenüber den Sieg beanspruchen: siehe `/hive games`.
vacation-round-ends = ⚠️ In deiner Liga nach Schweizer System läuft die Uhr ab { $time } wieder, wenn die Runde endet.
vacation-off = Du bist nicht im Urlaub. Übrige Tage in diesem Jahr: { $left }. Ein Urlaub hält deine Uhren an.
vacation-menu = Urlaub beginnen
vacation-days = { $days } { $days ->
    [one] Tag
   *[other] Tage
}
forget-ask = Damit **gibst du all deine Partien auf**, wo auch immer sie laufen, und deine ID, Namen, Einstellungen, Pläne und Wertungen werden gelöscht. In den Partien der anderen stehst du dann als „ehemaliges Mitglied“. Das ist endgültig.
forget-done = Deine Partien sind aufgegeben, und alles über dich Gespeicherte ist gelöscht. Schon gesendete Nachrichten bleiben in Discord.
admin-settings = { $changed ->
    [yes] **Gespeichert.**
   *[no] **Einstellungen dieses Servers.** Ändere sie mit den Optionen von `/hive-admin settings`.
}
    Kanal für Partien: { $channel }
    Ein Thread pro Partie: { $threads ->
    [yes] ja
   *[no] nein
}
    Alte Stellungen: { $pictures ->
    [yes] behalten ihr Bild
   *[no] werden auf eine Zeile gekürzt
}
    Ergebnisse im Kanal über dem Thread: { $results ->
        [yes] ja
       *[no] nein
    }
    Standard: { $terms }
    Sprache: { $language }
admin-any-channel = wo herausgefordert wurde
settings-reminders = Wie oft soll ich dich an eine Partie erinnern, die auf dich wartet? Zwei Stunden vor einer Frist, die eine Partie beendet, bekommst du immer einen letzten Aufruf.
setting-reminders = Erinnerungen
