which-game = Pasujących partii: { $count }. O którą chodzi? Możesz ją też podać w `game:`.
which-game-menu = Wybierz partię
suggested-game = { $title }{ $state ->
    [yours] {" "}· twój ruch
    [over] {" "}· zakończona
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] Nie masz trwających partii. Zacznij jedną przez `/hive challenge`.
       *[other] **Twoje partie** · czeka na ciebie: { $waiting }
    }
   *[no] { $count ->
        [0] { $player } nie ma trwających partii.
       *[other] **Partie gracza** { $player }
    }
}
games-finished = { $count ->
    [0] Nie ma zakończonych partii.
   *[other] { $mine ->
        [yes] **Twoje zakończone partie**
       *[no] **Zakończone partie gracza** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partia { $game }**
   *[other] **Partia { $game }**
} · { $opponent } · { $state ->
    [yours] **twój ruch**
    [owner] na ruchu
    [won] wygrana
    [lost] przegrana
    [drawn] remis
    [aborted] przerwana
   *[opponent] ruch przeciwnika
}
games-due = { $late ->
    [yes] ⌛ termin minął
   *[no] termin
} { $time }
games-private = prywatna
games-elsewhere = -# Gdzie indziej masz ich jeszcze { $count }. `/hive games` w prywatnej wiadomości do mnie pokaże wszystkie.
games-offer = { $kind ->
    [draw] propozycja remisu
   *[takeback] prośba o cofnięcie
}
games-challenge = { $direction ->
    [from] 🐝 Wyzwanie od gracza { $player }
    [to] Twoje wyzwanie dla gracza { $player }
   *[open] Twoje otwarte wyzwanie
}
watch = { $count ->
    [0] Nie toczy się tu teraz żadna partia. Zacznij jedną przez `/hive challenge`.
   *[other] **Partie do oglądania.** Przycisk pokazuje planszę, a link prowadzi tam, gdzie toczy się gra.
}
watch-moves = ruchy: { $count }
