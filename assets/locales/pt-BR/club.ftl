## O clube

date = { $day }/{ $month }/{ $year }
tally = { $won } { $won ->
    [1] vitória
   *[other] vitórias
}, { $drawn } { $drawn ->
    [1] empate
   *[other] empates
}, { $lost } { $lost ->
    [1] derrota
   *[other] derrotas
}
profile-rating = Rating: **{ $rating }**{ $provisional ->
    [yes] {" "}(provisório)
   *[no] {""}
}, depois de { $count ->
    [one] 1 partida
   *[other] { $count } partidas
} valendo rating
profile-unrated = Ainda sem rating. `/hive challenge rated:true` começa uma partida valendo rating.
profile-color = De { $side }: { $tally }
profile-head-to-head = Você contra essa pessoa: { $tally }
profile-puzzles = Problemas resolvidos: { $solved } · sequência: { $streak } · recorde: { $best }
profile-alt-text = Gráfico do rating ao longo do tempo, de { $first } a { $last }.
leaderboard = { $count ->
    [0] Ninguém tem rating aqui ainda. `/hive challenge rated:true` começa uma partida valendo rating.
   *[other] **Ranking**
}
leaderboard-provisional = -# Um rating com ? é provisório: vem de poucas partidas.

puzzle-heading = **Problema:** você joga com as { $side }. Cerque a rainha adversária { $moves ->
    [one] com esta jogada.
   *[other] em { $moves } jogadas, contra qualquer defesa.
}{ $rules ->
    [tournament] {" "}(Regras de torneio.)
   *[classic] {""}
}
puzzle-defender = Computador
puzzle-right = ✅ Isso!
puzzle-wrong = ❌ Assim não dá para vencer a tempo. A posição continua a mesma: tente de novo.
puzzle-solved = 🎉 **Resolvido!**
puzzle-hint = 💡 Jogue { $piece }.
puzzle-solution = **A solução:**

which-league = De qual liga você está falando?
league-number = Liga { $number }
league-open = Pontos corridos para { $fewest } a { $most } pessoas: todos contra todos, { $cycles ->
    [double] em turno e returno
   *[single] em turno único
}, com { $games ->
    [one] uma partida por vez
   *[other] até { $games } partidas por vez
}. Perder o prazo é derrota. Toque em **Entrar** para jogar; quem organiza toca em **Começar**.
    -# { $terms }
league-entrants = { $count ->
    [0] Não há ninguém nela.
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
league-cancelled = A liga foi cancelada. As partidas em andamento podem ser terminadas, mas não contam mais para ela.
league-alt-text = Tabela cruzada da liga. A mensagem traz cada linha: posição, nome, pontos e os resultados contra cada participante, em ordem.
league-leave-ask = Sair da { $title }? Você perde as partidas da liga em andamento e, por W.O., as que faltam.
league-left = Você saiu da { $title } e perdeu por W.O. as partidas que faltavam.
league-cancel-ask = Cancelar a { $title }? Nenhuma outra partida dela vai começar, e ninguém a vence.
profile-computer = Contra { $level ->
    [0] o computador adaptável
   *[other] o computador no nível { $level }
}: { $tally }
puzzle-posted = -# Toque em **Resolver**: só você vê as suas jogadas.
puzzle-daily = 🧩 **Problema do dia**
puzzle-daily-set = { $on ->
    [yes] Este canal recebe um problema por dia. Para parar, use `/hive-club puzzle daily:false`.
   *[no] Este canal não recebe o problema do dia.
}
