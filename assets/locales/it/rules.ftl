help = **Hive: circonda l’altra regina per vincere.**
    1. **Inizia:** sfida con `/hive challenge` un amico, che preme **Accetta**.
    2. **Muovi:** scegli un pezzo sotto il tavolo, poi un numero, poi **Conferma**.
    3. **Fai con calma:** ti menziono quando tocca a te. `/hive games` elenca le tue partite.
    Non conosci Hive? Premi **Impara a giocare**. Preferisci scrivere? `/hive move formica a sinistra della regina nera`
    -# Inoltre: `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
rules-goal = Riempi le sei caselle intorno alla regina avversaria e vinci. Il colore di quei sei pezzi non conta: qui tre sono dello stesso Nero.
    Non c’è tabellone. Inizia il Bianco, e a ogni turno **piazzi** un pezzo nuovo o ne **muovi** uno già sul tavolo.
rules-placing = Un pezzo nuovo deve toccare il tuo colore e non l’altro: la formica bianca può andare da 1 a 5. Fa eccezione solo il primo pezzo di ciascuno.
    La tua **regina** va piazzata entro il quarto turno, e prima nessun tuo pezzo può muoversi. Se non puoi né piazzare né muovere, passo io per te.
rules-one-hive = I pezzi devono sempre formare un solo gruppo, anche mentre uno si muove.
    La formica segnata non può muoversi: sollevarla isolerebbe la regina bianca. Inchiodare così i pezzi è gran parte del gioco.
rules-gates = I pezzi scivolano sul tavolo, quindi non possono infilarsi tra altri due.
    La regina segnata può andare in 1 o 2, ma non al centro: il passaggio è troppo stretto. La cavalletta lo salta, e scarabeo o coccinella possono entrare dall’alto.
rules-queen = La regina fa un passo lungo l’alveare, qui in 1 o 2.
    È lenta, ma un passo può vanificare un intero attacco. Tienila libera e inchioda quella avversaria.
rules-beetle = Lo scarabeo fa un passo: a terra (1, 2) o sopra un pezzo qualsiasi (3, 4), e da lì in alto o di nuovo giù.
    Un pezzo coperto non si muove, e una pila ha il colore del pezzo in cima.
rules-spider = Il ragno fa esattamente tre passi lungo l’alveare, senza tornare indietro.
    Questo arriva in 1 passando in alto, o in 2 passando in basso.
rules-grasshopper = La cavalletta salta in linea retta uno o più pezzi e atterra nella prima casella vuota: oltre uno in 1, oltre tre in 2.
    Non scivola, quindi può saltare in un buco.
rules-ant = La formica gira intorno all’alveare quanto vuole, qui da 1 a 12.
    Non passa nelle strettoie. È il pezzo migliore per inchiodare gli altri.
rules-mosquito = Un’espansione. La zanzara si muove come ogni insetto che tocca, di qualsiasi colore: qui come cavalletta (1, 3) o regina (2, 4).
    Sopra l’alveare è uno scarabeo finché non scende. Un’altra zanzara non le dà nulla.
rules-ladybug = Un’espansione. La coccinella fa esattamente due passi sopra l’alveare, poi scende in una casella vuota.
    Questa passa sulla regina e sul ragno, e scende da 1 a 4.
rules-pillbug = Un’espansione. L’onisco fa un passo, oppure resta e **lancia** un vicino di qualsiasi colore in una casella vuota accanto a sé: qui la regina nera, in 1, 2 o 3.
    Non può lanciare un pezzo impilato, che tiene unito l’alveare o che si è appena mosso. Un pezzo lanciato riposa un turno.
rules-picture =
    - L’**anello arancione** è l’ultima mossa, e la casella tratteggiata è da dove è partita.
    - Un **anello rosa** è il pezzo che ha lanciato, e ⏸ un pezzo che riposa un turno.
    - Le **tessere piccole** su una tessera sono i pezzi sotto, dall’alto in basso. Una piccola corona è una regina coperta.
    - La **corona** conta i lati occupati di quella regina: 6/6 perde.
    - Accanto a ogni nome ci sono i pezzi ancora in mano.
rules-endings = Una regina circondata perde subito, chiunque abbia mosso. Se una mossa le circonda entrambe, come qui, è patta.
    È patta anche quando una posizione si presenta per la terza volta, pure ruotata o specchiata, o d’accordo. Si può anche abbandonare, o perdere per il tempo.
rules-notation = Non serve mai, ma si scrive in fretta. Un pezzo è il suo colore (**w** bianco, **b** nero), la lettera e il numero: `wQ`, `bA2`. Le lettere sono **Q** regina, **B** scarabeo, **S** ragno, **G** cavalletta, **A** formica, **M** zanzara, **L** coccinella e **P** onisco.
    Una mossa è il pezzo, poi un vicino della destinazione con un segno per il lato:
    1: `bA1 \wQ` · 2: `bA1 wQ/`
    3: `bA1 -wQ` · 4: `bA1 wQ-`
    5: `bA1 /wQ` · 6: `bA1 wQ\ `
    Senza segno vuol dire sopra: `bB1 wQ`.
rules-rule-sets = Qui di solito si usano le regole **classiche**. Quelle da **torneo**, usate dai siti online, differiscono in due punti:
    - La regina non può essere il tuo primo pezzo.
    - Le strettoie fermano anche lo scarabeo. Questo può infilarsi in 3 in una partita classica, ma non da torneo.
