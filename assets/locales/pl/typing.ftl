## Wpisywane ruchy

typed-queen = królowa królowej królowę pszczoła pszczołę pszczoły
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
typed-first = pierwszy pierwsza pierwszego pierwszej pierwszym
typed-second = drugi druga drugiego drugiej drugim
typed-third = trzeci trzecia trzeciego trzeciej trzecim
typed-number = numer nr
typed-counts =
    jeden/jedna/jedno/jednego dwa/dwie/dwoma trzy cztery pięć sześć siedem osiem dziewięć dziesięć
    jedenaście dwanaście
typed-steps = pole pola pól krok kroki płytka płytkę płytki
typed-clock = godzinie godzina godzinę godz
typed-at-hour = godzinie godzinę godz
typed-left = lewo lewej lewa lewy lewym zachód W
typed-right = prawo prawej prawa prawy prawym wschód E
typed-above = góra górę góry górze górny górnym nad powyżej północ N
typed-below = dół dołu dole dolny dolnym pod poniżej południe S
typed-northwest = północny-zachód NW
typed-northeast = północny-wschód NE
typed-southwest = południowy-zachód SW
typed-southeast = południowy-wschód SE
typed-top = wierzch wierzchu
typed-onto = na przykry*
typed-beside = obok przy koło blisko dotyka za przed
typed-near = blokuj* zablokuj* atakuj*
typed-hive = rój roju rzędzie rzędu stole
typed-just = tuż
typed-over = nad ponad przez
typed-between = między pomiędzy
typed-from = spod znad sprzed zza opuszcza
typed-to = do ku w-stronę w-kierunku
typed-with = użyj używam używając za-pomocą
typed-like = jak jako kopiuj* naśladuj*
typed-and = i oraz
typed-new = nowy nowa nowego ręki rezerwy dołóż dołożyć dokładam kolejn*
typed-place = połóż położyć kładę wystaw wystawiam
typed-put = postaw stawiam daj daję
typed-go = zagraj gram idzie idź idę ląduje ruch
typed-move = przesuń przesuw* przesunąć rusz ruszam rusza przenieś przenoszę
typed-slide = pełz* biegnie obchodzi
typed-jump = skacze skocz skok przeskak* przeskocz*
typed-climb = wchodzi wejdź wchodzę wspina*
typed-descend = schodzi zejdź schodzę
typed-go-up = wyżej
typed-go-down = niżej
typed-throw = przerzuć przerzuca przerzucam przerzucić podnosi
typed-pass = pas pasuję spasuj
typed-unsupported = nie nigdy bez oprócz albo lub zamiast ale
typed-filler =
    od w we z ze po u o stronie stronę strony róg rogu skos ukos środek środku miejsce wolne puste
    który która jest stoi się ja chcę możesz teraz potem tuż zaraz cześć proszę dzięki dziękuję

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
