import type { Messages } from './table'

export const LEVELS = {
  'chapter.turns': ['Turns cost', '转向也有消耗'],
  'level.first-drive': ['First drive', '初次上路'],
  'lesson.first-drive': [
    'Drive to the star with the arrow keys or WASD. A key turns the tank first, then moves it.',
    '用方向键或 WASD 开到星星。按键先让坦克转向，再按才会前进。',
  ],
  'level.open-fire': ['Open fire', '开炮'],
  'lesson.open-fire': [
    'Press Enter or Space to fire. One shell clears a brick.',
    '按 Enter 或空格键开炮，一发炮弹就能打掉一个砖块。',
  ],
  'level.staircase': ['Staircase', '台阶'],
  'lesson.staircase': [
    'Every turn costs 1, just like a move. Ctrl+Z undoes an action, and R restarts.',
    '每次转向和前进一样消耗 1。按 Ctrl+Z 撤销，按 R 重新开始。',
  ],
  'level.slalom': ['Slalom', '绕桩'],
  'lesson.slalom': ['Count the corners as well as the cells.', '既要数格子，也要数弯道。'],

  'chapter.bricks': ['Brick or detour', '打砖还是绕路'],
  'level.hourglass': ['Hourglass', '沙漏'],
  'lesson.hourglass': [
    'A brick costs one shot more than open ground. Weigh shots against turns.',
    '穿过砖块比走空地多开一炮。比一比开炮和转向的消耗。',
  ],
  'level.open-doors': ['Open doors', '敞开的门'],
  'lesson.open-doors': [
    'An open door is not free if you have to turn to reach it.',
    '门虽然开着，拐过去也有消耗。',
  ],
  'level.causeways': ['Three causeways', '三道长堤'],
  'lesson.causeways': [
    'Moves, turns and shots all cost the same. Add them up before you set off.',
    '前进、转向和开炮的消耗都一样。出发前先算一算总账。',
  ],
  'level.old-town': ['Old town', '老城'],
  'lesson.old-town': [
    'Bricks can be cleared, but rock never breaks. Every street has its price.',
    '砖块打得掉，岩石打不碎。每条街都有自己的代价。',
  ],

  'chapter.steel': ['Steel', '钢墙'],
  'level.two-shots': ['Two shots', '两炮'],
  'lesson.two-shots': [
    'Steel takes two shells: the first cracks it, and the second clears it.',
    '钢墙要打两炮：第一炮打裂，第二炮打掉。',
  ],
  'level.vault': ['The vault', '金库'],
  'lesson.vault': [
    'Four ways in. Price each door together with the drive to it.',
    '入口有四个。破门的消耗和路上的消耗要一起算。',
  ],
  'level.armour': ['Layered armour', '层层装甲'],
  'lesson.armour': [
    'Every wall has a weak spot, but changing lanes costs turns.',
    '每道墙都有弱点，可是换道就得转向。',
  ],
  'level.fortress': ['Fortress', '要塞'],
  'lesson.fortress': [
    'Look past the first wall. What lies behind a gate matters as much as the gate.',
    '别只盯着第一道墙，门后的路同样重要。',
  ],

  'chapter.rivers': ['Rivers', '河流'],
  'level.far-bank': ['The far bank', '对岸'],
  'lesson.far-bank': [
    'Shells fly over rivers, but tanks cannot follow. Not all you can hit is worth a shot.',
    '炮弹能飞过河水，坦克却过不去。打得着的不一定值得打。',
  ],
  'level.three-fords': ['Three fords', '三个渡口'],
  'lesson.three-fords': [
    'A wall in a river becomes a ford once it is cleared. Check both banks before you choose.',
    '打掉河水中的墙，就有了渡口。先看清两岸再选。',
  ],
  'level.meander': ['Meander', '河湾'],
  'lesson.meander': [
    'Where you cross first decides how you reach the next crossing.',
    '第一次在哪里过河，决定了怎样去下一个渡口。',
  ],
  'level.islands': ['Islands', '群岛'],
  'lesson.islands': [
    'Think of each bridge as a price, and find the cheapest chain of islands.',
    '给每座桥算出消耗，再把小岛连成最省的一条路。',
  ],

  'chapter.ammo': ['Counting shells', '精打细算'],
  'level.one-shell': ['One shell', '一发炮弹'],
  'lesson.one-shell': [
    'You have only one shell. Spend it where it saves the most.',
    '炮弹只有一发，要用在最能省下消耗的地方。',
  ],
  'level.save-it': ['Choose your wall', '好钢用在刀刃上'],
  'lesson.save-it': [
    'A shell fired now is a shell you will not have later.',
    '现在打出一发炮弹，后面就少一发。',
  ],
  'level.tollgates': ['Tollgates', '重重关卡'],
  'lesson.tollgates': [
    'You cannot afford every gate. Work out what each shell would save.',
    '炮弹不够打通所有关卡。算一算每发炮弹能省下多少消耗。',
  ],
  'level.last-shell': ['The last shell', '最后一发'],
  'lesson.last-shell': [
    'Plan backwards from the star, so that you do not run out on the way.',
    '从星星倒着推，别让炮弹在半路上用光。',
  ],

  'chapter.facing': ['Beat the 2015 search', '胜过 2015 年的搜索'],
  'level.crossroads': ['Crossroads', '十字路口'],
  'lesson.crossroads': [
    'The 2015 search keeps only its first way into each cell. But the way you face matters too.',
    '2015 年的搜索只记住最先到达每一格的走法，可朝向也很重要。',
  ],
  'level.side-door': ['Side door', '侧门'],
  'lesson.side-door': [
    'Two routes can meet at the same cell and still differ in what comes next.',
    '两条路线即使在同一格会合，接下来的消耗也可能不同。',
  ],
  'level.courtyards': ['Courtyards', '庭院深深'],
  'lesson.courtyards': [
    'Getting there first is not always best. Think about the turn you will need next.',
    '先到不一定最好，还要想想接下来往哪边转。',
  ],
  'level.final-exam': ['Final exam', '期末考试'],
  'lesson.final-exam': [
    'Turns, bricks, steel and rivers, all at once. The 2015 search gets this wrong. Can you do better?',
    '转向、砖块、钢墙、河水一齐上阵。2015 年的搜索答错了，你能答对吗？',
  ],
} as const satisfies Messages
