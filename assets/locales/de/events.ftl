event-started = { $rematch ->
    [yes] Die Revanche beginnt!
   *[no] Die Partie beginnt! Umzingle die andere Königin, um zu gewinnen: Wähle unten einen Stein.
}
    -# { $terms }
series-next = 🔁 Die { $count }. Partie der Serie beginnt, mit getauschten Farben.
series-goes-on = 🔁 Die nächste Partie der Serie folgt.
series-over = 🔁 Die Serie endet hier.
series-stopped = 🔁 { $player } hat die Serie beendet.
series-last-game = Diese Partie geht weiter und ist die letzte.
folded = -# Partie { $game } · { $what }
folded-took-back = Ein Zug wurde zurückgenommen.
folded-more-time = Es gab mehr Zeit.
folded-overdue = Die Zeit ist abgelaufen.
folded-reminder = Eine Erinnerung.
event-earlier-moves = Nach { $count ->
    [one] 1 weiteren Zug
   *[other] { $count } weiteren Zügen
}:
event-planned = { $report } (vorab geplant)
event-took-back = ↩️ Der letzte Zug von { $player } wurde zurückgenommen, samt allem danach.
event-reminder = ⏰ Zur Erinnerung: Diese Partie wartet.
event-resumed = { $cause ->
    [restore] ⚠️ Meine Partien wurden aus einer Sicherung wiederhergestellt, die letzten Züge können also fehlen. So steht die Partie jetzt. Wer am Zug ist, hat mindestens einen Tag.
   *[long-stop] 🐝 Ich bin nach langer Pause zurück. Sie hat niemanden Zeit gekostet.
}
event-more-time = ⏳ { $player } hat mehr Zeit gegeben.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } bietet Remis an. Das Angebot verfällt, wenn du stattdessen ziehst.
   *[takeback] ↩️ { $other }, { $asker } möchte den letzten eigenen Zug zurücknehmen, samt der Antwort darauf.
}
event-declined = { $asker }, { $other } hat { $kind ->
    [draw] das Remis
   *[takeback] die Rücknahme
} abgelehnt. Die Partie geht weiter.
event-overdue = ⌛ { $waiting }, die Zeit von { $late } ist abgelaufen. Du kannst den Sieg beanspruchen oder mehr Zeit geben; bis dahin zählt ein Zug noch. Geschieht nichts, gewinnst du { $time }.
event-away = 🌴 { $other }, { $away } ist bis { $time } im Urlaub. Die Uhr steht in all euren Partien.
event-away-round-ends = In dieser Ligapartie läuft die Uhr ab { $time } wieder, wenn die Runde endet.
link-channel = Die Partie ist in { $channel }.
link-thread = Die Partie hat begonnen, in einem eigenen Thread unter { $channel }.
link-dm = Die Partie ist in deinen Direktnachrichten mit mir.
link-place = -# Aus { $channel }
dm-refused = { $player }, { $about } (Ich konnte dir keine Direktnachricht senden.)
dm-refused-game = es gibt Neues in Partie { $game }.
dm-refused-league = es gibt Neues aus deiner Liga.
dm-refused-challenge = es gibt Neues zu einer Herausforderung.
missed-notice = Ich konnte dich zu { $count ->
    [one] Partie
   *[other] den Partien
} { $games } weder vor Ort noch per Direktnachricht erreichen. **Meine Partien** unter **Mehr** zeigt den Stand. Erlaube Direktnachrichten von einem Server, auf dem ich bin, oder füge mich zu deinen Apps hinzu.
answer-only = { $obstacle ->
    [private-thread] Dieser Thread ist privat, daher kann ich hier nur antworten. Erwähne mich darin, um mich hereinzulassen.
    [voice-channel] Das ist der Chat eines Sprachkanals, daher kann ich hier nur antworten. Um mich hereinzulassen, kann mir jemand mit Verwaltungsrechten hier Verbinden erlauben.
    [no-bot-user] Dieser Server hat nur meine Befehle hinzugefügt, daher kann ich hier nur antworten. Die Verwaltung kann mich mit dem Link meines Betreibers neu hinzufügen.
    [user-install] Ich kann hier nur antworten, da ich nicht in diesem Chat bin. Die Knöpfe können alles, niemand sonst muss mich hinzufügen.
   *[permissions] In diesem Kanal kann ich nur antworten. Die Verwaltung kann mir hier Kanal ansehen, Nachrichten senden und Dateien anhängen erlauben.
} Jeder Zug erscheint hier, Erinnerungen kommen wenn möglich als Direktnachricht.
event-last-call = 🚨 **Letzter Aufruf!** Dies ist die letzte Erinnerung: Ohne Zug endet die Partie { $time }.
event-extended = ⏳ Die Ligaleitung hat dieser Partie { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
} mehr gegeben.
event-back = 🐝 { $other }, { $back } ist früher aus dem Urlaub zurück. Die Uhren laufen wieder.
reminder-others = { $count ->
    [one] **1 weitere Partie wartet auf dich:**
   *[other] **{ $count } weitere Partien warten auf dich:**
}
reminder-game = Partie { $game } gegen { $opponent }
reminder-rest = -# `/hive games` zeigt alle.
