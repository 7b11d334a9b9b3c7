## Registros

export-not-tournament = ⚠️ Programas que usam as regras de torneio vão recusar a jogada { $number }, { $notation }. { $rule }
import-heading = **Partida importada** · ⚪ { $white } x ⚫ { $black }
import-finished = -# Só você a vê, por 7 dias. Ela não conta como partida jogada aqui.
import-unfinished = A partida não terminou. **Desafiar daqui** convida qualquer pessoa a continuá-la; para chamar alguém, use `/hive challenge position:import`.
record-won = 🏆 O registro dá a vitória às { $side }.
record-drawn = 🤝 O registro dá empate.
record-aborted = O registro diz que a partida foi anulada.
record-refused = Não consegui ler essa partida. { $cause }
record-too-large = O arquivo passa de { $limit } MB. Envie um que tenha só a partida.
record-too-long = Ela tem mais de { $limit } jogadas, que é o limite.
record-unknown = Envie um texto UHP, uma lista de jogadas, um Hive PGN ou um .sgf do BoardSpace.
record-variant = “{ $name }” não é uma variante que eu jogo. Jogo a Base, com ou sem M, L e P.
record-unclosed = Um colchete ou chave abre na linha { $line } e nunca fecha.
record-unreadable = Na linha { $line }, não entendi “{ $text }”.
record-move = Linha { $line }, jogada { $number }, “{ $text }”: { $cause }
record-not-notation = Isso não é notação, como `wA1 -bQ`.
record-no-destination = Falta o destino.
record-no-landmark = { $piece } não está na mesa.
remark-several-games = Há várias partidas, e esta é a primeira.
remark-colors-swapped = As Pretas começaram, então as cores foram trocadas.
remark-type-inferred = O tipo de jogo não foi informado, então o deduzi das peças jogadas.
remark-result-ignored = O resultado informado não está claro ou não bate com as jogadas, e foi ignorado.
remark-past-repetition = A partida continua depois de um empate por repetição na jogada { $number }.
remark-miscounted = A linha { $line } conta as jogadas de outro jeito, então pode faltar alguma.
remark-text-skipped = Pulei texto que não faz parte da partida, a começar pela linha { $line }.
export = Partida { $game }, { $format ->
    [pgn] em Hive PGN, para o Mzinga e o hivegame.com.
   *[uhp] no formato UHP, que o Mzinga e outros programas de Hive leem.
}
