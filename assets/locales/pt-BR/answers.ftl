## Outras respostas

resign-ask = { $loses ->
    [yes] Desistir da partida { $game }? A vitória fica com { $opponent }.
   *[no] Sair da partida { $game } contra { $opponent }? Como ainda falta alguém fazer a primeira jogada, ela será anulada, sem resultado.
}
dismissed = Nada mudou.

settings = { $changed ->
        [yes] **Configurações salvas.**
       *[no] **Suas configurações.**
    } Valem em todo lugar em que você joga. Mude cada uma no seu menu ou botão.
    Lembretes: { $reminders }
setting-notices = Avisos
setting-language = Idioma
setting-confirm = Jogadas digitadas em notação
setting-confirm-taps = Jogadas por toque
vacation-on = 🌴 Você está de férias até { $time }, com os relógios parados. Ainda pode jogar, se quiser. Dias restantes neste ano: { $left }.
vacation-late = ⚠️ Em pelo menos uma partida o seu tempo já tinha acabado. Até você jogar, o adversário ainda pode pedir a vitória: veja `/hive games`.
vacation-round-ends = ⚠️ Na sua liga suíça, o relógio volta a correr em { $time }, quando a rodada acaba.
vacation-off = Você não está de férias. Dias restantes neste ano: { $left }. As férias param os seus relógios.
vacation-menu = Sair de férias
vacation-days = { $days ->
        [one] 1 dia
       *[other] { $days } dias
    }
forget-ask = Isso **abandona todas as suas partidas**, em qualquer lugar, e apaga o seu id, nomes, configurações, planos e ratings. Seus adversários ficam com as partidas, contra “alguém que saiu”. Não dá para desfazer.
forget-done = Suas partidas foram encerradas, e apaguei tudo o que guardava sobre você. As mensagens já publicadas continuam no Discord.
admin-settings = { $changed ->
    [yes] **Configurações salvas.**
   *[no] **Configurações deste servidor.** Para mudar, use as opções de `/hive-admin settings`.
}
    Canal das partidas: { $channel }
    Tabuleiros antigos: { $pictures ->
        [yes] mantêm a imagem
       *[no] viram uma linha
    }
    Um tópico por partida: { $threads ->
        [yes] sim
       *[no] não
    }
    Resultados no canal acima do tópico: { $results ->
        [yes] sim
       *[no] não
    }
    Padrão: { $terms }
    Idioma: { $language }
admin-any-channel = onde o desafio for feito
settings-reminders = Quando você quer que eu te lembre de que é a sua vez? De qualquer jeito, você recebe uma última chamada duas horas antes de uma partida acabar por tempo.
setting-reminders = Lembretes
