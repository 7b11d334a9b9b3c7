export = Partia { $game }, { $format ->
    [pgn] jako Hive PGN, dla Mzingi i hivegame.com.
   *[uhp] jako tekst UHP, który czytają Mzinga i inne programy do Hive.
}
export-game-string = Partia { $game }, jako tekst UHP.
export-not-tournament = ⚠️ Programy z zasadami turniejowymi odrzucą ruch { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Tylko ja znam fory. { $format ->
        [pgn] Inne programy pokażą wszystkie płytki i mogą odrzucić pas.
       *[uhp] Inne programy odrzucą ten plik, daj im PGN.
    }
open-on-hivegame = Otwórz na hivegame.com
import-heading = **Zaimportowana partia** · ⚪ { $white } – ⚫ { $black }
import-finished = -# Widzisz ją tylko ty, przez 7 dni. Nie liczy się jako partia rozegrana tutaj.
import-unfinished = Partia jest niedokończona. **Wyzwij od tej pozycji** zaprasza każdego do dalszej gry; aby wskazać osobę, użyj `/hive challenge position:import`.

record-won = 🏆 Według zapisu wygrały { $side }.
record-resigned = 🏆 Wygrały { $side }: { $loser } się poddały.
record-out-of-time = 🏆 Wygrały { $side }: { $loser } przekroczyły czas.
record-drawn = 🤝 Według zapisu był remis.
record-agreed = 🤝 Gracze zgodzili się na remis.
record-aborted = Według zapisu partię przerwano.

record-refused = Nie mogę odczytać tej partii. { $cause }
record-too-large = Plik ma ponad { $limit } MB. Wyślij jedną partię jako tekst, a nie zip czy obraz.
record-too-long = Przekracza limit { $limit } ruchów.
record-unknown = Wyślij tekst UHP, listę ruchów, Hive PGN, plik .sgf z BoardSpace, dziennik z Board Game Arena albo link do pozycji na hivegame.com.
record-empty = Plik jest pusty.
record-archive = To archiwum. Rozpakuj je i wyślij jedną partię.
record-picture = To obraz. Wyślij ruchy jako tekst.
record-link-without-moves = Ten link nie zawiera ruchów, a ja nie otwieram linków. Pobierz partię ze strony i wyślij plik.
record-variant = Nie znam wariantu „{ $name }”. Gram w Base, z dodatkami M, L i P lub bez nich.
record-handicap = „{ $text }” to nie są fory. To najwyżej { $limit } płytek jednej strony, bez królowej, np. `wA2 wA3`.
record-unclosed = Nawias otwarty w wierszu { $line } nie jest zamknięty.
record-unreadable = Nie rozumiem „{ $text }” w wierszu { $line }.
record-move = Wiersz { $line }, ruch { $number }, „{ $text }”: { $cause }
record-not-notation = To nie jest notacja, taka jak `wA1 -bQ`.
record-unclear-side = Nie wiadomo, o którą stronę chodzi. Zapisz stronę znakiem, np. `wB1 wQ/`, a uwagi umieść w nawiasach klamrowych.
record-no-destination = Brakuje pola docelowego.
record-no-landmark = { $piece } nie ma na stole.

remark-several-games = Partii jest kilka, a to jest pierwsza.
remark-colors-swapped = Zaczęły Czarne, więc kolory zamieniono.
remark-type-inferred = Nie podano dodatków, więc wynikają z zagranych płytek.
remark-result-ignored = Podany wynik jest niejasny lub nie pasuje do ruchów, więc go pomijam.
remark-renumbered = Takie same owady ponumerowano w kolejności dokładania.
remark-not-utf8 = Niektóre znaki nie są w UTF-8, więc nazwy mogą być błędne.
remark-other-lines-skipped = Analiza ma też inne ruchy. Te prowadzą do pokazanej pozycji.
remark-pass-added = Brakowało wymuszonego pasa, dodano go jako ruch { $number }.
remark-past-repetition = Partia trwa dalej po remisie przez powtórzenie w ruchu { $number }.
remark-miscounted = Numeracja w wierszu { $line } się nie zgadza, więc może brakować ruchów.
remark-text-skipped = Pominięto tekst spoza partii, pierwszy raz w wierszu { $line }.
