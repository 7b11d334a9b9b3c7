lessons = **Naucz się Hive, grając.** Dziesięć lekcji po minutę lub dwie uczy całej gry, a trzy kolejne dodatków. Grasz białymi, a zły ruch nic nie kosztuje.
lessons-tactics = Znasz już zasady? **{ button-tactics }** to osiem lekcji o pomysłach, które wygrywają partie.
button-tactics = Taktyka
button-lesson = Lekcja: { $title }
lesson-heading = **Lekcja { $title }** · { $step } z { $steps }
lesson-won = 🏆 Wszystkie sześć boków jest zajętych: wygrywasz!

lesson-placing = Dokładanie płytek
lesson-placing-rule = Hive nie ma planszy: tworzą ją płytki. W każdej turze **dokładasz** nową płytkę albo jedną **przesuwasz**. Wybierz płytkę poniżej, potem numer pola, a potem **Potwierdź**.
lesson-placing-done = Nowa płytka może dotykać tylko twojego koloru. Królową trzeba dołożyć najpóźniej w czwartej turze, a wcześniej twoje płytki się nie ruszają.
lesson-goal = Jak wygrać
lesson-goal-rule = Wygrywasz, gdy zapełnisz sześć pól wokół królowej przeciwnika. Liczą się płytki **obu** kolorów. Korona przy każdej nazwie pokazuje, ile pól jest zajętych.
lesson-goal-done = Część pracy wykonały same czarne płytki. Pilnuj, by twoje nie tłoczyły się przy twojej królowej.
lesson-queen = Królowa
lesson-queen-rule = Królowa sunie o **jeden krok** wzdłuż roju. To niewiele, ale jeden krok może zniweczyć cały atak.
lesson-queen-done = Trudno złapać królową, która może jeszcze odejść. Zostaw jej drogę ucieczki.
lesson-ant = Mrówka
lesson-ant-rule = Mrówka biegnie **dowolnie daleko** wokół roju.
lesson-ant-done = Mrówki to twoje najszybsze płytki. Niech zostaną wolne, aż będą potrzebne.
lesson-spider = Pająk
lesson-spider-rule = Pająk sunie o **dokładnie trzy kroki** wzdłuż roju i nigdy się nie cofa.
lesson-spider-done = Policz kroki, zanim dołożysz pająka: trzy pola od miejsca, w które ma trafić.
lesson-grasshopper = Konik polny
lesson-grasshopper-rule = Konik polny **skacze w linii prostej** nad co najmniej jedną płytką i ląduje na pierwszym pustym polu.
lesson-grasshopper-done = Dokładaj konika polnego w jednej linii z polem, na które ma potem skoczyć.
lesson-beetle = Żuk
lesson-beetle-rule = Żuk robi **jeden krok** i może **wejść** na dowolną płytkę. Płytka pod nim nie może się ruszyć.
lesson-beetle-done = Stos ma kolor wierzchniej płytki. Gdy twój żuk siedzi na królowej przeciwnika, możesz dokładać nowe płytki tuż obok niej.
lesson-one-hive = Wiązanie
lesson-one-hive-rule = Rój musi zawsze tworzyć **jedną całość**, także w trakcie ruchu. Gdy twoja płytka trzyma się tylko jednej płytki przeciwnika, tamta jest **związana**: odchodząc, odcięłaby twoją.
lesson-one-hive-done = Wiąż mrówki i królową przeciwnika, a dbaj o swobodę własnych. **Czemu stoi?** pokazuje, co trzyma każdą płytkę.
lesson-gates = Wąskie przejścia
lesson-gates-rule = Sunąca płytka **nie przeciśnie się** między dwiema innymi. Twoja mrówka nie wejdzie tu na ostatnie pole, więc znajdź płytkę, która nie musi się tam wsuwać.
lesson-gates-done = Ostatnie pole to często dziura. Zachowaj na nią konika polnego albo żuka.
lesson-defending = Obrona
lesson-defending-rule = Aby zatrzymać atak, **zwiąż** lub przykryj atakującą płytkę, zagrodź jej drogę albo odsuń własną płytkę od swojej królowej.
lesson-defending-done = 🎓 To już cała gra! Spróbuj sił z komputerem, który zaczyna łagodnie, albo przejdź do dodatków.
lesson-mosquito = Komar
lesson-mosquito-rule = Dodatek. Komar porusza się jak **każdy owad, którego dotyka**, w dowolnym kolorze.
lesson-mosquito-done = Obok mrówki jest mrówką. Na wierzchu roju pozostaje żukiem, dopóki nie zejdzie.
lesson-ladybug = Biedronka
lesson-ladybug-rule = Dodatek. Biedronka robi **dwa kroki po roju**, a potem **jeden w dół**.
lesson-ladybug-done = Schodzi do dziur, do których nie dotrze żadna sunąca płytka.
lesson-pillbug = Stonoga
lesson-pillbug-rule = Dodatek. Stonoga robi jeden krok albo zostaje i **przerzuca** sąsiada w dowolnym kolorze na puste pole obok siebie. W tym celu wybierz płytkę, którą chcesz przerzucić.
lesson-pillbug-done = 🎓 Stonoga obok twojej królowej może przerzucić ją w bezpieczne miejsce. Znasz już wszystkie owady!
lesson-pinning = Wiązanie mrówką
lesson-pinning-rule = Zwykle wygrywa ten, kto ma więcej **wolnych płytek**. Przesuń mrówkę tam, gdzie dotknie **tylko jednej** płytki przeciwnika: tamta jest związana, a twoja mrówka odejdzie, kiedy zechcesz.
lesson-pinning-done = Wiązanie zajmuje też twoją mrówkę, więc wybierz ważny cel: mrówkę, królową albo następnego napastnika.
lesson-covering = Przykrywanie żukiem
lesson-covering-rule = Przykryta płytka **nie może się ruszyć**, a żuka na górze **nie da się związać**. Stos ma twój kolor, więc możesz dokładać obok niego nowe płytki.
lesson-covering-done = Żuk jest powolny, więc dokładaj go blisko walki. Żuka przeciwnika zwiąż, zanim wejdzie na górę.
lesson-blocking = Zamykanie przejścia
lesson-blocking-rule = Dwie płytki z wąską szczeliną tworzą **bramę**, przez którą nie przejdzie mrówka ani pająk. Znajdź ostatnie wolne pole obok swojej królowej i **zwęź wejście**.
lesson-blocking-done = Brama zatrzymuje wszystkie mrówki naraz. Koniki polne i żuki nadal wejdą górą, więc ich pilnuj.
lesson-filling = Rezerwowanie pola
lesson-filling-rule = Płytka przeciwnika obok twojej królowej już tam zostanie. **Twoja** może odejść akurat wtedy, gdy Czarne mają wygrać. Zajmij więc pole wcześniej płytką, której **Czarne nie zatrzymają**.
lesson-filling-done = Najlepiej nadają się do tego koniki polne i żuki, bo wychodzą górą.
lesson-rings = Pierścienie
lesson-rings-rule = Płytka jest związana, dopóki stanowi **jedyne połączenie** dwóch części roju. Zamknij **pierścień**, a części połączą się drugi raz: wiązanie znika.
lesson-rings-done = Pierścień może uwolnić też czarne płytki, a następny ruch mają Czarne. Obejrzyj każdą jego płytkę, zanim go zamkniesz.
lesson-initiative = Utrzymanie inicjatywy
lesson-initiative-rule = Dopóki **grozisz wygraną**, Czarne muszą odpowiadać i nie mają czasu na atak. Ułóż kolejność ruchów tak, by została płytka **gotowa na ostatnie pole**.
lesson-initiative-done = Przed każdą groźbą poszukaj najlepszej odpowiedzi Czarnych. Wolniejsze płytki zwykle idą pierwsze, bo mrówka dojdzie z daleka.
lesson-race = Liczenie wyścigu
lesson-race-rule = Gdy obie królowe są atakowane, **policz ruchy** potrzebne każdej stronie. Jeśli nie potrzebujesz więcej niż Czarne, atakuj: teraz twoja kolej. W przeciwnym razie najpierw się broń.
lesson-race-done = Licz ruchy, nie pola: płytkę z ręki trzeba najpierw dołożyć, a związana się nie liczy.
lesson-openings = Dobre otwarcia
lesson-openings-rule = Pierwsza płytka szybko zostaje związana, więc nie zaczynaj mrówką ani królową. Potem dokładaj każdą płytkę tak, by **nie wiązała żadnej twojej**.
lesson-openings-done = 🎓 Królowa wcześnie na stole, z miejscem na krok, a mrówki wolne. Wypróbuj to wszystko w partii, a potem naciśnij **{ button-review }**.

