local-player = Giocatore { $number }
local-computer = il computer
local-welcome =
    Hive per due a una tastiera. Circonda l’altra regina per vincere.
    Scrivi una mossa, come wA1 o formica, o un numero tra [parentesi].
    ? suggerisce mosse, e /help spiega il resto.
local-help =
    A questa tastiera:
      wA1 -bQ    gioca una mossa, come anche: formica a sinistra della regina nera
      2          sceglie l’opzione [2]
      ?          suggerisce mosse, e formica? quelle delle formiche
      Invio      mostra di nuovo il tavolo
      /switch    agisce come l’altro giocatore; il turno cambia da solo
      /quit      esce; ogni mossa è già salvata
    Un segno prima o dopo un pezzo indica una casella accanto:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    Sul tavolo, * segna l’ultima mossa, e un numero sotto un pezzo è l’altezza della pila.
local-commands = Comandi, con le opzioni scritte come nome:valore. La parola hive è facoltativa.
local-goodbye = Salvato in { $path }. Esegui lo stesso comando per continuare.
local-hand-white = Mano del Bianco
local-hand-black = Mano del Nero
local-stack = Pila, dall’alto
local-saved = Salvato: { $path }
local-not-saved = Impossibile salvare { $path }: { $cause }
local-no-suggestions = Nessuna corrispondenza. Premi Invio per vedere il tavolo.
local-no-such-choice = Non c’è l’opzione { $number }. Premi Invio per vedere il tavolo e le opzioni.
local-no-such-command = Questo comando non esiste. /help li elenca.
local-usage = Scrivilo così: { $usage }
local-bad-value = { $option } non può essere "{ $value }". Accetta: { $expected }
local-unreadable-file = Impossibile leggere { $path }: { $cause }
local-line-too-long = Questa riga è troppo lunga.
local-side-board = Questo tavolo non è la partita, e le mosse si scelgono per numero. /hive board torna alla partita.
