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
league-alt-text = Classificação da liga:
league-mark-open = em aberto
league-mark-bye = folga
league-mark-void = nada
league-has-left = saiu
league-is-paused = em pausa
league-leave-ask = Sair da { $title }? Você perde as partidas da liga em andamento e, por W.O., as que faltam.
league-left = Você saiu da { $title } e perdeu por W.O. as partidas que faltavam.
league-annulment = Menos da metade dessas partidas foi jogada, então nenhuma conta na classificação, para nenhum dos lados.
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
league-round-length = Cada rodada dura no máximo { $days } dias, e as férias só param o seu relógio até ela acabar. Partida que não terminou até lá continua, e ainda vale.
league-starts-at = Ela começa sozinha em { $date } ({ $time }).
league-starts-by-hand = Ela começa quando quem organiza der a largada em **Gerenciar**; senão, expira { $time }.
league-terms = -# Organização: { $organiser } · { $terms }
league-round = **Rodada { $round } de { $rounds }**. Partidas por terminar: { $left } de { $total }.{ $last ->
    [yes] {""}
   *[no] {" "}A próxima rodada começa quando todas acabarem.
}
league-round-ends = { $last ->
    [yes] Férias e tempo extra só valem até { $date }.
   *[no] No mais tardar, começa em { $date }.
}
league-last-games = A **rodada { $round } de { $rounds }** acabou. A liga termina quando as partidas em andamento acabarem.
league-bye = { $player } folga nesta rodada e ganha um ponto.
league-latecomers = Ainda dá para **Entrar** e jogar a partir da próxima rodada.
league-paused-players = ⏸️ Em pausa por W.O.: { $names }.
league-waits-for-paused = Só faltam as partidas de quem está em pausa. Se ninguém voltar até { $date }, a liga termina assim.
league-ties-swiss = -# Desempate: Buch. (os pontos dos seus adversários), depois SB (os pontos de quem você venceu, e metade no empate).
league-ties-bye = -# A folga (+) vale um ponto. No desempate, conta como vitória sobre alguém com os seus pontos, até ½ por rodada.
league-ties-round-robin = -# Desempate: CD (confronto direto com quem tem os mesmos pontos), depois SB (os pontos de quem você venceu, e metade no empate).
league-left-players = -# Quem saiu fica por último: { $names }.
league-annulled-players = -# Quem saiu sem jogar metade das partidas tem todas anuladas (×): { $names }.
league-more-players = …e mais { $count } em Classificação.
league-games = { $count ->
    [0] Nenhuma partida em andamento.
   *[other] **Partidas em andamento** (Brancas – Pretas)
}
league-of-round = da rodada { $round }
league-away = 🌴 { $player } de férias até { $date }
league-more-games = -# …e mais { $count } em **Partidas**.
league-games-menu = Ver uma partida
league-folded = -# { $title } · Continua mais abaixo.
league-expired = A liga expirou, porque ficou { $days } dias sem começar. Para abrir outra, use `/hive-club league create`.
league-too-few = { $organiser }, chegou a hora de começar, mas uma liga precisa de { $limit } participantes. Ela continua aberta.
league-paused = ⏸️ { $player }, seu tempo acabou antes da sua primeira jogada, então deixei você em pausa. { $swiss ->
    [yes] Você fica fora das rodadas que começarem antes de você tocar em **{ button-come-back }**.
   *[no] Suas outras partidas esperam você tocar em **{ button-come-back }**. Quando só faltarem elas, contam como W.O.
}
league-plays-from = Você está dentro, e joga a partir da rodada { $round }. Eu aviso quando for a sua vez.
league-plays-on = Que bom que você voltou. Suas partidas começam assim que as duas pessoas estiverem livres.
league-no-round-left = Que bom que você voltou. A última rodada começou sem você, então não há mais partidas suas nesta temporada.
league-removed = A organização tirou { $player } da liga. As partidas que faltavam contam como W.O.
league-invited = { $new }, você quer assumir a vaga de { $player }, com os resultados até aqui, e jogar as partidas que faltam? O convite vale por { $days } dias.
league-declined = { $organiser }, o convite para a vaga de { $player } foi recusado.
league-invitation-closed = O convite foi encerrado, e a vaga fica como está.
league-replaced = { $player } assume a vaga de outra pessoa, com os resultados até aqui, e joga as partidas que faltam.
league-place-gone = { $player }, a vaga era sua, então você não tem mais partidas nesta liga.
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

## Gerenciar

manage-what = O que você quer fazer?
manage-done = ✅ Feito.
manage-choose = Escolha
manage-start-time-label = 3d, 12h, 2027-01-31 18:00 -3 ou none
manage-extend = Qual partida ganha mais tempo?
manage-days = Quantos dias a mais?
manage-correct = Qual partida está com o resultado errado?
manage-result = Qual é o resultado certo?
manage-remove = Quem você quer tirar da liga?
manage-replace = De quem é a vaga que você quer oferecer?
manage-newcomer = Quem devo convidar para a vaga de { $player }? Nada muda até a pessoa aceitar.
manage-hand-over = Quem passa a organizar a liga?
