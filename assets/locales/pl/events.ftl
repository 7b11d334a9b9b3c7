event-started = { $rematch ->
    [yes] Zaczyna się rewanż!
   *[no] Zaczyna się partia! Otocz królową przeciwnika, aby wygrać: wybierz płytkę poniżej.
}
    -# { $terms }
series-next = 🔁 Zaczyna się { $count }. partia serii, z zamianą kolorów.
series-goes-on = 🔁 Zaraz następna partia serii.
series-over = 🔁 Seria kończy się tutaj.
series-stopped = 🔁 { $player } kończy serię.
series-last-game = Ta partia trwa dalej i jest ostatnia.
folded = -# Partia { $game } · { $what }
folded-took-back = Cofnięto ruch.
folded-more-time = Dodano czas.
folded-overdue = Czas minął.
folded-reminder = Przypomnienie.
event-earlier-moves = Po { $count ->
    [one] 1 kolejnym ruchu
   *[other] { $count } kolejnych ruchach
}:
event-planned = { $report } (zaplanowany wcześniej)
event-took-back = ↩️ Cofnięto ostatni ruch gracza { $player } i wszystko, co zagrano później.
event-reminder = ⏰ Przypomnienie: ta partia czeka.
event-resumed = { $cause ->
    [restore] ⚠️ Partie przywrócono z kopii zapasowej, więc ostatnie ruchy mogły przepaść. Tak wygląda teraz partia. Na ruch jest co najmniej dzień.
   *[long-stop] 🐝 Wracam po długiej przerwie. Nikt nie stracił czasu.
}
event-more-time = ⏳ { $player } daje więcej czasu.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } proponuje remis. Propozycja wygaśnie, jeśli wykonasz ruch.
   *[takeback] ↩️ { $other }, { $asker } prosi o cofnięcie swojego ostatniego ruchu i odpowiedzi na niego.
}
event-declined = { $asker }, { $other } odrzuca { $kind ->
    [draw] remis
   *[takeback] cofnięcie
}. Partia trwa dalej.
event-overdue = ⌛ { $waiting }, { $late } nie ma już czasu. Możesz odebrać wygraną albo dać więcej czasu; do tej chwili ruch nadal się liczy. Jeśli nic się nie stanie, wygrasz { $time }.
event-away = 🌴 { $other }, { $away } ma urlop do { $time }. Zegar tej osoby stoi we wszystkich waszych partiach.
event-away-round-ends = W tej partii ligowej zegar rusza ponownie { $time }, wraz z końcem rundy.
link-channel = Partia jest na { $channel }.
link-thread = Partia się zaczęła, we własnym wątku na { $channel }.
link-dm = Partia jest w twoich prywatnych wiadomościach ze mną.
link-place = -# Z { $channel }
dm-refused = { $player }, { $about } (Nie udało się wysłać ci prywatnej wiadomości.)
dm-refused-game = są nowości w partii { $game }.
dm-refused-league = są nowości w twojej lidze.
dm-refused-challenge = są nowości o wyzwaniu.
missed-notice = Nie udało się powiadomić cię o { $count ->
    [one] partii
   *[other] partiach
} { $games } ani na miejscu, ani prywatnie. Stan pokazują **Moje partie** pod **Więcej**. Zezwól na prywatne wiadomości z serwera, na którym jestem, albo dodaj mnie do swoich aplikacji.
answer-only = { $obstacle ->
    [private-thread] Ten wątek jest prywatny, więc mogę tu tylko odpowiadać. Wspomnij mnie w nim, aby mnie wpuścić.
    [voice-channel] To czat kanału głosowego, więc mogę tu tylko odpowiadać. Aby mnie wpuścić, osoba zarządzająca może dać mi tu Łączenie.
    [no-bot-user] Ten serwer dodał tylko moje polecenia, więc mogę tu tylko odpowiadać. Administrator może dodać mnie ponownie linkiem od mojego gospodarza.
    [user-install] Mogę tu tylko odpowiadać, bo nie ma mnie na tym czacie. Przyciski robią wszystko, więc nikt inny nie musi mnie dodawać.
   *[permissions] Na tym kanale mogę tylko odpowiadać. Administrator może dać mi tu Wyświetlanie kanału, Wysyłanie wiadomości i Załączanie plików.
} Każdy ruch widać tutaj, a przypomnienia w miarę możliwości wysyłam prywatnie.
event-last-call = 🚨 **Ostatnie wezwanie!** Więcej przypomnień nie będzie: bez ruchu partia skończy się { $time }.
event-extended = ⏳ Liga dodała tej partii { $days ->
    [one] 1 dzień
   *[other] { $days } dni
}.
event-back = 🐝 { $other }, { $back } wraca wcześniej z urlopu. Zegary tej osoby znów chodzą.
reminder-others = { $count ->
    [one] **Czeka na ciebie jeszcze 1 partia:**
    [few] **Czekają na ciebie jeszcze { $count } partie:**
   *[many] **Czeka na ciebie jeszcze { $count } partii:**
}
reminder-game = Partia { $game } z graczem { $opponent }
reminder-rest = -# Wszystkie są w `/hive games`.
