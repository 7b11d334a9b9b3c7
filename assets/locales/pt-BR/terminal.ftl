## The terminal

local-player = Jogador { $number }
local-computer = o computador
local-welcome =
    Hive para duas pessoas em um só teclado. Cerque a rainha adversária para vencer.
    Digite uma jogada, como wA1 ou formiga, ou um número mostrado entre [colchetes].
    ? sugere jogadas, e /help explica o resto.
local-help =
    Neste teclado:
      wA1 -bQ    faz uma jogada, assim como: formiga à esquerda da rainha preta
      2          escolhe a opção marcada com [2]
      ?          sugere jogadas, e formiga? as das formigas
      Enter      mostra o tabuleiro de novo
      /switch    age como o outro jogador; a vez passa sozinha
      /quit      sai; todas as jogadas já estão salvas
    Um sinal antes ou depois de uma peça indica uma casa ao lado dela:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    No tabuleiro, * marca a última jogada, e um número sob uma peça é a altura da pilha.
local-commands = Comandos, com opções escritas como nome:valor. A palavra hive é opcional.
local-goodbye = Salvo em { $path }. Execute o mesmo comando para continuar.
local-hand-white = Mão das brancas
local-hand-black = Mão das pretas
local-stack = Pilha, de cima para baixo
local-saved = Salvo: { $path }
local-not-saved = Não foi possível salvar { $path }: { $cause }
local-no-suggestions = Nada corresponde. Pressione Enter para ver o tabuleiro.
local-no-such-choice = Nenhuma opção tem o número { $number }. Pressione Enter para ver o tabuleiro e as opções.
local-no-such-command = Esse comando não existe. /help lista todos.
local-usage = Escreva assim: { $usage }
local-bad-value = { $option } não pode ser "{ $value }". Valores aceitos: { $expected }
local-unreadable-file = Não foi possível ler { $path }: { $cause }
local-line-too-long = Essa linha é longa demais.
local-side-board = Este tabuleiro não é a partida, e suas jogadas são escolhidas pelo número. /hive board volta à partida.
