## Ligas

which-league = De qual liga você está falando?
league-number = Liga { $number }
league-entrants = { $count ->
    [0] Ninguém entrou ainda.
   *[other] Participantes ({ $count }): { $names }
}
league-running = Em andamento. Partidas por terminar: { $left } de { $total }. Começo cada uma assim que as duas pessoas estão livres.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } venceu a liga!
       *[other] 🏆 { $winners } dividem o primeiro lugar!
    }
   *[no] 🏆 { $count } pessoas dividem o primeiro lugar!
}
league-cancelled = A liga foi cancelada. Se houver partidas em andamento, elas podem ser terminadas, mas não contam mais para ela.
league-alt-text = Classificação da liga. O botão Classificação traz cada linha em texto: posição, nome, pontos e resultados.
league-leave-ask = Sair da { $title }? Você perde as partidas da liga em andamento e, por W.O., as que faltam.
league-left = Você saiu da { $title } e perdeu por W.O. as partidas que faltavam.
league-cancel-ask = Cancelar a { $title }? { $started ->
    [yes] Nenhuma outra partida vai começar, e ela fica sem campeão.
   *[no] Ela não vai começar, e eu aviso quem já entrou.
}
league-round-robin = Pontos corridos para { $fewest } a { $most } pessoas: todos contra todos, { $cycles ->
    [double] em turno e returno
   *[single] em turno único
}, com { $games ->
    [one] uma partida por vez
   *[other] até { $games } partidas por vez
}. Perder o prazo é derrota. Toque em **Entrar** para jogar.
league-swiss = Sistema suíço para { $fewest } a { $most } pessoas: a cada rodada você joga uma partida, contra alguém com pontuação parecida. Ninguém é eliminado. Com quem já entrou, { $rounds ->
    [one] será 1 rodada
   *[other] serão { $rounds } rodadas
}. Perder o prazo é derrota. Toque em **Entrar** para jogar.
league-starts-at = Ela começa sozinha em { $date } ({ $time }).
league-starts-by-hand = Ela começa quando quem organiza tocar em **Começar**; senão, expira { $time }.
league-terms = -# Organização: { $organiser } · { $terms }
league-round = **Rodada { $round } de { $rounds }**. Partidas por terminar: { $left } de { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}A próxima rodada começa quando todas acabarem.
}
league-bye = { $player } folga nesta rodada e ganha um ponto.
league-buchholz = -# Entre parênteses: a soma dos pontos dos adversários (Buchholz), que desempata.
league-results-key = -# Depois de cada nome, os resultados: `·` em aberto, `+` folga, `×` sem partida.
league-more-players = -# …e mais { $count } na imagem e em **Classificação**.
league-games = { $count ->
    [0] Nenhuma partida em andamento.
   *[other] **Partidas em andamento** (Brancas – Pretas)
}
league-more-games = -# …e mais { $count } em **Partidas**.
league-games-menu = Ver uma partida
league-folded = -# { $title } · Continua mais abaixo.
league-expired = A liga expirou, porque ficou { $days } dias sem começar. Para abrir outra, use `/hive-club league create`.
league-too-few = { $organiser }, chegou a hora de começar, mas uma liga precisa de { $limit } participantes. Ela continua aberta.
league-removed = A organização tirou { $player } da liga. As partidas que faltavam contam como W.O.
league-replaced = { $player } assume a vaga de outra pessoa, com os resultados até aqui, e joga as partidas que faltam. Para recusar, use `/hive-club league leave`.
league-organiser-left = Quem organizava a liga saiu. Ela continua, e qualquer participante pode assumir a organização.
league-new-organiser = Agora quem organiza a liga é { $organiser }.
league-correction = o resultado da partida { $game }, { $white } x { $black }, de { $was } para { $is }
result-won = vitória de { $winner }
result-drawn = empate
result-annulled = partida anulada
league-correct-ask = Mudar { $correction }? Vou avisar a liga e corrigir { $rated ->
    [yes] a tabela e os ratings.
   *[no] a tabela.
}
league-corrected = ✏️ A organização mudou { $correction }. { $rated ->
    [yes] A tabela e os ratings foram corrigidos.
   *[no] A tabela foi corrigida.
}
league-remove-ask = Tirar { $player } da { $title }? As partidas que faltam contam como W.O. As que estão em andamento acabam agora, sem valer rating.
