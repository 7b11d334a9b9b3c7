button-accept = Annehmen
button-decline = Ablehnen
button-block = Blockieren
button-cancel = Abbrechen
button-confirm = Bestätigen
button-back = Zurück
button-move = Ziehen
button-other-move = Anderer Zug
button-other-piece = ◀ Anderer Stein
button-other-cell = ◀ Anderes Feld
button-stuck = Warum blockiert?
button-next-game = Nächste Partie
button-more = Mehr
button-rematch = Revanche
button-series = Serie starten
button-handicap = Mit Vorgabe spielen
button-stop-series = Serie beenden
button-board = Stellung
button-describe = Stellung als Text
button-rules = Regeln
button-export = Export
button-export-pgn = PGN-Export
button-history = Verlauf
button-replay = Animation
button-first = ⏮ Anfang
button-step-back = ◀ Zurück
button-step-forward = Vor ▶
button-last = Ende ⏭
button-jump = Zu Zug springen
button-challenge-from = Ab hier herausfordern
button-private-from = Private Revanche ab hier
button-draw = Remis anbieten
button-takeback = Um Rücknahme bitten
button-resign = Aufgeben
button-keep-playing = Weiterspielen
button-accept-offer = { $kind ->
    [draw] Remis
   *[takeback] Rücknahme
} annehmen
button-decline-offer = { $kind ->
    [draw] Remis
   *[takeback] Rücknahme
} ablehnen
button-claim = Sieg beanspruchen
button-give-time = Mehr Zeit geben
button-restart = Von vorn
button-save-line = Variante speichern
button-plans = Gespeicherte Varianten
button-new-line = Weitere Variante
button-my-games = Meine Partien
button-settings = Einstellungen
button-vacation = Urlaub
button-forget = Meine Daten löschen
button-open-challenge = Alle einladen
button-finished = Beendete Partien
button-running = Laufende Partien
button-previous = Zurück
button-next = Weiter
button-move-in = In Partie { $number } ziehen
button-challenge = { $direction ->
    [from] Herausforderung von { $player }
    [to] Zurückziehen: { $player }
   *[open] Offene Einladung zurückziehen
}
button-play-computer = Gegen den Computer
button-hint = Tipp
button-review = Auswertung
button-graph = Diagramm
button-better-move = Besserer Zug { $number }
button-practise = Verpassten Sieg finden
button-puzzle = Rätsel
button-solution = Lösung
button-try-again = Noch einmal
button-next-puzzle = Nächstes Rätsel
button-same-difficulty = Noch so eins
button-leaderboard = Rangliste
button-join = Beitreten
button-leave = Verlassen
button-start = Starten
button-standings = Tabelle
button-league-games = Partien
button-next-season = Nächste Saison
button-take-over = Leitung übernehmen
button-end-vacation = Urlaub jetzt beenden
button-any-channel = In jedem Kanal spielen
button-analyse = Analysieren
button-type = Zug eintippen
button-play-first = { $notation } spielen
button-play-line = Spielen und Variante speichern
button-note = Notiz
button-delete-note = Notiz löschen
button-delete-move = Ab diesem Zug löschen
button-engine = Bester Zug
button-computer-from = Ab hier gegen den Computer
button-share = Teilen
button-share-gif = Als GIF teilen
button-step-through = Zug für Zug
button-solve = Lösen
button-next-level = Stufe { $level } probieren
button-learn = Spielen lernen
button-lessons = Lektionen
button-start-lessons = Los geht’s
button-continue = Weiter
button-next-lesson = Nächste Lektion
