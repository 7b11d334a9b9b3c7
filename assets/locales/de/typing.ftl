## Getippte Züge

typed-queen = Königin Koenigin Biene Bienenkönigin
typed-beetle = Käfer Käfers Kaefer
typed-spider = Spinne Spinnen
typed-grasshopper = Grashüpfer Grashüpfers Grashuepfer Heuschrecke Hüpfer
typed-ant = Ameise Ameisen
typed-mosquito = Moskito Mücke Muecke Stechmücke
typed-ladybug = Marienkäfer Marienkaefer
typed-pillbug = Assel Kellerassel Rollassel
typed-white = weiß weiße weißen weißer weißem
typed-black = schwarz schwarze schwarzen schwarzer schwarzem
typed-mine = mein meine meinen meiner meinem meines eigene eigenen eigener eigenem
typed-theirs =
    dein deine deinen deiner deinem sein seine seinen seiner seinem ihr ihre ihren ihrer ihrem
    Gegner Gegners Gegnerin gegnerische gegnerischen Computer Computers Bot deines gegnerischer
    gegnerischem
typed-first = erste ersten erster erstem
typed-second = zweite zweiten zweiter zweitem
typed-third = dritte dritten dritter drittem
typed-number = Nummer Nr
typed-counts =
    ein/eine/einen/einer/einem/eins zwei/beide/beiden drei vier fünf sechs sieben acht neun zehn elf
    zwölf
typed-steps = Feld Felder Schritt Schritte Stein Steine
typed-clock = Uhr
typed-at-hour = um
typed-left = links linke linken linker links-neben westlich Westen W
typed-right = rechts rechte rechten rechter rechts-neben östlich Osten O
typed-above = oben über oberhalb obere oberen oben-neben hoch nördlich Norden N
typed-below = unten unter unterhalb untere unteren unten-neben runter südlich Süden S
typed-northwest = nordwestlich Nordwesten NW
typed-northeast = nordöstlich Nordosten NO
typed-southwest = südwestlich Südwesten SW
typed-southeast = südöstlich Südosten SO
typed-top = drauf obendrauf oben-auf oben-drauf
typed-onto = auf bedeck*
typed-beside = neben daneben bei nahe berühr* angrenzend hinter dahinter vor gegenüber andere-Seite
typed-near = blockier* fessel* angreif*
typed-hive = Reihe Schwarm Brett Tisch
typed-just = gleich
typed-over = über hinweg überspring*
typed-between = zwischen
typed-from = aus weg-von verlässt
typed-to = zu zur zum nach bis Richtung
typed-with = mit nutze nutzt benutze
typed-like = als wie kopier* imitier* Fähigkeit
typed-and = und
typed-new = neue neuen neuer neues Hand Vorrat Reserve noch-eine noch-einen ins-Spiel einsetzen
typed-place = setzen setze setz setzt platzier* anlegen
typed-put = legen lege leg legt stellen stelle stell stellt
typed-go = spielen spiele spielt geht gehen gehe geh kommt landet landen Zug
typed-move = ziehen ziehe zieh zieht beweg* verschieb* schieb* rück* fliegt
typed-slide = läuft laufen lauf krabbel* wander* gleit* rutsch*
typed-jump = spring* hüpf* Sprung
typed-climb = kletter* steig* rauf
typed-descend = herunter herab runter absteig*
typed-go-up = aufwärts
typed-go-down = abwärts
typed-throw = werfen wirf wirft werfe versetz* hebt hebe
typed-pass = passen passe aussetzen
typed-unsupported = nicht kein keine nie ohne außer oder statt aber
typed-filler =
    der die das den dem des von vom an am in im ins um herum sich es sie er ist steht liegt Seite
    Ecke schräg diagonal Mitte Lücke Platz frei freie leere ich du möchte will kannst soll jetzt
    dann mal gleich genau direkt hallo bitte danke

typed-several = Das passt auf { $count } Züge. Welchen meinst du?
typed-which = Wähle den Zug
typed-corrected = -# Ich habe „{ $typed }“ als „{ $meant }“ gelesen.
typed-no-destination = „{ $text }“ sagt nicht, neben welchen Stein es geht. Wähle hier.
typed-illegal = { $notation } geht nicht. { $reason }
typed-no-landmark = „{ $text }“ nennt einen Stein, der nicht auf dem Tisch liegt.
typed-no-fit = Kein möglicher Zug passt zu „{ $text }“.
typed-unknown-word = „{ $word }“ verstehe ich nicht. Nenne einen Stein und sein Ziel, etwa `Ameise links neben die schwarze Königin` oder `wA1 -bQ`.
typed-unreadable = In „{ $text }“ erkenne ich keinen Zug. Nenne einen Stein und sein Ziel, etwa `Ameise links neben die schwarze Königin` oder `wA1 -bQ`.
typed-use-picker = Oder wähle **Ziehen**, um alle möglichen Züge zu sehen.
