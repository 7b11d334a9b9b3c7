local-player = Gracz { $number }
local-computer = komputer
local-welcome =
    Hive dla dwojga przy jednej klawiaturze. Otocz królową przeciwnika, aby wygrać.
    Wpisz ruch, np. wA1 lub mrówka, albo numer z [nawiasów].
    ? podpowiada ruchy, a /help wyjaśnia resztę.
local-help =
    Przy tej klawiaturze:
      wA1 -bQ    wykonuje ruch, tak jak: mrówka na lewo od czarnej królowej
      2          wybiera opcję [2]
      ?          podpowiada ruchy, a mrówka? ruchy mrówek
      Enter      pokazuje planszę ponownie
      /switch    przełącza na drugiego gracza; po ruchu dzieje się to samo
      /quit      kończy; każdy ruch jest już zapisany
    Znak przed płytką lub po niej wskazuje pole obok:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    Na planszy * oznacza ostatni ruch, a liczba pod płytką to wysokość stosu.
local-commands = Polecenia, z opcjami w postaci nazwa:wartość. Słowo hive można pominąć.
local-goodbye = Zapisano w { $path }. Uruchom to samo polecenie, aby grać dalej.
local-hand-white = Ręka Białych
local-hand-black = Ręka Czarnych
local-stack = Stos, od góry
local-saved = Zapisano: { $path }
local-not-saved = Nie można zapisać { $path }: { $cause }
local-no-suggestions = Nic nie pasuje. Enter pokazuje planszę.
local-no-such-choice = Nie ma opcji { $number }. Enter pokazuje planszę i opcje.
local-no-such-command = Nie ma takiego polecenia. /help pokazuje wszystkie.
local-usage = Napisz to tak: { $usage }
local-bad-value = { $option } nie może być "{ $value }". Dozwolone: { $expected }
local-unreadable-file = Nie można odczytać { $path }: { $cause }
local-line-too-long = Ten wiersz jest za długi.
local-side-board = Ta plansza to nie partia, a ruchy wybiera się numerem. /hive board wraca do partii.
