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
league-alt-text = Tabela ligi. Przycisk Tabela lub polecenie podaje każdy wiersz jako tekst: miejsce, nazwę, punkty i wyniki.
league-leave-ask = { $title }: opuścić? Przegrasz trwające partie ligowe, a pozostałe oddasz walkowerem.
league-left = { $title }: już w niej nie grasz, a pozostałe partie oddajesz walkowerem.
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
league-starts-at = Liga zacznie się sama { $date } ({ $time }).
league-starts-by-hand = Liga zacznie się, gdy organizator naciśnie **Rozpocznij**, a inaczej wygaśnie { $time }.
league-terms = -# Organizuje { $organiser } · { $terms }
league-round = **Runda { $round } z { $rounds }.** Partie do końca: { $left } z { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}Po nich zacznie się następna runda.
}
league-bye = { $player } pauzuje w tej rundzie i dostaje za to punkt.
league-buchholz = -# W nawiasach: suma punktów przeciwników (Buchholz), która rozstrzyga przy równym wyniku.
league-results-key = -# Przy każdej osobie wyniki: `·` jeszcze bez wyniku, `+` wolny los, `×` brak partii.
league-more-players = -# …i jeszcze { $count } na obrazku oraz pod **Tabela**.
league-games = { $count ->
    [0] Nie trwa żadna partia.
   *[other] **Trwające partie** (Białe – Czarne)
}
league-more-games = -# …i jeszcze { $count } pod **Partie**.
league-games-menu = Zobacz partię
league-folded = -# { $title } · Ciąg dalszy poniżej.
league-expired = Liga wygasła, bo nikt jej nie rozpoczął przez { $days } dni. Nową utworzysz przez `/hive-club league create`.
league-too-few = { $organiser }, nadszedł czas startu, ale liga potrzebuje { $limit } graczy. Zapisy trwają dalej.
league-removed = Usunięto z ligi gracza { $player }. Pozostałe partie tej osoby są oddane walkowerem.
league-replaced = { $player } przejmuje miejsce innego gracza wraz z dotychczasowymi wynikami i rozegra pozostałe partie. Odmówić można przez `/hive-club league leave`.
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
