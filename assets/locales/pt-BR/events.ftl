## Avisos

event-started = { $rematch ->
        [yes] Começa a revanche!
       *[no] Começa a partida! Cerque a rainha adversária para vencer: escolha uma peça abaixo para jogar.
    }
    -# { $terms }
series-next = 🔁 Começa a { $count }ª partida da série, com as cores trocadas.
series-goes-on = 🔁 A próxima partida da série vem a seguir.
series-over = 🔁 A série termina aqui.
series-stopped = 🔁 { $player } encerrou a série.
series-last-game = Esta partida continua, e é a última.
folded = -# Partida { $game } · { $what }
folded-took-back = Uma jogada foi desfeita.
folded-more-time = O prazo foi estendido.
folded-overdue = O tempo acabou.
folded-reminder = Um lembrete.
event-earlier-moves = { $count ->
    [one] Depois de mais 1 jogada:
   *[other] Depois de mais { $count } jogadas:
}
event-planned = { $report } (jogada programada)
event-took-back = ↩️ A última jogada de { $player } foi desfeita, com o que veio depois.
event-reminder = ⏰ Lembrete: esta partida está esperando.
event-resumed = { $cause ->
        [restore] ⚠️ Minhas partidas foram restauradas de um backup, então as últimas jogadas podem ter se perdido. A partida agora está assim. Quem joga tem pelo menos um dia.
       *[long-stop] 🐝 Voltei depois de um bom tempo fora do ar. Ninguém perdeu tempo no relógio.
    }
event-more-time = ⏳ { $player } deu mais tempo.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } propõe empate. Se você jogar, a proposta deixa de valer.
   *[takeback] ↩️ { $other }, { $asker } pede para voltar a última jogada que fez, e a resposta a ela, se houver.
}
event-declined = { $kind ->
    [draw] { $asker }, { $other } recusou o empate. A partida continua.
   *[takeback] { $asker }, { $other } não aceitou voltar a jogada. A partida continua.
}
event-overdue = ⌛ { $waiting }, o prazo de { $late } acabou. Você pode reivindicar a vitória ou dar mais tempo; enquanto você não reivindicar, { $late } ainda pode jogar. Se nada acontecer, a vitória será sua { $time }.
event-away = 🌴 { $other }, { $away } está de férias até { $time }. O relógio de { $away } fica parado nas partidas entre vocês.
event-away-round-ends = Nesta partida da liga, o relógio volta a correr em { $time }, quando a rodada termina.
link-channel = A partida está em { $channel }.
link-thread = A partida começou, num tópico próprio em { $channel }.
link-dm = A partida está na sua DM comigo.
link-place = -# De { $channel }
dm-refused = { $player }, { $about } (Não consegui mandar mensagem direta para você.)
dm-refused-game = tem novidade na partida { $game }.
dm-refused-league = tem novidade na sua liga.
dm-refused-challenge = tem novidade sobre um desafio.
missed-notice = Não consegui te avisar sobre { $count ->
        [one] a partida
       *[other] as partidas
    } { $games }, nem no canal nem por mensagem direta. **Minhas partidas**, em **Mais**, mostra como estão as coisas. Para receber avisos, permita mensagens diretas de um servidor em que eu esteja, ou me adicione aos seus apps.
answer-only = { $obstacle ->
        [private-thread] Este tópico é privado, então aqui eu só consigo responder. Para me deixar entrar, é só me mencionar nele.
        [voice-channel] Este é o chat de um canal de voz, então aqui eu só consigo responder. Para me deixar entrar, quem gerencia o servidor pode me dar Conectar aqui.
        [no-bot-user] Este servidor só adicionou os meus comandos, então aqui eu só consigo responder. Para me deixar entrar, um administrador pode me adicionar de novo com o link de quem me hospeda.
        [user-install] Aqui eu só consigo responder, porque não estou nesta conversa. Os botões fazem tudo, então ninguém mais precisa me adicionar.
       *[permissions] Neste canal eu só consigo responder. Para me deixar entrar, um administrador pode me dar Ver canal, Enviar mensagens e Anexar arquivos aqui.
    } Cada jogada aparece aqui, e os lembretes vão por mensagem direta quando dá.
event-last-call = 🚨 **Última chamada!** Sem uma jogada, a partida acaba por tempo { $time }.
event-extended = ⏳ A organização da liga deu mais { $days ->
        [one] 1 dia
       *[other] { $days } dias
    } para esta partida.
event-back = 🐝 { $other }, { $back } voltou das férias mais cedo, e os relógios voltaram a correr.
reminder-others = { $count ->
        [one] **Tem mais 1 partida esperando você:**
       *[other] **Tem mais { $count } partidas esperando você:**
    }
reminder-game = Partida { $game } x { $opponent }
reminder-rest = -# `/hive games` mostra todas.
