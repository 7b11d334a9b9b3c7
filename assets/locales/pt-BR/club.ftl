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
        [0] Ninguém terminou uma partida aqui ainda. Comece uma com `/hive challenge`
       *[other] **Ranking**
    }
leaderboard-order = -# Primeiro vêm os ratings firmes; os demais, por vitórias menos derrotas. Um rating com ? é provisório: vem de poucas partidas, ou de partidas antigas.

puzzle-heading = **Problema:** você joga com as { $side }. Cerque a rainha adversária { $moves ->
    [one] com esta jogada.
   *[other] em { $moves } jogadas, contra qualquer defesa.
}{ $rules ->
    [tournament] {" "}(Regras de torneio.)
   *[classic] {""}
}
puzzle-defender = Computador
puzzle-right = ✅ Isso!
puzzle-wrong = ❌ Essa jogada não vence.
puzzle-refuted = ❌ Assim você não vence a tempo. Veja a resposta:
puzzle-own-game = 🔁 **De uma partida sua:** você deixou passar uma vitória aqui, na jogada { $number }.
    -# { $game }
puzzle-solved = 🎉 **Resolvido!**
puzzle-hint = 💡 Jogue { $piece }.
puzzle-solution = **A solução:**
profile-computer = Contra { $level ->
    [0] o computador adaptável
   *[other] o computador no nível { $level }
}: { $tally }
puzzle-posted = -# Aperte **Resolver**: só você vê as suas jogadas.
puzzle-daily = 🧩 **Problema do dia**
puzzle-solvers = ✅ Resolvido por { $players }
puzzle-other-solvers = mais { $count }
puzzle-daily-set = { $on ->
    [yes] Este canal recebe um problema por dia. Para parar, use `/hive-club puzzle daily:false`.
   *[no] Este canal não recebe o problema do dia.
}
