lessons = **Impara Hive giocando.** Dieci lezioni di un paio di minuti insegnano tutto il gioco, e altre tre le espansioni. Hai il Bianco, e sbagliare non costa nulla.
lessons-tactics = Conosci già le regole? **{ button-tactics }** ha otto lezioni sulle idee che fanno vincere.
button-tactics = Tattica
button-lesson = Lezione: { $title }
lesson-heading = **Lezione { $title }** · { $step } di { $steps }
lesson-won = 🏆 Tutti e sei i lati sono occupati: hai vinto!

lesson-placing = Piazzare i pezzi
lesson-placing-rule = Hive non ha tabellone: lo formano i pezzi. A ogni turno **piazzi** un pezzo nuovo o ne **muovi** uno. Scegli un pezzo qui sotto, poi il numero della casella, poi **Conferma**.
lesson-placing-done = Un pezzo nuovo può toccare solo il tuo colore. La tua regina va piazzata entro il quarto turno, e prima nessun tuo pezzo può muoversi.
lesson-goal = Come si vince
lesson-goal-rule = Vinci riempiendo le sei caselle intorno all’altra regina. Contano i pezzi di **entrambi** i colori. La corona accanto a ogni nome mostra quante sono occupate.
lesson-goal-done = Parte del lavoro l’hanno fatta i pezzi del Nero. Non lasciare che i tuoi soffochino la tua regina.
lesson-queen = La regina
lesson-queen-rule = La regina fa **un passo** lungo l’alveare. È lenta, ma un passo può vanificare un intero attacco.
lesson-queen-done = Una regina che può ancora spostarsi è difficile da prendere. Lasciale una via d’uscita.
lesson-ant = La formica
lesson-ant-rule = La formica corre **quanto vuole** intorno all’alveare.
lesson-ant-done = Le formiche sono i tuoi pezzi più veloci. Tienile libere fino al momento giusto.
lesson-spider = Il ragno
lesson-spider-rule = Il ragno fa **esattamente tre passi** lungo l’alveare, senza tornare indietro.
lesson-spider-done = Conta i passi prima di piazzare un ragno: a tre caselle da dove lo vuoi.
lesson-grasshopper = La cavalletta
lesson-grasshopper-rule = La cavalletta **salta in linea retta** uno o più pezzi e atterra nella prima casella vuota.
lesson-grasshopper-done = Piazza la cavalletta in linea con la casella dove la vorrai.
lesson-beetle = Lo scarabeo
lesson-beetle-rule = Lo scarabeo fa **un passo** e può **salire** su qualsiasi pezzo. Quello sotto non può muoversi.
lesson-beetle-done = Una pila ha il colore del pezzo in cima. Con uno scarabeo sull’altra regina, puoi piazzare pezzi nuovi proprio accanto a lei.
lesson-one-hive = Inchiodare
lesson-one-hive-rule = L’alveare deve restare sempre **unito**, anche durante una mossa. Se un tuo pezzo ne tocca solo uno avversario, quello è **inchiodato**: andandosene isolerebbe il tuo.
lesson-one-hive-done = Inchioda le formiche e la regina avversarie, e cerca di tenere libere le tue. **Perché è fermo?** mostra cosa blocca ogni pezzo.
lesson-gates = Strettoie
lesson-gates-rule = Un pezzo che scivola **non può infilarsi** tra altri due. Qui la tua formica non entra nell’ultima casella: trova un pezzo che ci arrivi senza scivolare.
lesson-gates-done = L’ultima casella è spesso un buco. Tieni da parte una cavalletta o uno scarabeo.
lesson-defending = Difendersi
lesson-defending-rule = Per fermare un attacco, **inchioda** o copri l’attaccante, sbarragli la strada, o allontana un tuo pezzo dalla tua regina.
lesson-defending-done = 🎓 Il gioco è tutto qui! Prova contro il computer, che parte piano, o passa alle espansioni.
lesson-mosquito = La zanzara
lesson-mosquito-rule = Un’espansione. La zanzara si muove come **ogni insetto che tocca**, di qualsiasi colore.
lesson-mosquito-done = Accanto a una formica è una formica. Sopra l’alveare resta uno scarabeo finché non scende.
lesson-ladybug = La coccinella
lesson-ladybug-rule = Un’espansione. La coccinella fa **due passi sopra** l’alveare, poi **uno per scendere**.
lesson-ladybug-done = Si cala in buchi dove nessun pezzo arriva scivolando.
lesson-pillbug = L’onisco
lesson-pillbug-rule = Un’espansione. L’onisco fa un passo, oppure resta e **lancia** un vicino di qualsiasi colore in una casella vuota accanto a sé. Per farlo, scegli il pezzo da lanciare.
lesson-pillbug-done = 🎓 Un onisco accanto alla tua regina può lanciarla fuori pericolo. Ora conosci tutti gli insetti!
lesson-pinning = Inchiodare con una formica
lesson-pinning-rule = Di solito vince chi ha più **pezzi liberi**. Porta una formica dove tocca **un solo** pezzo avversario: quello è inchiodato, e la tua formica può andarsene quando vuoi.
lesson-pinning-done = Inchiodare impegna anche la tua formica. Usala per un pezzo che conta: una formica, la regina o il prossimo attaccante.
lesson-covering = Coprire con uno scarabeo
lesson-covering-rule = Un pezzo coperto **non può muoversi**, e uno scarabeo in cima **non si può inchiodare**. La pila prende il tuo colore, quindi puoi piazzarle accanto pezzi nuovi.
lesson-covering-done = Lo scarabeo è lento: piazzalo vicino all’azione. Inchioda quello avversario prima che salga.
lesson-blocking = Chiudere il passaggio
lesson-blocking-rule = Due pezzi con un varco stretto in mezzo formano un **cancello**, da cui non passano formiche né ragni. Trova l’ultima casella libera accanto alla tua regina e **stringi l’ingresso**.
lesson-blocking-done = Un cancello ferma tutte le formiche insieme. Cavallette e scarabei entrano ancora dall’alto: tienili d’occhio.
lesson-filling = Riservare una casella
lesson-filling-rule = Un pezzo avversario accanto alla tua regina resta lì. Uno **tuo** può andarsene proprio quando il Nero sta per vincere. Occupa quindi la casella per primo, con un pezzo che **il Nero non può trattenere**.
lesson-filling-done = Cavallette e scarabei sono i migliori, perché escono dall’alto.
lesson-rings = Anelli
lesson-rings-rule = Un pezzo è inchiodato finché è l’**unico legame** tra due parti dell’alveare. Chiudi un **anello**, e le parti sono unite due volte: il pezzo è libero.
lesson-rings-done = Un anello può liberare anche pezzi neri, e poi tocca al Nero. Guarda tutti i suoi pezzi prima di chiuderlo.
lesson-initiative = Tenere l’iniziativa
lesson-initiative-rule = Finché **minacci di vincere**, il Nero deve rispondere e non ha tempo di attaccare. Scegli l’ordine delle mosse in modo che resti un pezzo **pronto per l’ultima casella**.
lesson-initiative-done = Prima di ogni minaccia, cerca la risposta migliore del Nero. Di solito vanno prima i pezzi lenti, perché la formica arriva da ovunque.
lesson-race = Contare la corsa
lesson-race-rule = Quando entrambe le regine sono sotto attacco, **conta le mosse** che servono a ciascuno. Se non te ne servono più che al Nero, attacca: tocca a te. Altrimenti, prima difendi.
lesson-race-done = Conta le mosse, non le caselle: un pezzo in mano va prima piazzato, e uno inchiodato non conta.
lesson-openings = Buone aperture
lesson-openings-rule = Il tuo primo pezzo resta presto inchiodato, quindi non iniziare con una formica né con la regina. Poi piazza ogni pezzo dove **non ne inchioda uno tuo**.
lesson-openings-done = 🎓 Regina presto sul tavolo, con spazio per muoversi, e formiche libere. Ora prova tutto in una partita, e alla fine premi **{ button-review }**.

