button-accept = Przyjmij
button-decline = Odrzuć
button-block = Zablokuj
button-cancel = Anuluj
button-confirm = Potwierdź
button-back = Wróć
button-move = Ruch
button-other-move = Inny ruch
button-other-piece = ◀ Inna płytka
button-other-cell = ◀ Inne pole
button-stuck = Czemu stoi?
button-next-game = Następna partia
button-more = Więcej
button-rematch = Rewanż
button-series = Zacznij serię
button-handicap = Zagraj z forami
button-stop-series = Zakończ serię
button-board = Plansza
button-describe = Pozycja słownie
button-rules = Zasady
button-export = Eksport
button-export-pgn = Eksport PGN
button-history = Historia
button-replay = Powtórka
button-first = ⏮ Początek
button-step-back = ◀ Wstecz
button-step-forward = Dalej ▶
button-last = Koniec ⏭
button-jump = Skocz do ruchu
button-challenge-from = Wyzwij od tej pozycji
button-private-from = Prywatny rewanż stąd
button-draw = Zaproponuj remis
button-takeback = Poproś o cofnięcie
button-resign = Poddaj się
button-keep-playing = Graj dalej
button-accept-offer = Przyjmij { $kind ->
    [draw] remis
   *[takeback] cofnięcie
}
button-decline-offer = Odrzuć { $kind ->
    [draw] remis
   *[takeback] cofnięcie
}
button-claim = Odbierz wygraną
button-give-time = Daj więcej czasu
button-restart = Od nowa
button-save-line = Zapisz wariant
button-plans = Zapisane warianty
button-new-line = Kolejny wariant
button-my-games = Moje partie
button-settings = Ustawienia
button-vacation = Urlop
button-forget = Usuń moje dane
button-open-challenge = Zaproś kogokolwiek
button-finished = Zakończone partie
button-running = Trwające partie
button-previous = Poprzednie
button-next = Następne
button-move-in = Ruch w partii { $number }
button-challenge = { $direction ->
    [from] Wyzwanie: { $player }
    [to] Anuluj: { $player }
   *[open] Anuluj otwarte wyzwanie
}
button-play-computer = Graj z komputerem
button-hint = Podpowiedź
button-review = Omówienie
button-graph = Wykres
button-better-move = Lepszy ruch { $number }
button-practise = Znajdź przeoczoną wygraną
button-puzzle = Zadanie
button-solution = Rozwiązanie
button-try-again = Spróbuj jeszcze raz
button-next-puzzle = Następne zadanie
button-same-difficulty = Jeszcze jedno takie
button-leaderboard = Ranking
button-join = Dołącz
button-leave = Opuść
button-start = Rozpocznij
button-standings = Tabela
button-league-games = Partie
button-next-season = Następny sezon
button-take-over = Przejmij ligę
button-end-vacation = Zakończ urlop
button-any-channel = Graj na każdym kanale
button-analyse = Analizuj
button-type = Wpisz ruch
button-play-first = Zagraj { $notation }
button-play-line = Zagraj i zapisz wariant
button-note = Notatka
button-delete-note = Usuń notatkę
button-delete-move = Usuń od tego ruchu
button-engine = Najlepszy ruch
button-computer-from = Graj stąd z komputerem
button-share = Udostępnij
button-share-gif = Udostępnij jako GIF
button-step-through = Ruch po ruchu
button-solve = Rozwiąż
button-next-level = Spróbuj poziomu { $level }
button-learn = Naucz się grać
button-lessons = Lekcje
button-start-lessons = Zacznij
button-continue = Dalej
button-next-lesson = Następna lekcja
