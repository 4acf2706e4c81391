import type { Messages } from './table'

export const SNAKE = {
  'snake.name': ['Snake', '贪吃蛇'],
  'snake.tagline': ['Fill the board', '吃满整个棋盘'],
  'snake.rules': [
    "The snake moves one cell a step, and grows by one on food. It dies on the border, on an obstacle, or on any cell of its own body, the tail's included. A key that would reverse it is ignored. The seed decides where food appears.\nClassic: 10×10, with the obstacles that you draw. The snake starts at length 5, and wins at 20.\nFill: 4 to 64 cells a side, without obstacles. The snake starts at length 1, and wins when the board is full.",
    '蛇每步前进一格，吃到食物就变长一格。撞到边界、障碍或自己身体的任何一格（包括尾巴）都会死亡。让蛇掉头的按键无效。食物的位置由种子决定。\n经典：10×10，可以自己画障碍。初始长度为 5，长到 20 即获胜。\n填满：边长 4 到 64，没有障碍。初始长度为 1，填满棋盘即获胜。',
  ],
  'snake.playTab': ['Play', '游玩'],
  'snake.compareTab': ['Compare', '比较'],
  'snake.game': ['Game', '玩法'],
  'snake.kind.classic': ['Classic', '经典'],
  'snake.kind.fill': ['Fill', '填满'],
  'snake.lengthOf': ['Length / {{goal}}', '长度 / {{goal}}'],
  'snake.ended': [
    ['{{outcome}} after {{count, number}} step', '{{outcome}} after {{count, number}} steps'],
    '{{outcome}}，共 {{count, number}} 步',
  ],

  'snake.editBoard': [
    'Snake board. Arrow keys move the cursor, and Enter places or removes an obstacle.',
    '贪吃蛇棋盘。方向键移动光标，回车放置或移除障碍。',
  ],
  'snake.editHelp': [
    'Click or drag to draw obstacles for the classic game, or use the arrow keys and Enter. Start on an obstacle to erase.',
    '点击或拖动，为经典玩法画障碍，也可以用方向键和回车。从障碍上开始拖动即可擦除。',
  ],
  'snake.obstacles': ['Obstacles', '障碍'],
  'snake.playIt': ['Play it', '自己玩'],
  'snake.watchIt': ['Watch a pilot', '看策略玩'],
  'snake.at.obstacle': ['obstacle', '障碍'],
  'snake.at.snake': ['snake', '蛇'],
  'snake.at.free': ['free', '空'],

  'snake.playBoard': [
    'Snake game. Arrow keys steer, and Space pauses.',
    '贪吃蛇游戏。方向键转向，空格暂停。',
  ],
  'snake.playHelp': [
    'Steer with the arrow keys or W, A, S and D. Space pauses, and R starts again. “By key” moves one cell for each key.',
    '用方向键或 W、A、S、D 转向。空格暂停，R 重新开始。“逐步”模式下每按一次键走一格。',
  ],
  'snake.pressToStart': ['Press an arrow key to start', '按方向键开始'],
  'snake.paused': ['Paused', '已暂停'],
  'snake.told': [
    'Length {{length}}. Head at {{head}}. Food at {{food}}.',
    '长度 {{length}}。蛇头在 {{head}}，食物在 {{food}}。',
  ],
  'snake.pace.byKey': ['By key', '逐步'],
  'snake.pace.slow': ['Slow', '慢'],
  'snake.pace.normal': ['Normal', '中'],
  'snake.pace.fast': ['Fast', '快'],

  'snake.watchBoard': [
    "A pilot's game of Snake. Space plays, and left and right step.",
    '策略的贪吃蛇对局。空格播放，左右键单步。',
  ],
  'snake.pilot': ['Pilot', '策略'],
  'snake.plan': ['The path that it plans', '计划的路线'],
  'snake.moves': ['Moves', '走法'],
  'snake.traceBoard': ['Board: {{width}}x{{height}}', '棋盘：{{width}}x{{height}}'],
  'snake.pasted': ['pasted', '粘贴的'],
  'snake.copyMoves': ['Copy moves', '复制走法'],
  'snake.pasteMoves': ['Paste moves', '粘贴走法'],
  'snake.copyTrace': ['Copy with the seed, start and foods', '连同种子、起点和食物一起复制'],
  'snake.copiedMoves': [
    ['Copied {{count}} move', 'Copied {{count, number}} moves'],
    '已复制 {{count, number}} 步走法',
  ],
  'snake.copiedTrace': ['Copied the seed, start, foods and moves', '已复制种子、起点、食物和走法'],
  'snake.replay.reversal': [
    'Move {{move, number}} would reverse the snake, so it went straight on.',
    '第 {{move, number}} 步会让蛇掉头，所以它继续直走。',
  ],
  'snake.replay.playing': [
    'The moves run out after move {{move, number}}, before the game ends.',
    '走法在第 {{move, number}} 步用完，游戏还没有结束。',
  ],
  'snake.replay.won': ['Move {{move, number}} wins.', '第 {{move, number}} 步获胜。'],
  'snake.replay.lost': ['{{outcome}} on move {{move, number}}.', '第 {{move, number}} 步{{outcome}}。'],
  'snake.replay.unused': [
    ['{{count}} move is left over.', '{{count, number}} moves are left over.'],
    '还剩 {{count, number}} 步没有用到。',
  ],
  'snake.about.greedy': [
    'takes the free neighbour nearest the food. It traps itself, and circles behind obstacles.',
    '总是走向离食物最近的空格。它会困住自己，也会在障碍后面打转。',
  ],
  'snake.about.safe': [
    'takes the shortest path to the food if it can still reach its tail afterwards, and otherwise follows its tail.',
    '在吃完后仍能到达尾巴时走最短路，否则跟着尾巴走。',
  ],
  'snake.about.cycle': [
    'follows one loop through every cell. It never loses, and never hurries.',
    '沿着一条经过所有格子的回路走。不会输，但很慢。',
  ],
  'snake.about.best': [
    'keeps to the right in 2×2 blocks, so that a loop through every cell stays open, and takes the shortcuts that this allows.',
    '在 2×2 的方块里靠右行驶，始终保留一条经过所有格子的回路，并在此前提下抄近路。',
  ],

  'snake.games': ['Games for each pilot', '每个策略的局数'],
  'snake.sameSeeds': [
    [
      'Each pilot plays {{count}} game, on seed {{seed}}.',
      'Each pilot plays the same {{count}} seeds, from {{seed}}.',
    ],
    '每个策略都玩相同的 {{count}} 个种子，从 {{seed}} 开始。',
  ],
  'snake.compared': ['The comparison of {{games}} games is ready.', '{{games}} 局的比较已完成。'],
  'snake.gamesWon': ['Won', '获胜'],
  'snake.meanSteps': ['Steps to win', '获胜平均步数'],
  'snake.standardError': ['Standard error', '标准误差'],
  'snake.meanLength': ['Mean length', '平均长度'],
  'snake.playedBy': ['played by {{used}}', '由 {{used}} 代玩'],
  'snake.chart': ['Steps in each game', '每局的步数'],
  'snake.chartKey': [
    '● won   ✕ lost   The bar is the mean of the wins; shorter is better.',
    '● 获胜   ✕ 失败   横条是获胜局的平均步数，越短越好。',
  ],
  'snake.watchGame': ['Watch {{pilot}} on seed {{seed}}', '观看 {{pilot}} 在种子 {{seed}} 上的对局'],
} as const satisfies Messages
