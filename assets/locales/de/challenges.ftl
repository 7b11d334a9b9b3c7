challenge = 🐝 { $opponent }, { $challenger } fordert dich zu einer Partie Hive heraus!
challenge-rematch = 🐝 { $opponent }, { $challenger } möchte eine Revanche!
challenge-open = 🐝 { $challenger } sucht eine Partie Hive. Nimm an und spiel!
challenge-whoever-accepts = Wer annimmt,
challenge-color = { $color ->
    [white] { $challenger } spielt Weiß{ $first ->
        [white] {" "}und beginnt.
       *[black] {" "}und zieht nach.
    }
    [black] { $challenger } spielt Schwarz{ $first ->
        [black] {" "}und beginnt.
       *[white] {" "}und zieht nach.
    }
   *[random] Die Farben werden ausgelost.
}
challenge-position = Die Partie beginnt in einer Stellung nach { $count ->
    [one] 1 Zug
   *[other] { $count } Zügen
}. { $side } beginnt.
challenge-accepted = 🐝 { $player } hat { $rematch ->
    [yes] die Revanche gegen
   *[no] die Herausforderung von
} { $challenger } angenommen: **Partie { $game }**.
challenge-was-declined = -# { $player } hat { $rematch ->
    [yes] die Revanche gegen
   *[no] die Herausforderung von
} { $challenger } abgelehnt.
challenge-private = 🔒 Die Partie ist privat: Ihr spielt sie per Direktnachricht mit mir, und sie steht in keiner Liste.
challenge-series = 🔁 Es ist eine Serie: Nach jeder Partie beginnt die nächste mit getauschten Farben. Beide können sie beenden.
challenge-expires = -# Die Herausforderung verfällt { $time }. Neu bei Hive? Siehe `/hive help`.
challenge-declined = { $challenger }, { $player } hat deine Herausforderung abgelehnt.
challenge-unreachable = { $challenger }, ich kann { $player } keine Direktnachricht senden, daher ist deine private Herausforderung zurückgezogen.
challenge-sent = Deine Herausforderung steht in { $channel }.
challenge-silent = Ich habe nicht benachrichtigt: Deine Herausforderungen erreichen eine Person höchstens { $limit }-mal am Tag.
block-done = { $player } kann dich nicht mehr herausfordern oder deine Herausforderungen annehmen. Laufende Partien und Ligen gehen weiter.
block-undone = { $player } kann dich wieder herausfordern.
block-list = { $count ->
    [0] Du hast niemanden blockiert. Das geht mit `/hive block player:`.
   *[other] **Blockiert ({ $count })**
}
block-entry = Nummer { $number } freigeben
block-menu = Jemanden freigeben
challenge-sent-privately = 🔒 Ich sende die Herausforderung als Direktnachricht. Wird sie angenommen, spielst du per Direktnachricht mit mir.
challenge-cancelled = { $player } hat diese Herausforderung zurückgezogen.
