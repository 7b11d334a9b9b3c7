## Registros

export = Partida { $game }, { $format ->
    [pgn] em Hive PGN, para o Mzinga e o hivegame.com.
   *[uhp] em UHP, o formato que o Mzinga e outros programas de Hive leem.
}
export-game-string = Partida { $game }, em UHP.
export-not-tournament = ⚠️ Programas que usam as regras de torneio vão recusar a jogada { $number }, { $notation }. { $rule }
export-handicap = ⚠️ Só eu conheço vantagens. { $format ->
        [pgn] Outros programas vão mostrar as mãos completas, e podem recusar uma vez passada.
       *[uhp] Outros programas vão recusar este arquivo; para eles, use o PGN.
    }
open-on-hivegame = Abrir no hivegame.com
import-heading = **Partida importada** · ⚪ { $white } x ⚫ { $black }
import-finished = -# Só você vê esta partida, por 7 dias. Ela não conta como jogada aqui.
import-unfinished = A partida não terminou. Com **Desafiar daqui**, qualquer pessoa pode continuar com você; para chamar alguém, use `/hive challenge position:import`.

record-won = 🏆 Segundo o registro, as { $side } venceram.
record-resigned = 🏆 As { $side } venceram: as { $loser } desistiram.
record-out-of-time = 🏆 As { $side } venceram: o tempo das { $loser } acabou.
record-drawn = 🤝 Segundo o registro, deu empate.
record-agreed = 🤝 Os jogadores combinaram o empate.
record-aborted = Segundo o registro, a partida foi anulada.

record-refused = Não consegui ler essa partida. { $cause }
record-too-large = O arquivo tem mais de { $limit } MB. Mande só uma partida, em texto, sem ser zip nem imagem.
record-too-long = Ela passa do limite de { $limit } jogadas.
record-unknown = Mande um texto UHP, uma lista de jogadas, um Hive PGN, um .sgf do BoardSpace, o histórico do Board Game Arena ou o link de uma posição no hivegame.com.
record-empty = O arquivo está vazio.
record-archive = Isso é um arquivo compactado. Descompacte e mande uma partida só.
record-picture = Isso é uma imagem. Mande as jogadas em texto.
record-link-without-moves = Esse link não traz as jogadas, e eu não abro links. Baixe a partida no site e mande o arquivo.
record-variant = Não conheço a variante “{ $name }”. Só jogo a Base, com ou sem M, L e P.
record-handicap = “{ $text }” não é uma vantagem válida. São até { $limit } peças de um lado, sem a rainha, como `wA2 wA3`.
record-unclosed = Faltou fechar um parêntese, colchete ou chave da linha { $line }.
record-unreadable = Não entendi “{ $text }” na linha { $line }.
record-move = Linha { $line }, jogada { $number }, “{ $text }”: { $cause }
record-not-notation = A jogada tem que estar em notação, como `wA1 -bQ`.
record-unclear-side = Não ficou claro qual é o lado. Escreva o lado com um sinal, como `wB1 wQ/`, e ponha comentários entre chaves.
record-no-destination = Faltou o destino.
record-no-landmark = { $piece } não está na mesa.

remark-several-games = Tem mais de uma partida aí; esta é a primeira.
remark-colors-swapped = As Pretas começaram, então inverti as cores.
remark-type-inferred = O registro não diz quais são as expansões, então fui pelas peças jogadas.
remark-result-ignored = Ignorei o resultado informado: ele não está claro ou não bate com as jogadas.
remark-renumbered = Renumerei os insetos repetidos na ordem em que entraram no jogo.
remark-not-utf8 = Alguns caracteres não estão em UTF-8, então pode ter nome errado.
remark-other-lines-skipped = A análise tem outras jogadas também. Estas levam à posição que estava na tela.
remark-pass-added = Faltava uma passada de vez obrigatória, que incluí como jogada { $number }.
remark-past-repetition = A partida continua depois de um empate por repetição na jogada { $number }.
remark-miscounted = A numeração da linha { $line } não bate, então pode estar faltando alguma jogada.
remark-text-skipped = Pulei texto que não faz parte da partida; o primeiro trecho está na linha { $line }.
