help = **Hive: otocz królową przeciwnika, aby wygrać.**
    1. **Start:** wyzwij kogoś przez `/hive challenge`, a ta osoba naciśnie **Przyjmij**.
    2. **Ruch:** wybierz płytkę pod planszą, potem numer, a potem **Potwierdź**.
    3. **Bez pośpiechu:** oznaczę cię, gdy przyjdzie twoja kolej. Twoje partie są w `/hive games`.
    Nie znasz Hive? Naciśnij **Naucz się grać**. Wolisz pisać? `/hive move mrówka na lewo od czarnej królowej`
    -# Także: `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
rules-goal = Zapełnij sześć pól wokół królowej przeciwnika, a wygrasz. Kolor tych płytek nie ma znaczenia: tutaj trzy z nich są czarne.
    Nie ma planszy. Zaczynają Białe, a w każdej turze **dokładasz** nową płytkę albo **przesuwasz** leżącą na stole.
rules-placing = Nowa płytka musi dotykać twojego koloru i nie może dotykać drugiego: biała mrówka może trafić na pola od 1 do 5. Wyjątkiem jest tylko pierwsza płytka każdej strony.
    Swoją **królową** trzeba dołożyć najpóźniej w czwartej turze, a wcześniej twoje płytki się nie ruszają. Jeśli nie możesz nic zrobić, pasuję za ciebie.
rules-one-hive = Płytki muszą zawsze tworzyć jedną grupę, także w trakcie ruchu.
    Zaznaczona mrówka nie może się ruszyć: jej podniesienie odcięłoby białą królową. Takie wiązanie płytek to duża część gry.
rules-gates = Płytki suną po stole, więc nie przecisną się między dwiema innymi.
    Zaznaczona królowa może iść na 1 lub 2, ale nie do środka: przejście jest za wąskie. Konik polny je przeskakuje, a żuk lub biedronka mogą wejść od góry.
rules-queen = Królowa robi jeden krok wzdłuż roju, tutaj na 1 lub 2.
    Jest wolna, ale jeden krok może zniweczyć cały atak. Dbaj o jej swobodę i wiąż królową przeciwnika.
rules-beetle = Żuk robi jeden krok: po stole (1, 2) albo na dowolną płytkę (3, 4), a stamtąd górą lub z powrotem w dół.
    Przykryta płytka się nie rusza, a stos ma kolor wierzchniej płytki.
rules-spider = Pająk robi dokładnie trzy kroki wzdłuż roju, bez cofania się.
    Ten kończy na 1, idąc górą, albo na 2, idąc dołem.
rules-grasshopper = Konik polny skacze w linii prostej nad co najmniej jedną płytką na pierwsze puste pole: nad jedną na 1, nad trzema na 2.
    Nie sunie, więc może wskoczyć w dziurę.
rules-ant = Mrówka idzie dowolnie daleko wokół roju, tutaj na pola od 1 do 12.
    Nie przejdzie przez wąskie przejście. Najlepiej ze wszystkich wiąże inne płytki.
rules-mosquito = Dodatek. Komar porusza się jak każdy owad, którego dotyka, w dowolnym kolorze: tutaj jak konik polny (1, 3) lub królowa (2, 4).
    Na wierzchu roju jest żukiem, dopóki nie zejdzie. Drugi komar nic mu nie daje.
rules-ladybug = Dodatek. Biedronka robi dokładnie dwa kroki po roju, a trzecim schodzi na puste pole.
    Ta idzie po królowej i pająku i schodzi na pola od 1 do 4.
rules-pillbug = Dodatek. Stonoga robi jeden krok albo zostaje i **przerzuca** sąsiada w dowolnym kolorze na puste pole obok siebie: tutaj czarną królową na 1, 2 lub 3.
    Nie przerzuci płytki ze stosu, spajającej rój ani dopiero co ruszonej. Przerzucona płytka odpoczywa przez turę.
rules-picture =
    - **Pomarańczowa obwódka** to ostatni ruch, a pole kreskowane to jego początek.
    - **Różowa obwódka** to płytka, która przerzucała, a ⏸ płytka odpoczywająca przez turę.
    - **Małe płytki** na płytce to te pod nią, od góry. Mała korona to przykryta królowa.
    - **Korona** liczy zajęte boki królowej: 6/6 przegrywa.
    - Przy każdej nazwie są płytki, które zostały w ręce.
rules-endings = Otoczona królowa od razu przegrywa, bez względu na to, kto wykonał ruch. Jeśli ruch otacza obie, jak tutaj, jest remis.
    Remis jest też wtedy, gdy pozycja wystąpi trzeci raz, nawet obrócona lub odbita, albo za zgodą obu stron. Można się też poddać lub przegrać na czas.
rules-notation = Nie jest potrzebna, ale szybko się ją pisze. Płytka to kolor (**w** biały, **b** czarny), litera i numer: `wQ`, `bA2`. Litery to **Q** królowa, **B** żuk, **S** pająk, **G** konik polny, **A** mrówka, **M** komar, **L** biedronka i **P** stonoga.
    Ruch to płytka, a potem sąsiad pola docelowego ze znakiem strony:
    1: `bA1 \wQ` · 2: `bA1 wQ/`
    3: `bA1 -wQ` · 4: `bA1 wQ-`
    5: `bA1 /wQ` · 6: `bA1 wQ\ `
    Brak znaku oznacza wierzch: `bB1 wQ`.
rules-rule-sets = Zwykle gra się tu według zasad **klasycznych**. **Turniejowe**, używane w serwisach internetowych, różnią się dwiema rzeczami:
    - Królowa nie może być pierwszą płytką.
    - Wąskie przejścia zatrzymują też żuka. Ten przeciśnie się na 3 w partii klasycznej, ale nie w turniejowej.
