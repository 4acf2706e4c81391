import type { Messages } from './table'

/** What a map's designer is told, in the editor and by `tankwar analyse`. */
export const DESIGN = {
  'design.title': ['The map as a puzzle', '这道题怎么样'],
  'design.blank': [
    'Paint walls and rivers on the board, and the best route will follow.',
    '在地图上画出墙和河流，最优路线会随之改变。',
  ],
  'design.hidden': [
    'Show the best route to see how good a puzzle this map is.',
    '显示最优路线后，这里会告诉你这道题出得怎么样。',
  ],
  'design.routes': [
    ['One best route.', '{{count, number}} routes tie for best.'],
    '最优路线有 {{count, number}} 条。',
  ],
  'design.manyRoutes': ['Over a million routes tie for best.', '最优路线超过一百万条。'],
  'design.obvious.best': ['The obvious plan is the best.', '最直观的走法就是最优的。'],
  'design.obvious.loses': ['The obvious plan costs {{by}} more.', '最直观的走法多消耗 {{by}}。'],
  'design.obvious.stranded': ['The obvious plan runs out of shells.', '最直观的走法炮弹不够。'],
  'design.obvious.stuck': ['The obvious plan cannot finish.', '最直观的走法走不完。'],
  'design.runnerUp.none': ['No other plan works.', '没有别的可行方案。'],
  'design.runnerUp.ties': ['Another plan costs the same.', '另有一个方案消耗相同。'],
  'design.runnerUp.loses': ['The next best plan costs {{by}} more.', '次优方案多消耗 {{by}}。'],
  'design.idle': [
    ['One wall makes no difference.', '{{count, number}} walls make no difference.'],
    '有 {{count, number}} 堵墙不起作用。',
  ],
  'design.noIdle': ['Every wall matters.', '每堵墙都起作用。'],
  'design.shells.more': ['With {{shells}} it would cost {{by}} less.', '有 {{shells}}就能少消耗 {{by}}。'],
  'design.shells.fewer': ['With {{shells}} it would cost {{by}} more.', '只给 {{shells}}会多消耗 {{by}}。'],
  'design.shells.none': ['With no shells it would cost {{by}} more.', '不给炮弹会多消耗 {{by}}。'],
  'design.shells.needed': ['It needs {{shells}}.', '至少需要 {{shells}}。'],
  'design.threat': ['Enemy fire adds {{by}} to the optimum.', '敌方火力让最优消耗增加了 {{by}}。'],
  'design.noThreat': ['Enemy fire adds nothing to the optimum.', '敌方火力不影响最优消耗。'],
  'design.river': ['A shot across the river matters.', '隔河射击起作用。'],
  'design.noRiver': ['No shot across the river is needed.', '用不着隔河射击。'],
  'design.cover': ['A wall matters as cover.', '有墙起到了掩护作用。'],
  'design.noCover': ['No wall is needed as cover on the way.', '路上用不着靠墙掩护。'],
  'design.idleEnemies': [
    ['One enemy could be a brick instead.', 'Any one of {{count, number}} enemies could be a brick instead.'],
    '有 {{count, number}} 辆敌方坦克，单独换成砖墙也没有影响。',
  ],
  'design.leftOut': ['Some figures would take too long to find.', '有些数据计算量太大，已略去。'],

  'design.key.bestRoutes': ['The dots mark every cell of a best route', '圆点是各条最优路线经过的格子'],
  'design.key.nearest': [
    'The obvious plan: always drive to the nearest star',
    '最直观的走法：每次都去最近的星星',
  ],
  'design.key.shortest': ['The obvious plan: drive the fewest cells', '最直观的走法：经过的格子最少'],
  'design.key.runnerUp': [
    'The next best plan: other walls, or the stars in another order',
    '次优方案：改打别的墙，或换一种顺序拿星星',
  ],
  'design.key.idleWalls': [
    'Any one of these could be ground, with the same best routes',
    '把其中任何一堵改成空地，最优路线都不变',
  ],
  'design.key.battleRunnerUp': [
    'The next best plan: other walls or enemies, or the stars in another order',
    '次优方案：改打别的墙或敌方坦克，或换一种顺序拿星星',
  ],
  'design.key.idleEnemies': [
    'Any one of these could be a brick, with the same optimum',
    '把其中任何一辆换成砖墙，最优消耗都不变',
  ],
  'design.key.shells': ['The best route with {{shells}}', '有 {{shells}}时的最优路线'],
  'design.key.offer': ['The best route after this change', '改动之后的最优路线'],

  'scale.none': ['No grade yet.', '暂无等级。'],
  'scale.grade': ['Grade {{grade}}.', '难度 {{grade}}。'],
  'scale.atMost': ['Grade {{grade}} at most.', '难度至多为 {{grade}}。'],
  'scale.top': ['There is no higher grade.', '这已是最高一级。'],
  'scale.next': ['Grade {{grade}} needs {{needs}}.', '难度 {{grade}} 还要求：{{needs}}。'],
  'scale.unproved': ['It would take too long to check for {{needs}}.', '计算量太大，未能确认：{{needs}}。'],
  'scale.and': ['{{first}} and {{last}}', '{{first}}、{{last}}'],
  'scale.stars': ['{{least}} stars', '有 {{least}} 颗星星'],
  'scale.oneBestRoute': ['a single best route', '最优路线只有一条'],
  'scale.trap': [
    'an obvious plan that costs {{least}} more than the best',
    '最直观的走法比最优至少多消耗 {{least}}',
  ],
  'scale.fires': ['a best route that fires', '最优路线要开炮'],
  'scale.shellsMatter': ['a limit on shells that raises the optimum', '炮弹限制抬高最优消耗'],
  'scale.reusesHole': ['a broken wall that is crossed twice', '两次穿过同一堵打掉的墙'],
  'scale.threat': ['enemy fire that adds {{least}}', '敌方火力让最优消耗至少增加 {{least}}'],
  'scale.riverMatters': ['a shot across a river', '必须隔河射击'],
  'scale.coverMatters': ['a wall that matters as cover', '有墙起掩护作用'],

  'harder.looking': ['Trying one change at a time…', '正在逐一尝试各种改动……'],
  'harder.cancel': ['Keep it as it is', '保持原样'],
  'harder.finished': [
    'This puzzle is finished. No single change deepens its trap, removes a tie, or makes a river or cover matter.',
    '这道题已经完成了。只改一处，既不能加深陷阱、减少并列的最优路线，也不能让河水或掩护起作用。',
  ],
  'harder.tooPlain': [
    'No single change helps yet. Draw a second way to a star, or add a star.',
    '目前只改一处还没有帮助。可以再画一条通往星星的路，或多放一颗星星。',
  ],
  'harder.none': [
    'None of the changes that were tried helps. This map has too many possibilities to try them all.',
    '试过的改动都没有帮助。这张地图的走法太多，无法全部试完。',
  ],
  'harder.tooLarge': [
    'This map has too many possibilities to try changes on it.',
    '这张地图的走法太多，无法逐一尝试。',
  ],
  'harder.change': ['{{tile}} at ({{x}}, {{y}}).', '把 ({{x}}, {{y}}) 改成{{tile}}。'],
  'harder.shells': ['Give {{shells}}.', '改为 {{shells}}。'],
  'harder.tank': ['Move the tank to ({{x}}, {{y}}).', '把坦克移到 ({{x}}, {{y}})。'],
  'harder.star': [
    'Move the star at ({{fromX}}, {{fromY}}) to ({{x}}, {{y}}).',
    '把 ({{fromX}}, {{fromY}}) 的星星移到 ({{x}}, {{y}})。',
  ],
  'harder.addEnemy': [
    'An enemy at ({{x}}, {{y}}), facing {{facing}}.',
    '在 ({{x}}, {{y}}) 放一辆朝{{facing}}的敌方坦克。',
  ],
  'harder.turnEnemy': [
    'Face the enemy at ({{x}}, {{y}}) {{facing}}.',
    '让 ({{x}}, {{y}}) 的敌方坦克朝{{facing}}。',
  ],
  'harder.optimum': ['Optimum {{before}} → {{after}}.', '最优消耗从 {{before}} 变为 {{after}}。'],

  'cli.help.analyse': [
    'say how good a puzzle a map is: ties, traps, and walls that make no difference',
    '分析地图作为一道题怎么样：有几条最优路线、有没有陷阱、哪些墙不起作用',
  ],
  'cli.help.harder': [
    'also offer up to three changes that make it a better puzzle',
    '另外给出至多三处能让这道题更好的改动',
  ],
  'cli.analyse.offers': ['To make it harder, choose one:', '想加大难度，可任选一项：'],
  'cli.analyse.walls': ['Walls to break: {{cells}}', '要打穿的墙：{{cells}}'],
  'cli.analyse.shells': ['Optimum with {{shells}}: {{optimum}}', '有 {{shells}}时的最优消耗：{{optimum}}'],
} as const satisfies Messages
