challenge = 🐝 { $opponent }, { $challenger } wyzywa cię na partię Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } prosi o rewanż!
challenge-open = 🐝 { $challenger } szuka partii Hive. Przyjmij, aby zagrać!
challenge-whoever-accepts = Kto przyjmie,
challenge-color = { $color ->
    [white] { $challenger } gra białymi{ $first ->
        [white] {" "}i zaczyna.
       *[black] {" "}i ma drugi ruch.
    }
    [black] { $challenger } gra czarnymi{ $first ->
        [black] {" "}i zaczyna.
       *[white] {" "}i ma drugi ruch.
    }
   *[random] Kolory zostaną wylosowane.
}
challenge-position = Partia zaczyna się od pozycji po { $count ->
    [one] 1 ruchu
   *[other] { $count } ruchach
}. Zaczynają { $side }.
challenge-accepted = 🐝 { $player } przyjmuje { $rematch ->
    [yes] rewanż z graczem
   *[no] wyzwanie gracza
} { $challenger }: **Partia { $game }**.
challenge-was-declined = -# { $player } odrzuca { $rematch ->
    [yes] rewanż z graczem
   *[no] wyzwanie gracza
} { $challenger }.
challenge-private = 🔒 To partia prywatna: każdy gra ją w prywatnych wiadomościach ze mną i nie ma jej na żadnej liście.
challenge-series = 🔁 To seria: po każdej partii zaczyna się następna, z zamianą kolorów. Każde z was może ją zakończyć.
challenge-expires = -# Wyzwanie wygasa { $time }. Nie znasz Hive? Zobacz `/hive help`.
challenge-declined = { $challenger }, { $player } odrzuca twoje wyzwanie.
challenge-unreachable = { $challenger }, nie mogę wysłać prywatnej wiadomości do gracza { $player }, więc wyzwanie jest wycofane.
challenge-sent = Twoje wyzwanie jest na { $channel }.
challenge-silent = Bez powiadomienia: twoje wyzwania powiadamiają jedną osobę najwyżej { $limit } razy dziennie.
block-done = { $player } nie może już cię wyzywać ani przyjmować twoich wyzwań. Trwające partie i ligi toczą się dalej.
block-undone = { $player } znów może cię wyzywać.
block-list = { $count ->
    [0] Nikogo nie blokujesz. Służy do tego `/hive block player:`.
   *[other] **Zablokowani ({ $count })**
}
block-entry = Odblokuj numer { $number }
block-menu = Odblokuj kogoś
challenge-sent-privately = 🔒 Wysyłam wyzwanie prywatnie. Po jego przyjęciu zagrasz w prywatnych wiadomościach ze mną.
challenge-cancelled = { $player } anuluje to wyzwanie.
