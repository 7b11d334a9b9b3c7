language-name = Deutsch

## Steine und Felder

color = { $color ->
    [white] Weiß
   *[black] Schwarz
}
side = { color }
list-and = { $others } und { $last }
bug-queen = Königin
bug-beetle = Käfer
bug-spider = Spinne
bug-grasshopper = Grashüpfer
bug-ant = Ameise
bug-mosquito = Moskito
bug-ladybug = Marienkäfer
bug-pillbug = Assel
bug-gender = { $bug ->
    [queen] feminine
    [spider] feminine
    [ant] feminine
    [pillbug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] weiß
   *[black] schwarz
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { piece-color }{ $gender ->
    [feminine] e
   *[masculine] er
} { $bug }{ piece-number }
piece-own = { $bug }{ piece-number }
piece-definite = { $gender ->
    [feminine] die { piece-color }e
   *[masculine] den { piece-color }en
} { $bug }{ piece-number }
piece-own-definite = { $gender ->
        [feminine] die
       *[masculine] den
    } { piece-own }
piece-landmark = neben { piece-definite }
piece-beneath = { piece-definite }
cell-first = in die Mitte
cell = { $side ->
    [left] links
    [right] rechts
    [upper-left] links oben
    [upper-right] rechts oben
    [lower-left] links unten
    [lower-right] rechts unten
   *[top] auf
} { $landmark }

gait-queen = Zieht ein Feld weit.
gait-beetle = Zieht ein Feld weit und kann auf den Schwarm klettern.
gait-spider = Zieht genau drei Felder weit.
gait-grasshopper = Springt in gerader Linie über Steine.
gait-ant = Läuft beliebig weit um den Schwarm.
gait-mosquito = Zieht wie ein Insekt, das er berührt.
gait-ladybug = Zieht zwei Felder auf dem Schwarm und dann eines hinunter.
gait-pillbug = Zieht ein Feld weit oder wirft einen Nachbarn.
gait-thrown = Deine Assel, oder ein Moskito neben einer Assel, kann diesen Stein werfen.

## Züge

order-place = { $piece } { $cell } setzen
order-move = { $piece } { $cell } ziehen
order-throw = { $thrower } nutzen und { $piece } { $cell } werfen
order-pass = passen
deed-place = { $player } setzt { $piece } { $cell }
deed-move = { $player } zieht { $piece } { $cell }
deed-throw = { $player } nutzt { $thrower } und wirft { $piece } { $cell }
deed-pass = { $player } kann nicht ziehen und passt
