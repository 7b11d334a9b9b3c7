local-player = Spieler { $number }
local-computer = der Computer
local-welcome =
    Hive zu zweit an einer Tastatur. Umzingle die andere Königin, um zu gewinnen.
    Tippe einen Zug wie wA1 oder Ameise, oder eine Zahl aus [Klammern].
    ? schlägt Züge vor, und /help erklärt den Rest.
local-help =
    An dieser Tastatur:
      wA1 -bQ    spielt einen Zug, ebenso: Ameise links neben die schwarze Königin
      2          wählt die Option [2]
      ?          schlägt Züge vor, und Ameise? die der Ameisen
      Enter      zeigt die Stellung erneut
      /switch    handelt für die andere Seite; nach jedem Zug geschieht das von selbst
      /quit      beendet; jeder Zug ist schon gespeichert
    Ein Zeichen vor oder nach einem Stein nennt ein Feld daneben:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    In der Stellung markiert * den letzten Zug, und eine Zahl unter einem Stein ist die Stapelhöhe.
local-commands = Befehle, mit Optionen als Name:Wert. Das Wort hive darf fehlen.
local-goodbye = Gespeichert in { $path }. Mit demselben Befehl geht es weiter.
local-hand-white = Hand von Weiß
local-hand-black = Hand von Schwarz
local-stack = Stapel, von oben
local-saved = Gespeichert: { $path }
local-not-saved = { $path } kann nicht gespeichert werden: { $cause }
local-no-suggestions = Nichts passt. Enter zeigt die Stellung.
local-no-such-choice = Es gibt keine Option { $number }. Enter zeigt die Stellung und ihre Optionen.
local-no-such-command = Diesen Befehl gibt es nicht. /help zeigt alle.
local-usage = Schreib es so: { $usage }
local-bad-value = { $option } kann nicht "{ $value }" sein. Möglich ist: { $expected }
local-unreadable-file = { $path } kann nicht gelesen werden: { $cause }
local-line-too-long = Diese Zeile ist zu lang.
local-side-board = Dieses Brett ist nicht die Partie, und seine Züge wählst du per Nummer. /hive board führt zur Partie zurück.
