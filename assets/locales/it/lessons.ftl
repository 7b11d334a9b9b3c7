lessons = **Impara Hive giocando.** Dieci lezioni di un paio di minuti insegnano tutto il gioco, e altre tre le espansioni. Hai il Bianco, e sbagliare non costa nulla.
lesson-heading = **Lezione { $title }** · { $step } di { $steps }
lesson-won = 🏆 Tutti e sei i lati sono occupati: hai vinto!

lesson-placing = Piazzare i pezzi
lesson-placing-rule = Hive non ha tabellone: lo formano i pezzi. A ogni turno **piazzi** un pezzo nuovo o ne **muovi** uno. Tocca un pezzo qui sotto, poi il numero della casella, poi **Conferma**.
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
lesson-pillbug-rule = Un’espansione. L’onisco fa un passo, oppure resta e **lancia** un vicino di qualsiasi colore in una casella vuota accanto a sé. Per farlo, tocca il pezzo da lanciare.
lesson-pillbug-done = 🎓 Un onisco accanto alla tua regina può lanciarla fuori pericolo. Ora conosci tutti gli insetti!

task-place = Piazza un pezzo.
task-approach = Occupa un’altra casella accanto alla regina nera.
task-win = Occupa l’ultima casella intorno alla regina nera.
task-cover = Sali sulla regina nera.
task-pin = Inchioda { $piece }.
task-escape = Dai più spazio alla tua regina.
task-defend = Il Nero sta per circondare la tua regina. Impediscilo.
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
miss-no-new-side = Così le caselle occupate accanto alla regina nera non aumentano.
miss-sides-free = Così la regina nera ha ancora { $count ->
    [one] una casella libera
   *[other] { $count } caselle libere
} accanto.
miss-not-covered = Così non finisci sopra la regina nera.
miss-not-pinned = Così { $piece } può ancora andarsene senza isolare alcun pezzo.
miss-still-crowded = Così i pezzi accanto alla tua regina non diminuiscono.
miss-own-queen = Così occupi l’ultima casella intorno alla tua regina, e perdi la partita.
miss-loses = Il Nero potrebbe allora { $order } e vincere.
