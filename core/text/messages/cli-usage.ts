import type { Messages } from './table'

/** The command's help pages, and what it says of a command line that it cannot take. */
export const CLI_USAGE = {
  'cli.help.title.Usage': ['Usage:', '用法：'],
  'cli.help.title.Arguments': ['Arguments:', '参数：'],
  'cli.help.title.Options': ['Options:', '选项：'],
  'cli.help.title.Commands': ['Commands:', '命令：'],
  'cli.help.withChoices': ['{{text}}: {{names}}', '{{text}}：{{names}}'],
  'cli.help.withDefault': ['{{text}} (default: {{value}})', '{{text}}（默认为 {{value}}）'],

  'cli.help.tankwar': [
    'Tank War (坦克大战最短路). Without a command, opens the app.',
    '坦克大战最短路（Tank War）。不带命令时打开图形界面。',
  ],
  'cli.help.open': ['a map to open in the app', '要在图形界面中打开的地图'],
  'cli.help.noSandbox': ["open the app without Chromium's sandbox", '打开图形界面时不启用 Chromium 沙箱'],
  'cli.help.version': ['print the version number', '显示版本号'],
  'cli.help.help': ['show this help', '显示本帮助'],
  'cli.help.helpCommand': ["show a command's help", '显示某个命令的帮助'],

  'cli.help.map': [
    'a map in any readable format, or - for standard input',
    '地图文件，支持的格式均可；- 表示标准输入',
  ],
  'cli.help.case': ['which case of a POJ 2312 file, from 1', '取 POJ 2312 文件中的第几组数据，从 1 数起'],
  'cli.help.tank': ["the tank's start, instead of the file's", '另行指定坦克的起点'],
  'cli.help.star': [
    "a star's cell, instead of the file's; repeat for several",
    '另行指定星星的位置，可多次使用',
  ],
  'cli.help.ammo': ["the shells allowed, instead of the file's", '另行指定炮弹数；unlimited 表示不限'],
  'cli.help.size': ['width and height', '宽和高'],
  'cli.help.json': ['print JSON', '输出 JSON'],
  'cli.help.out': ['write to this file instead of printing', '把结果写入这个文件，不在屏幕上显示'],

  'cli.help.solve': [
    'print the optimum, its action list, and the route on the map',
    '求出最优消耗和动作序列，并画出路线',
  ],
  'cli.help.solve.search': [
    'use a textbook search, which ignores the ammo',
    '改用教科书上的搜索算法，不考虑炮弹数',
  ],
  'cli.help.compare': [
    "show where a run lost its cost; by default the file's own run",
    '分析一次行驶的消耗多在哪里',
  ],
  'cli.help.compare.run': [
    'the run, in the letters U D L R M F',
    '用 U D L R M F 写出的动作；不指定则用文件里的记录',
  ],
  'cli.help.compare.runFile': [
    'a text file of action letters, or - for standard input',
    '写有动作字母的文本文件；- 表示标准输入',
  ],
  'cli.help.grade': ['grade a class on a homework, or runs on one map', '批改全班的作业，或单张地图上的提交'],
  'cli.help.grade.map': ['the homework pack, or one map', '作业地图包，或一张地图'],
  'cli.help.grade.submissions': [
    'hand-ins, maps with a run, texts of action letters, or folders or zips of them; * and ? match names',
    '学生交的作业包、带行驶记录的地图、动作字母文件，或装有它们的文件夹、zip 压缩包；可用通配符 * 和 ?',
  ],
  'cli.help.grade.csv': ['print CSV', '输出 CSV'],
  'cli.help.grade.out': [
    'write to this file instead of printing; .xlsx, .csv or .json sets the format',
    '把结果写入这个文件；扩展名为 .xlsx、.csv 或 .json 时采用相应格式',
  ],
  'cli.help.convert': [
    'print any readable map as a clean .tank, or as ROWS COLUMNS and the rows',
    '把地图转成规范的 .tank 或纯网格',
  ],
  'cli.help.convert.to': ['the format to print', '输出格式'],
  'cli.help.generate': ['print a new random map, or write a test set', '生成一张随机地图或一套测试数据'],
  'cli.help.generate.seed': ['the same seed gives the same map', '随机种子；种子相同，地图就相同'],
  'cli.help.generate.difficulty': ['what the map promises', '难度'],
  'cli.help.generate.stars': ['how many stars, up to 8; one by default', '星星的数量，最多 8 颗；默认 1 颗'],
  'cli.help.generate.count': [
    'how many maps, from consecutive seeds; needs --out',
    '用连续的种子生成多少张地图；须与 --out 同用',
  ],
  'cli.help.generate.out': [
    'a .tank or .txt file for one map; or a folder, which gets a .tank, a grid .in and an .ans with the optimum for each map',
    '以 .tank 或 .txt 结尾时写入一张地图；否则作为文件夹，为每张地图写入 .tank、网格 .in 和答案 .ans',
  ],
  'cli.help.judge': [
    "read a judge problem's input and print exactly the judge's output",
    '读入评测题的输入，给出标准答案',
  ],
  'cli.help.judge.problem': ['the problem', '题目'],
  'cli.help.judge.file': ['the input, or - for standard input', '输入文件；- 表示标准输入'],
  'cli.help.snake': [
    'let a pilot play Snake until the board is full, and report on its games',
    '自动玩贪吃蛇直到填满棋盘，并统计成绩',
  ],
  'cli.help.snake.pilot': ['who plays', '使用的策略'],
  'cli.help.snake.games': ['how many games, from consecutive seeds', '用连续的种子玩多少局'],
  'cli.help.snake.seed': ["the first game's seed", '第一局的种子'],
  'cli.help.snake.trace': ["also print each game's start, foods and moves", '同时输出每局的起点、食物和走法'],

  'cli.usage.missingArgument': ["error: missing required argument '{{name}}'", '错误：缺少参数 <{{name}}>'],
  'cli.usage.missingValue': ["error: option '{{option}}' needs a value", '错误：选项 {{option}} 缺少取值'],
  'cli.usage.missingOption': [
    "error: required option '{{option}}' not specified",
    '错误：必须指定选项 {{option}}',
  ],
  'cli.usage.conflict': [
    "error: option '{{option}}' cannot be used with option '{{other}}'",
    '错误：选项 {{option}} 不能与 {{other}} 同时使用',
  ],
  'cli.usage.unknownOption': ["error: unknown option '{{option}}'", '错误：没有 {{option}} 这个选项'],
  'cli.usage.misspelt': [
    "error: unknown option '{{option}}'. Did you mean {{similar}}?",
    '错误：没有 {{option}} 这个选项。是不是想输入 {{similar}}？',
  ],
  'cli.usage.tooMany': [
    'error: too many arguments: expected {{most}} but got {{given}}. Put a name that has spaces in quotes.',
    '错误：参数过多，最多 {{most}} 个，实际有 {{given}} 个。含空格的名称请加引号。',
  ],
  'cli.usage.badValue': [
    "error: '{{value}}' is invalid for '{{name}}'. {{hint}}",
    '错误：{{name}} 的取值“{{value}}”无效。{{hint}}',
  ],
  'cli.usage.wholeNumber': [
    'Expected a whole number from {{least}} to {{most}}.',
    '应为 {{least}} 到 {{most}} 的整数。',
  ],
  'cli.usage.size': [
    'Expected WIDTHxHEIGHT, each from {{least}} to {{most}}.',
    '应写成“宽x高”，宽和高都在 {{least}} 到 {{most}} 之间。',
  ],
  'cli.usage.point': ['Expected X,Y, counted from 0,0 at the top left.', '应写成 X,Y，左上角为 0,0。'],
  'cli.usage.ammo': [
    'Expected a whole number from 0 to {{most}}, or unlimited.',
    '应为 0 到 {{most}} 的整数，或 unlimited（不限）。',
  ],
  'cli.usage.choice': ['Allowed choices are {{names}}.', '可选的有：{{names}}。'],
  'cli.usage.oneFile': [
    'It matches {{count}} files; expected one.',
    '它匹配到 {{count}} 个文件，而这里只能有一个。',
  ],
  'cli.usage.countNeedsOut': [
    "error: option '--count <n>' needs '--out <folder>'",
    '错误：使用 --count 时，须用 --out 指定文件夹',
  ],
  'cli.usage.cycleNeedsEven': [
    "error: '--pilot cycle' needs an even number of cells",
    '错误：--pilot cycle 要求格子总数为偶数',
  ],
  'cli.usage.noSuchCommand': [
    "error: '{{word}}' is neither a file nor a command ({{commands}})",
    '错误：“{{word}}”既不是文件，也不是命令（{{commands}}）',
  ],
} as const satisfies Messages
