## Outras respostas

resign-ask = { $loses ->
    [yes] Desistir da partida { $game }? A vitória fica com { $opponent }.
   *[no] Sair da partida { $game } contra { $opponent }? Como ainda falta alguém fazer a primeira jogada, ela será anulada, sem resultado.
}
dismissed = Nada foi alterado.

settings = { $changed ->
        [yes] **Configurações salvas.**
       *[no] **Suas configurações.**
    } Elas valem onde quer que você jogue. Mude cada uma no seu menu ou botão.
    Lembretes: { $reminders }
setting-notices = Avisos
setting-language = Idioma
setting-confirm = Jogadas digitadas
setting-confirm-taps = Jogadas por toque
vacation-on = 🌴 Você está de férias até { $time }, com os relógios parados. Ainda pode jogar, se quiser. Dias restantes neste ano: { $left }.
vacation-off = Você não está de férias. Dias restantes neste ano: { $left }. As férias param os seus relógios.
vacation-menu = Sair de férias
vacation-days = { $days ->
        [one] 1 dia
       *[other] { $days } dias
    }
forget-ask = Isso **abandona todas as suas partidas**, onde quer que estejam, e apaga o seu id, nomes, configurações, planos e ratings. Seus adversários ficam com as partidas, contra “alguém que saiu”. Não dá para desfazer.
forget-done = Suas partidas foram encerradas, e apaguei tudo o que guardava sobre você. As mensagens já publicadas continuam no Discord.
admin-settings = { $changed ->
    [yes] **Configurações salvas.**
   *[no] **Configurações deste servidor.** Mude-as com as opções de `/hive-admin settings`.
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
    Padrão: { $terms }
    Idioma: { $language }
admin-any-channel = onde o desafio for feito
admin-channel-closed = ⚠️ **Não consigo postar em { $channel }.** Enquanto eu não tiver Ver canal, Enviar mensagens e Anexar arquivos lá, as partidas que forem para lá só chegam aos jogadores por mensagem direta.
settings-reminders = Com que frequência devo lembrar você de uma partida que espera a sua jogada? Em qualquer caso, você recebe uma última chamada duas horas antes de uma partida acabar por tempo.
setting-reminders = Lembretes
