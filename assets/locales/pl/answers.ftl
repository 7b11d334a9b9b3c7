resign-ask = { $loses ->
    [yes] Poddać partię { $game }? Wygra { $opponent }.
   *[no] Opuścić partię { $game } z graczem { $opponent }? Nie obie strony wykonały ruch, więc zostanie przerwana bez wyniku.
}
dismissed = Nic nie zmieniono.

settings = { $changed ->
    [yes] **Ustawienia zapisane.**
   *[no] **Twoje ustawienia.**
} Obowiązują wszędzie, gdzie grasz. Zmienisz je w menu lub przyciskiem.
    Przypomnienia: { $reminders }
setting-notices = Powiadomienia
setting-language = Język
setting-confirm = Ruchy wpisane w notacji
setting-confirm-taps = Ruchy z przycisków
vacation-on = 🌴 Masz urlop do { $time } i twoje zegary stoją. Nadal możesz grać. Pozostałe dni w tym roku: { $left }.
vacation-late = ⚠️ W co najmniej jednej partii twój czas już minął. Dopóki nie wykonasz ruchu, przeciwnik może zażądać wygranej: zobacz `/hive games`.
vacation-round-ends = ⚠️ W twojej lidze szwajcarskiej zegar ruszy znów { $time }, z końcem rundy.
vacation-off = Nie masz urlopu. Pozostałe dni w tym roku: { $left }. Urlop zatrzymuje twoje zegary.
vacation-menu = Zacznij urlop
vacation-days = { $days } { $days ->
    [one] dzień
   *[other] dni
}
forget-ask = To **poddaje wszystkie twoje partie**, gdziekolwiek się toczą, i usuwa twój identyfikator, nazwy, ustawienia, plany i rankingi. W partiach przeciwników zostaniesz jako „były gracz”. Nie da się tego cofnąć.
forget-done = Twoje partie są poddane, a wszystkie twoje dane usunięte. Wysłane już wiadomości zostają w Discordzie.
admin-settings = { $changed ->
    [yes] **Zapisano.**
   *[no] **Ustawienia tego serwera.** Zmienisz je opcjami `/hive-admin settings`.
}
    Kanał partii: { $channel }
    Wątek dla każdej partii: { $threads ->
    [yes] tak
   *[no] nie
}
    Stare plansze: { $pictures ->
    [yes] zachowują obraz
   *[no] zwijają się do linii
}
    Wyniki na kanale nad wątkiem: { $results ->
        [yes] tak
       *[no] nie
    }
    Domyślnie: { $terms }
    Język: { $language }
admin-any-channel = tam, gdzie rzucono wyzwanie
settings-reminders = Jak często przypominać ci o partii, która na ciebie czeka? Niezależnie od wyboru dostaniesz ostatnie wezwanie dwie godziny przed terminem, który kończy partię.
setting-reminders = Przypomnienia
