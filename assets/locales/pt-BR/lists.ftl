## Escolha e listas de partidas

which-game = Qual das { $count } partidas? Dá também para escolher com `game:`.
which-game-menu = Escolha a partida
suggested-game = { $title }{ $state ->
    [yours] {" "}· sua vez
    [over] {" "}· encerrada
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] Você não tem partidas em andamento. Comece uma com `/hive challenge`.
       *[other] **Suas partidas** · { $waiting ->
            [0] nenhuma espera por você
            [one] 1 espera por você
           *[other] { $waiting } esperam por você
        }
    }
   *[no] { $count ->
        [0] { $player } não tem partidas em andamento.
       *[other] **Partidas de** { $player }
    }
}
games-finished = { $count ->
    [0] Nenhuma partida encerrada ainda.
   *[other] { $mine ->
        [yes] **Suas partidas encerradas**
       *[no] **Partidas encerradas de** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partida { $game }** x { $opponent } · **sua vez**
    [owner] **Partida { $game }** x { $opponent } · falta jogar
    [won] **Partida { $game }** x { $opponent } · vitória
    [lost] **Partida { $game }** x { $opponent } · derrota
    [drawn] **Partida { $game }** x { $opponent } · empate
    [aborted] **Partida { $game }** x { $opponent } · anulada
   *[opponent] **Partida { $game }** x { $opponent } · aguardando
}
games-due = { $late ->
    [yes] ⌛ o prazo acabou { $time }
   *[no] prazo { $time }
}
games-private = privada
games-elsewhere = -# Você tem mais { $count } em outros lugares. `/hive games` na sua DM comigo mostra todas.
games-offer = { $kind ->
    [draw] empate proposto
   *[takeback] pedido para voltar
}
games-challenge = { $direction ->
    [from] 🐝 Desafio de { $player }
    [to] Seu desafio para { $player }
   *[open] Seu desafio aberto
}
watch = { $count ->
    [0] Não tem nenhuma partida rolando aqui agora. Comece uma com `/hive challenge`.
   *[other] **Partidas para assistir.** O botão mostra o tabuleiro, e o link leva até onde ela é jogada.
}
watch-moves = { $count ->
        [0] sem jogadas
        [one] 1 jogada
       *[other] { $count } jogadas
    }
