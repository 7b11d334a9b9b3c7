lessons = **Naucz się Hive, grając.** Dziesięć lekcji po minutę lub dwie uczy całej gry, a trzy kolejne dodatków. Grasz białymi, a zły ruch nic nie kosztuje.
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

task-place = Dołóż płytkę.
task-approach = Zajmij jeszcze jedno pole obok czarnej królowej.
task-win = Zajmij ostatnie pole wokół czarnej królowej.
task-cover = Wejdź na czarną królową.
task-pin = Zwiąż { $piece }.
task-escape = Daj swojej królowej więcej miejsca.
task-defend = Czarne zaraz otoczą twoją królową. Nie dopuść do tego.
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
miss-no-new-side = Po tym ruchu obok czarnej królowej nie przybywa zajętych pól.
miss-sides-free = Po tym ruchu czarna królowa ma obok siebie jeszcze { $count ->
    [one] jedno wolne pole
    [few] { $count } wolne pola
   *[many] { $count } wolnych pól
}.
miss-not-covered = Ten ruch nie kończy się na czarnej królowej.
miss-not-pinned = Po tym ruchu Czarne nadal mogą odsunąć { $piece }, nie odcinając żadnej płytki.
miss-still-crowded = Po tym ruchu obok twojej królowej nie ubywa płytek.
miss-own-queen = To zajmuje ostatnie pole wokół twojej własnej królowej, więc przegrywasz.
miss-loses = Czarne miałyby wtedy wygrywający ruch: { $order }.