task-place = Piazza un pezzo.
task-develop = Piazza un pezzo senza inchiodarne uno tuo.
task-approach = Occupa un’altra casella accanto alla regina nera.
task-win = Occupa l’ultima casella intorno alla regina nera.
task-threaten = Minaccia di vincere alla prossima mossa.
task-win-in-two = Crea una minaccia che il Nero non può parare.
task-cover = Copri { $piece }.
task-pin = Inchioda { $piece }.
task-free = Libera { $piece }.
task-escape = Dai più spazio alla tua regina.
task-fill = Occupa una casella accanto alla tua regina con un pezzo che possa poi andarsene, qualunque cosa faccia il Nero.
task-defend = Il Nero sta per circondare la tua regina. Impediscilo.
task-race = Conta i due attacchi. Poi attacca o difendi, perché il Nero non arrivi prima.
task-with = Usa { $gender ->
    [feminine] la tua
   *[masculine] il tuo
} { $bug }.

miss = ❌ { $why } Riprova.
miss-other-bug = La mossa è valida, ma stavolta tocca { $gender ->
    [feminine] alla tua
   *[masculine] al tuo
} { $bug }.
miss-not-placed = Così muovi un pezzo. Quelli da piazzare hanno il +.
miss-pins-own = Così inchiodi { $piece }.
miss-no-new-side = Così le caselle occupate accanto alla regina nera non aumentano.
miss-sides-free = Così la regina nera ha ancora { $count ->
    [one] una casella libera
   *[other] { $count } caselle libere
} accanto.
miss-defended = Il Nero potrebbe allora { $order }, e non vinceresti alla mossa dopo.
miss-no-threat = Così nessuna tua mossa circonderebbe la regina nera.
miss-not-covered = Così non copri { $piece }.
miss-not-pinned = Così { $piece } può ancora andarsene senza isolare alcun pezzo.
miss-not-freed = Così non potresti ancora muovere { $piece }.
miss-still-crowded = Così i pezzi accanto alla tua regina non diminuiscono.
miss-not-filled = Così non porti un altro tuo pezzo accanto alla tua regina.
miss-cannot-leave = Il Nero potrebbe allora { $order }, e il tuo pezzo non potrebbe lasciare la regina.
miss-own-queen = Così occupi l’ultima casella intorno alla tua regina, e perdi la partita.
miss-loses = Il Nero potrebbe allora { $order } e vincere.
miss-loses-in-two = Il Nero potrebbe allora { $order } e vincere alla mossa dopo, qualunque cosa tu faccia.
