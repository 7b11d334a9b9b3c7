## Wpisywane ruchy

typed-queen = królowa królowej królowę pszczoła pszczołę pszczoły pszczole
typed-beetle = żuk żuka żukiem żuku chrząszcz chrząszcza chrząszczem
typed-spider = pająk pająka pająkiem pająku
typed-grasshopper =
    konik konika konikiem koniku konik-polny konika-polnego konikiem-polnym koniku-polnym pasikonik
    pasikonika
typed-ant = mrówka mrówkę mrówki mrówce
typed-mosquito = komar komara komarem komarze
typed-ladybug = biedronka biedronkę biedronki biedronce
typed-pillbug = stonoga stonogę stonogi stonodze kulanka kulankę kulanki
typed-white = biały biała białe białego białej białym białych
typed-black = czarny czarna czarne czarnego czarnej czarnym czarnych
typed-mine = mój moja mojego mojej moim swój swoja swojego swojej swoim
typed-theirs =
    twój twoja twojego twojej twoim jego jej przeciwnika przeciwniczki rywala komputera bota
typed-one = jeden jedna jednego
typed-first = pierwszy pierwsza pierwszego pierwszej
typed-second = drugi druga drugiego drugiej dwa
typed-third = trzeci trzecia trzeciego trzeciej trzy
typed-left = lewo lewej lewa lewy lewym zachód
typed-right = prawo prawej prawa prawy prawym wschód
typed-above = góra górę góry górze górny górnym nad powyżej północ
typed-below = dół dołu dole dolny dolnym pod poniżej południe
typed-top = wierzch wierzchu
typed-beside = obok przy koło
typed-northwest = północny-zachód
typed-northeast = północny-wschód
typed-southwest = południowy-zachód
typed-southeast = południowy-wschód
typed-place = połóż położyć kładę dołóż dołożyć dokładam wystaw wystawiam nowy nowa nowego ręki
typed-throw = przerzuć przerzuca przerzucam przerzucić
typed-pass = pas pasuję spasuj
typed-filler =
    na od do w we z ze po u i stronie stronę strony róg rogu skos ukos środek środku pole płytka
    płytkę numer nr przesuń przesuwam przesunąć rusz ruszam przenieś postaw stawiam zagraj gram
    idzie idź skacze skocz wchodzi wejdź daj użyj się ja chcę możesz teraz cześć proszę dzięki
    dziękuję

typed-several = Pasujących ruchów: { $count }. O który chodzi?
typed-which = Wybierz ruch
typed-corrected = -# Odczytuję „{ $typed }” jako „{ $meant }”.
typed-no-destination = „{ $text }” nie mówi, obok której płytki, więc wybierz tutaj.
typed-illegal = Nie można zagrać { $notation }. { $reason }
typed-no-landmark = „{ $text }” wskazuje płytkę, której nie ma na stole.
typed-no-fit = Żaden możliwy ruch nie pasuje do „{ $text }”.
typed-unknown-word = Nie rozumiem „{ $word }”. Podaj płytkę i cel, np. `mrówka na lewo od czarnej królowej` albo `wA1 -bQ`.
typed-unreadable = Nie rozpoznaję ruchu w „{ $text }”. Podaj płytkę i cel, np. `mrówka na lewo od czarnej królowej` albo `wA1 -bQ`.
typed-use-picker = Albo naciśnij **Ruch**, aby zobaczyć wszystkie możliwe ruchy.
