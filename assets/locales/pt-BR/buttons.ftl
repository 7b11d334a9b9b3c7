## Botões

button-accept = Aceitar
button-decline = Recusar
button-block = Bloquear
button-cancel = Cancelar
button-confirm = Confirmar
button-back = Voltar
button-move = Jogar
button-other-move = Outra jogada
button-other-piece = ◀ Outra peça
button-other-cell = ◀ Outra casa
button-stuck = Por que não move?
button-next-game = Próxima partida
button-more = Mais
button-rematch = Revanche
button-series = Começar uma série
button-handicap = Jogar com vantagem
button-stop-series = Encerrar a série
button-board = Tabuleiro
button-describe = Posição em texto
button-rules = Regras
button-export = Exportar
button-export-pgn = Exportar PGN
button-history = Histórico
button-replay = Replay
button-first = ⏮ Início
button-step-back = ◀ Voltar
button-step-forward = Avançar ▶
button-last = Fim ⏭
button-jump = Ir para a jogada
button-challenge-from = Desafiar daqui
button-private-from = Revanche privada daqui
button-draw = Propor empate
button-takeback = Pedir para voltar jogada
button-resign = Desistir
button-keep-playing = Continuar jogando
button-accept-offer = { $kind ->
    [draw] Aceitar empate
   *[takeback] Deixar voltar
}
button-decline-offer = { $kind ->
    [draw] Recusar empate
   *[takeback] Não deixar voltar
}
button-claim = Reivindicar a vitória
button-give-time = Dar mais tempo
button-restart = Recomeçar
button-save-line = Salvar linha
button-plans = Linhas salvas
button-new-line = Planejar outra linha
button-my-games = Minhas partidas
button-settings = Configurações
button-vacation = Férias
button-forget = Apagar meus dados
button-open-challenge = Desafio aberto
button-finished = Partidas encerradas
button-running = Em andamento
button-previous = Anterior
button-next = Próxima
button-move-in = Jogar na partida { $number }
button-challenge = { $direction ->
    [from] Desafio de { $player }
    [to] Cancelar: { $player }
   *[open] Cancelar desafio aberto
}
button-play-computer = Jogar com o computador
button-hint = Dica
button-review = Revisão
button-graph = Gráfico
button-better-move = Melhor jogada { $number }
button-practise = Achar a vitória que escapou
button-puzzle = Resolver um problema
button-solution = Solução
button-try-again = Tentar de novo
button-next-puzzle = Próximo problema
button-same-difficulty = Outro do mesmo nível
button-leaderboard = Ranking
button-join = Entrar
button-leave = Sair
button-start = Começar
button-standings = Classificação
button-league-games = Partidas
button-next-season = Próxima temporada
button-take-over = Assumir a organização
button-come-back = Voltei
button-manage = Gerenciar
button-start-time = Marcar o início
button-correct = Corrigir resultado
button-remove = Tirar alguém
button-replace = Substituir alguém
button-hand-over = Passar a organização
button-cancel-league = Cancelar a liga
button-end-vacation = Encerrar as férias
button-any-channel = Jogar em qualquer canal
button-analyse = Analisar
button-type = Digitar jogada
button-play-first = Jogar { $notation }
button-play-line = Jogar e salvar a linha
button-note = Nota
button-delete-note = Apagar nota
button-delete-move = Apagar desta jogada em diante
button-engine = Melhor jogada
button-computer-from = Jogar daqui com o computador
button-share = Compartilhar
button-share-gif = Compartilhar como GIF
button-step-through = Ver passo a passo
button-solve = Resolver
button-next-level = Tentar o nível { $level }
button-learn = Aprender a jogar
button-lessons = Lições
button-start-lessons = Começar
button-continue = Continuar
button-next-lesson = Próxima lição
