## O terminal

local-player = Jogador { $number }
local-computer = o computador
local-welcome =
    Hive para duas pessoas no mesmo teclado. Cerque a rainha adversária para vencer.
    Digite uma jogada, como wA1 ou formiga, ou um dos números entre [colchetes].
    ? sugere jogadas, e /help explica o resto.
local-help =
    Neste teclado:
      wA1 -bQ    faz uma jogada; também vale: formiga à esquerda da rainha preta
      2          escolhe a opção marcada com [2]
      ?          sugere jogadas, e formiga? só as das formigas
      Enter      mostra o tabuleiro de novo
      /switch    troca de jogador; a cada jogada isso é automático
      /quit      sai; todas as jogadas já estão salvas
    Um sinal antes ou depois de uma peça indica uma casa ao lado dela:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    No tabuleiro, * marca a última jogada, e um número sob uma peça é a altura da pilha.
local-commands = Comandos, com opções escritas como nome:valor. A palavra hive é opcional.
local-goodbye = Salvo em { $path }. Para continuar, rode o mesmo comando.
local-hand-white = Mão das Brancas
local-hand-black = Mão das Pretas
local-stack = Pilha, de cima para baixo
local-saved = Salvo: { $path }
local-not-saved = Não consegui salvar { $path }: { $cause }
local-no-suggestions = Nenhuma jogada começa assim. Aperte Enter para ver o tabuleiro.
local-no-such-choice = Não tem opção { $number }. Aperte Enter para ver o tabuleiro e as opções.
local-no-such-command = Esse comando não existe. /help lista todos.
local-usage = Escreva assim: { $usage }
local-bad-value = { $option } não pode ser "{ $value }". Valores aceitos: { $expected }
local-unreadable-file = Não consegui ler { $path }: { $cause }
local-line-too-long = Essa linha ficou grande demais.
local-side-board = Este tabuleiro não é o da partida: aqui você joga pelos números. Para voltar, digite /hive board.
