which-league = O którą ligę chodzi?
league-number = Liga { $number }
league-entrants = { $count ->
    [0] Nikogo w niej nie ma.
   *[other] Gracze ({ $count }): { $names }
}
league-running = Trwa. Partie do końca: { $left } z { $total }. Każdą zaczynam, gdy jej gracze są wolni.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } wygrywa ligę!
       *[other] 🏆 { $winners } dzielą pierwsze miejsce!
    }
   *[no] 🏆 { $count } graczy dzieli pierwsze miejsce!
}
league-cancelled = Liga jest odwołana. Jeśli jakieś partie trwają, można je dokończyć, ale już się w niej nie liczą.
league-alt-text = Tabela ligi:
league-mark-open = w toku
league-mark-bye = pauza
league-mark-void = brak
league-has-left = poza ligą
league-is-paused = wstrzymanie
league-leave-ask = { $title }: opuścić? Przegrasz trwające partie ligowe, a pozostałe oddasz walkowerem.
league-left = { $title }: już w niej nie grasz, a pozostałe partie oddajesz walkowerem.
league-annulment = Rozegrano mniej niż połowę tych partii, więc żadna nie liczy się w tabeli, dla żadnej ze stron.
league-cancel-ask = { $title }: odwołać? { $started ->
    [yes] Kolejne partie się nie zaczną i nie będzie zwycięzcy.
   *[no] Liga się nie zacznie, a ja powiadomię zapisane osoby.
}
league-round-robin = Turniej każdy z każdym, od { $fewest } do { $most } graczy, { $cycles ->
    [double] w dwóch rundach
   *[single] w jednej rundzie
}, { $games ->
    [one] po jednej partii
   *[other] do { $games } partii
} naraz. Spóźnienie przegrywa partię. Naciśnij **Dołącz**, aby zagrać.
league-swiss = System szwajcarski, od { $fewest } do { $most } graczy: w każdej rundzie grasz jedną partię z kimś o podobnym wyniku. Nikt nie odpada. Przy obecnym składzie liga ma { $rounds ->
    [one] 1 rundę
    [few] { $rounds } rundy
   *[many] { $rounds } rund
}. Spóźnienie przegrywa partię. Naciśnij **Dołącz**, aby zagrać.
league-round-length = Runda trwa najwyżej { $days } dni, a urlop zatrzymuje twój zegar tylko do jej końca. Niedokończona partia toczy się dalej i nadal się liczy.
league-starts-at = Liga zacznie się sama { $date } ({ $time }).
league-starts-by-hand = Liga zacznie się, gdy organizator rozpocznie ją w **Zarządzaj**, a inaczej wygaśnie { $time }.
league-terms = -# Organizuje { $organiser } · { $terms }
league-round = **Runda { $round } z { $rounds }.** Partie do końca: { $left } z { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}Po nich zacznie się następna runda.
}
league-round-ends = { $last ->
    [yes] Urlopy i dodatkowy czas liczą się tylko do { $date }.
   *[no] Najpóźniej zacznie się { $date }.
}
league-last-games = **Runda { $round } z { $rounds }** dobiegła końca. Liga skończy się wraz z trwającymi partiami.
league-bye = { $player } pauzuje w tej rundzie i dostaje za to punkt.
league-latecomers = Wciąż możesz nacisnąć **Dołącz** i grać od następnej rundy.
league-paused-players = ⏸️ Wstrzymani po walkowerze: { $names }.
league-waits-for-paused = Zostały tylko ich partie. Jeśli nikt nie wróci do { $date }, liga skończy się bez nich.
league-ties-swiss = -# Przy równych punktach decyduje Buch. (punkty twoich rywali), potem SB (punkty pokonanych, a za remis połowa).
league-ties-bye = -# Pauza (+) daje punkt. Przy remisie punktowym liczy się jak wygrana z kimś o twoim wyniku, najwyżej ½ na rundę.
league-ties-round-robin = -# Przy równych punktach decyduje BP (bezpośrednie partie), potem SB (punkty pokonanych, a za remis połowa).
league-left-players = -# Poza ligą, więc na końcu: { $names }.
league-annulled-players = -# Odejście przed połową partii, więc nie liczą się one nikomu (×): { $names }.
league-more-players = …i jeszcze { $count } pod przyciskiem Tabela.
league-games = { $count ->
    [0] Nie trwa żadna partia.
   *[other] **Trwające partie** (Białe – Czarne)
}
league-of-round = z rundy { $round }
league-away = 🌴 { $player } na urlopie do { $date }
league-more-games = -# …i jeszcze { $count } pod **Partie**.
league-games-menu = Zobacz partię
league-folded = -# { $title } · Ciąg dalszy poniżej.
league-expired = Liga wygasła, bo nikt jej nie rozpoczął przez { $days } dni. Nową utworzysz przez `/hive-club league create`.
league-too-few = { $organiser }, nadszedł czas startu, ale liga potrzebuje { $limit } graczy. Zapisy trwają dalej.
league-paused = ⏸️ { $player }, twój czas minął przed pierwszym ruchem, więc wstrzymuję twój udział. { $swiss ->
    [yes] Opuszczasz rundy, które zaczną się, zanim naciśniesz **{ button-come-back }**.
   *[no] Twoje pozostałe partie czekają, aż naciśniesz **{ button-come-back }**. Gdy zostaną tylko one, oddasz je walkowerem.
}
league-plays-from = Grasz od rundy { $round }. Dam znać, gdy będzie twój ruch.
league-plays-on = Witaj z powrotem. Twoje partie zaczną się, gdy obie osoby będą wolne.
league-no-round-left = Witaj z powrotem. Ostatnia runda zaczęła się bez ciebie, więc w tym sezonie nie masz już partii.
league-removed = Usunięto z ligi gracza { $player }. Pozostałe partie tej osoby są oddane walkowerem.
league-invited = { $new }, czy przejmiesz miejsce gracza { $player } wraz z wynikami i rozegrasz pozostałe partie? Propozycja jest ważna { $days } dni.
league-declined = { $organiser }, propozycję miejsca gracza { $player } odrzucono.
league-invitation-closed = Propozycja jest zamknięta, a miejsce zostaje bez zmian.
league-replaced = { $player } przejmuje miejsce innego gracza wraz z dotychczasowymi wynikami i rozegra pozostałe partie.
league-place-gone = { $player }, to było twoje miejsce, więc nie masz już partii w tej lidze.
league-organiser-left = Organizatora już nie ma. Liga trwa dalej i może ją przejąć każdy z jej graczy.
league-new-organiser = Ligę prowadzi teraz { $organiser }.
league-correction = wynik partii { $game } ({ $white } – { $black }) z „{ $was }” na „{ $is }”
result-won = wygrywa { $winner }
result-drawn = remis
result-annulled = bez wyniku
league-correct-ask = Zmienić { $correction }? Powiadomię ligę i poprawię { $rated ->
    [yes] tabelę oraz rankingi.
   *[no] tabelę.
}
league-corrected = ✏️ Zmieniono { $correction }. { $rated ->
    [yes] Tabela i rankingi są poprawione.
   *[no] Tabela jest poprawiona.
}
league-remove-ask = { $title }: usunąć gracza { $player }? Ta osoba odda pozostałe partie walkowerem. Trwające skończą się teraz i nie wpłyną na ranking.

## Zarządzaj

manage-what = Co chcesz zrobić?
manage-done = ✅ Gotowe.
manage-choose = Wybierz
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 (UTC) lub none
manage-extend = Która partia dostaje więcej czasu?
manage-days = Ile dodatkowych dni?
manage-correct = Która partia ma zły wynik?
manage-result = Jaki jest właściwy wynik?
manage-remove = Kogo chcesz usunąć?
manage-replace = Czyje miejsce chcesz komuś zaproponować?
manage-newcomer = Komu zaproponować miejsce gracza { $player }? Do czasu zgody nic się nie zmienia.
manage-hand-over = Kto ma odtąd prowadzić ligę?
