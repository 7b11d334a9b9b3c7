resign-ask = { $loses ->
    [yes] Abbandonare la partita { $game }? Vincerà { $opponent }.
   *[no] Lasciare la partita { $game } contro { $opponent }? Non avete ancora mosso entrambi, quindi sarà annullata, senza risultato.
}
dismissed = Non è cambiato nulla.

settings = { $changed ->
    [yes] **Impostazioni salvate.**
   *[no] **Le tue impostazioni.**
} Valgono ovunque giochi. Cambiale con i menu o i pulsanti.
    Promemoria: { $reminders }
setting-notices = Notifiche
setting-language = Lingua
setting-confirm = Mosse scritte in notazione
setting-confirm-taps = Mosse con i pulsanti
vacation-on = 🌴 Sei in vacanza fino al { $time }, con gli orologi fermi. Puoi comunque muovere. Giorni rimasti quest’anno: { $left }.
vacation-late = ⚠️ In almeno una partita il tuo tempo era già scaduto. Finché non muovi, l’avversario può reclamare la vittoria: vedi `/hive games`.
vacation-round-ends = ⚠️ Nel tuo torneo svizzero l’orologio riparte il { $time }, quando finisce il turno.
vacation-off = Non sei in vacanza. Giorni rimasti quest’anno: { $left }. Una vacanza ferma i tuoi orologi.
vacation-menu = Inizia una vacanza
vacation-days = { $days } { $days ->
    [one] giorno
   *[other] giorni
}
forget-ask = Così **abbandoni tutte le tue partite**, ovunque siano, e cancelli id, nomi, impostazioni, piani e punteggi. Gli avversari conservano le partite contro “un ex giocatore”. Non si può annullare.
forget-done = Le tue partite sono abbandonate, e tutto ciò che conservavo su di te è cancellato. I messaggi già pubblicati restano su Discord.
admin-settings = { $changed ->
    [yes] **Salvato.**
   *[no] **Impostazioni di questo server.** Cambiale con le opzioni di `/hive-admin settings`.
}
    Canale delle partite: { $channel }
    Un thread per partita: { $threads ->
    [yes] sì
   *[no] no
}
    Vecchi tavoli: { $pictures ->
    [yes] tengono l’immagine
   *[no] ridotti a una riga
}
    Risultati nel canale del thread: { $results ->
        [yes] sì
       *[no] no
    }
    Valori predefiniti: { $terms }
    Lingua: { $language }
admin-any-channel = dove è stata lanciata la sfida
settings-reminders = Ogni quanto ti ricordo una partita che ti aspetta? In ogni caso ricevi un ultimo avviso due ore prima di una scadenza che chiude la partita.
setting-reminders = Promemoria