task-place = Dołóż płytkę.
task-develop = Dołóż płytkę, nie wiążąc żadnej swojej.
task-approach = Zajmij jeszcze jedno pole obok czarnej królowej.
task-win = Zajmij ostatnie pole wokół czarnej królowej.
task-threaten = Zagroź wygraną w następnym ruchu.
task-win-in-two = Stwórz groźbę, której Czarne nie odeprą.
task-cover = Przykryj { $piece }.
task-pin = Zwiąż { $piece }.
task-free = Uwolnij { $piece }.
task-escape = Daj swojej królowej więcej miejsca.
task-fill = Zajmij pole obok swojej królowej płytką, która zdoła potem odejść, cokolwiek zrobią Czarne.
task-defend = Czarne zaraz otoczą twoją królową. Nie dopuść do tego.
task-race = Policz oba ataki. Potem atakuj lub broń się tak, by Czarne nie były pierwsze.
task-with = Niech zrobi to { $gender ->
    [feminine] twoja
   *[masculine] twój
} { $bug }.

miss = ❌ { $why } Spróbuj jeszcze raz.
miss-other-bug = To poprawny ruch, ale tym razem ma zagrać { $gender ->
    [feminine] twoja
   *[masculine] twój
} { $bug }.
miss-not-placed = To przesunięcie płytki. Dokłada się te z +.
miss-pins-own = To wiąże { $piece }.
miss-no-new-side = Po tym ruchu obok czarnej królowej nie przybywa zajętych pól.
miss-sides-free = Po tym ruchu czarna królowa ma obok siebie jeszcze { $count ->
    [one] jedno wolne pole
    [few] { $count } wolne pola
   *[many] { $count } wolnych pól
}.
miss-defended = Czarne miałyby wtedy obronę: { $order }. Nie wygrasz w następnym ruchu.
miss-no-threat = Po tym ruchu żaden twój ruch nie otoczy czarnej królowej.
miss-not-covered = Trzeba przykryć { $piece }, a ten ruch tego nie robi.
miss-not-pinned = Po tym ruchu Czarne nadal mogą odsunąć { $piece }, nie odcinając żadnej płytki.
miss-not-freed = Trzeba uwolnić { $piece }, a ten ruch tego nie robi.
miss-still-crowded = Po tym ruchu obok twojej królowej nie ubywa płytek.
miss-not-filled = To nie stawia kolejnej twojej płytki obok twojej królowej.
miss-cannot-leave = Czarne miałyby wtedy odpowiedź: { $order }. Twoja płytka nie odejdzie od królowej.
miss-own-queen = To zajmuje ostatnie pole wokół twojej własnej królowej, więc przegrywasz.
miss-loses = Czarne miałyby wtedy wygrywający ruch: { $order }.
miss-loses-in-two = Czarne wygrałyby wtedy w dwóch ruchach. Pierwszy z nich: { $order }.
