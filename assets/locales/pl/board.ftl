picker-choose-piece = Wybierz płytkę. Te z + są w ręce.
picker-no-queen = Wybierz płytkę do dołożenia. Przesuwać można dopiero, gdy królowa jest na stole.
picker-choose-cell = **Gdzie postawić { $piece }?**
picker-looking = Na te pola można postawić { $piece }. Teraz ruch ma tylko { $player }.
picker-preview = Podgląd: { $order } · { $notation }
warning-repetition = ⚠️ **Ten ruch daje remis:** powtarza pozycję po raz trzeci.
warning-both-surrounded = ⚠️ **Ten ruch daje remis:** otacza obie królowe.
warning-loses-at-once = ⚠️ **Uwaga:** po tym ruchu komputer może od razu wygrać.
hint = 💡 Komputer zagrałby tak.
stuck = { $count ->
    [0] { $side } mogą ruszyć każdą swoją płytką na stole.
   *[other] **Czemu { $side } nie mogą ruszyć zaznaczonych płytek**
}
stuck-no-queen = 👑 { $pieces }: nic się nie rusza, póki królowej nie ma na stole.
stuck-covered = 🔴 { $pieces }: pod inną płytką.
stuck-resting = ⏸️ { $pieces }: odpoczywa w tej turze po przerzuceniu.
stuck-splits-hive = 📌 { $pieces }: podniesienie płytki rozerwałoby rój.
stuck-gates = ⛔ { $pieces }: bez wyjścia. Czerwone kreski to zbyt wąskie przejścia.
stuck-no-destination = ❌ { $pieces }: ten sposób ruchu nie prowadzi na żadne pole.
warning-own-queen = ⚠️ **Ten ruch przegrywa:** otacza twoją własną królową.

game-number = Partia { $number }
game-title = { game-number } · { $white } – { $black }
series-title = Seria · { $white } – { $black }
game-heading = **Partia { $game }** · ⚪ { $white } – ⚫ { $black }
former-player = były gracz
the-computer = komputer
computer-name = Komputer { $level }
terms-variant = { $rules ->
    [tournament] Zasady turniejowe (nie wolno zacząć królową)
   *[classic] Zasady klasyczne (można zacząć królową)
} · { $count ->
    [0] bez dodatków
   *[other] dodatki: { $bugs }
}
terms-time = { $days ->
    [0] bez limitu czasu
    [one] 1 dzień na ruch
   *[other] { $days } dni na ruch
}
terms-rated = rankingowa: bez cofania, a spóźnienie od razu przegrywa
handicap-bugs = { $bug } ×{ $count }
handicap-given = { $player } { $mover ->
        [side] oddają
       *[player] oddaje
    }: { $pieces }.
handicap-give = Ja oddaję: { $pieces }
handicap-take = Rywal oddaje: { $pieces }
handicap-level = Obie strony mają wszystkie płytki.
handicap-auto = Fory zmieniają się o jedną płytkę po każdej wygranej.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· spóźnienie od razu przegrywa
}
rating-changes = 📈 Rankingi: { $changes }
score = ⚔️ Wynik: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
       *[other] , remisy: { $drawn }
    }
rating-too-short = Bez zmiany rankingu: partia liczy się, gdy każda strona wykona { $limit } ruchy.
turn-computer = Komputer myśli…
turn = { $addressed ->
    [yes] { $player }, twój ruch ({ $side }).
   *[no] Ruch ma { $player } ({ $side }).
}
deadline = Czas mija { $time }.
deadline-passed = Czas minął { $time }, ale ruch się liczy, dopóki nikt nie odbierze wygranej.
deadline-on-vacation = Zegar stoi z powodu urlopu; czas mija { $time }.
queen-due = Teraz trzeba dołożyć królową.
offer-open = { $kind ->
    [draw] 🤝 { $player } proponuje remis.
   *[takeback] ↩️ { $player } prosi o cofnięcie ruchu.
}
offer-closed = -# { $kind ->
    [draw] 🤝 Propozycja remisu
   *[takeback] ↩️ Prośba o cofnięcie
} { $fate ->
    [accepted] została przyjęta.
    [declined] została odrzucona.
   *[lapsed] wygasła.
}
won-surrounded = 🏆 { $winner } { $mover ->
    [side] wygrywają
   *[player] wygrywa
}: { piece-color }a królowa jest otoczona.
won = 🏆 { $winner } wygrywa: { $loser } { $by ->
    [timeout] przekracza czas.
   *[resignation] poddaje partię.
}
drawn-both-surrounded = 🤝 Remis: obie królowe otoczono jednocześnie.
drawn-repetition = 🤝 Remis przez powtórzenie: ta sama pozycja wystąpiła trzeci raz{ $likeness ->
    [turned] , w tym raz obrócona.
    [mirrored] , w tym raz w odbiciu lustrzanym.
   *[same] .
}
drawn-agreement = 🤝 Remis za zgodą obu stron.
aborted-timeout = Partia przerwana bez wyniku: zabrakło pierwszego ruchu w terminie ({ $player }).
aborted-resignation = Partia przerwana bez wyniku: ktoś odszedł, zanim obie strony wykonały ruch.
aborted-manager = Administrator serwera przerwał partię, więc nie ma wyniku.
aborted-series = Ta partia jest odwołana i się nie liczy.
aborted-removal = Partia kończy się tutaj i nie liczy się do rankingu: usunięto z ligi jednego z jej graczy.
won-correction = ✏️ { $winner } wygrywa: w lidze poprawiono wynik.
drawn-correction = ✏️ Remis: w lidze poprawiono wynik.
aborted-correction = ✏️ Partia nie ma wyniku: w lidze ją unieważniono.

caption-to-move = Na ruchu
caption-winner = Wygrana
caption-draw = Remis
caption-aborted = Przerwana
caption-points = Pkt
caption-buchholz = Buch.
caption-head-to-head = BP
caption-sonneborn-berger = SB
caption-queen-due = Pora na królową
caption-handicap = Fory
caption-preview = Podgląd
caption-puzzle = Zadanie

position-turn = Hive, tura { $turn }, ruch mają { $side }.
position-over = Hive, pozycja końcowa.
position-last-move = Ostatni ruch: { $deed }.
position-queen = Zajęte boki { piece-color }ej królowej: { $count } z 6.
position-resting = Odpoczywa: { $piece }.
position-hand = { side } { $count ->
    [0] nie mają nic w ręce.
   *[other] mają w ręce: { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = Rzędy liczy się od góry, a kolumny od lewej. Płytka styka się z oddalonymi o dwie kolumny w swoim rzędzie i o jedną w rzędach sąsiednich.
position-empty = Stół jest pusty.
position-row = Rząd { $row }: { $cells }.
position-cell = kolumna { $column }, { $pieces }
position-over-piece = { $top }, niżej { $under }
computer-adaptive-name = Komputer { $level }.{ $tenths }
caption-analysis = Analiza
caption-lesson = Lekcja
picker-type-label = Np. mrówka na lewo od czarnej królowej
terms-bank = bank czasu: { $days ->
    [one] 1 dzień
   *[other] { $days } dni
} plus { $hours ->
    [24] 1 dzień
    [one] 1 godzina
    [few] { $hours } godziny
   *[many] { $hours } godzin
} za każdy ruch, najwyżej { $most } dni
banks = ⏳ Banki czasu: ⚪ { $white } · ⚫ { $black }
