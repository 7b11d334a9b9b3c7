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
typed-mine = mein meine meinen meiner meinem meines eigene eigenen eigener
typed-theirs =
    dein deine deinen deiner deinem sein seine seinen seiner seinem ihr ihre ihren ihrer ihrem
    Gegner Gegners Gegnerin gegnerische gegnerischen Computer Computers Bot
typed-one = ein eine einen einer einem
typed-first = eins erste ersten erster
typed-second = zwei zweite zweiten zweiter
typed-third = drei dritte dritten dritter
typed-left = links linke linken westlich Westen
typed-right = rechts rechte rechten östlich Osten
typed-above = oben über oberhalb obere oberen nördlich
typed-below = unten unter unterhalb untere unteren südlich
typed-top = drauf obendrauf oben-auf oben-drauf
typed-beside = neben daneben bei
typed-northwest = nordwestlich Nordwesten
typed-northeast = nordöstlich Nordosten
typed-southwest = südwestlich Südwesten
typed-southeast = südöstlich Südosten
typed-place = setzen setze setz setzt einsetzen platzieren platziere anlegen neue neuen neuer Hand
typed-throw = werfen wirf wirft werfe versetzen versetzt
typed-pass = passen passe aussetzen
typed-filler =
    der die das den dem des von vom zu zur zum nach auf an am in im aus mit und Seite Ecke schräg
    Mitte Feld ein-Feld Stein Nummer Nr ziehen ziehe zieh zieht bewegen bewege legen lege leg
    stellen stelle stell spielen spiele geht gehen läuft springt springen klettert klettern nutze
    ich du möchte will kannst soll jetzt mal direkt hallo bitte danke

typed-several = Das passt auf { $count } Züge. Welchen meinst du?
typed-which = Wähle den Zug
typed-corrected = -# Ich habe „{ $typed }“ als „{ $meant }“ gelesen.
typed-no-destination = „{ $text }“ sagt nicht, neben welchen Stein es geht. Wähle hier.
typed-illegal = { $notation } geht nicht. { $reason }
typed-no-landmark = „{ $text }“ nennt einen Stein, der nicht auf dem Tisch liegt.
typed-no-fit = Kein möglicher Zug passt zu „{ $text }“.
typed-unknown-word = „{ $word }“ verstehe ich nicht. Nenne einen Stein und sein Ziel, etwa `Ameise links neben die schwarze Königin` oder `wA1 -bQ`.
typed-unreadable = In „{ $text }“ erkenne ich keinen Zug. Nenne einen Stein und sein Ziel, etwa `Ameise links neben die schwarze Königin` oder `wA1 -bQ`.
typed-use-picker = Oder tippe auf **Ziehen**, um alle möglichen Züge zu sehen.
