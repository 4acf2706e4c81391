import type { Messages } from './table'

export const FIGURE = {
  'figure.unlimited': ['unlimited shells', '炮弹不限'],
  'figure.freeTurns': ['free turns', '转向免费'],
  'figure.axes': ['x across, y down', 'x 向右，y 向下'],
  'figure.tank': ['Tank, facing {{facing}}', '坦克（朝{{facing}}）'],
  'figure.facing.up': ['up', '上'],
  'figure.facing.down': ['down', '下'],
  'figure.facing.left': ['left', '左'],
  'figure.facing.right': ['right', '右'],
  'figure.start': ['Start', '起点'],
  'figure.taken': ['Star taken', '已拿到的星星'],
  'figure.cracked': ['Cracked steel', '裂开的钢墙'],
  'figure.rubble': ['Broken wall', '打掉的墙'],
  'figure.best': ['Best route', '最优路线'],
  'figure.bestFound': ['Best route found', '目前找到的最好路线'],
  'figure.run': ['Run', '行驶路线'],
  'figure.route': ['{{name}}, cost {{cost}}', '{{name}}，消耗 {{cost}}'],
  'figure.order.best': ['Order on the dashed route', '虚线路线拿星星的顺序'],
  'figure.order.run': ['Order on the run', '拿星星的顺序'],
  'figure.loss': ['Cost lost here', '在此多出的消耗'],
  'figure.lost': ['No route left from here', '从此无路可走'],
  'figure.heat': ['Cost to finish, {{least}} to {{most}}', '剩余消耗，{{least}} 到 {{most}}'],
  'figure.heatIgnoringAmmo': [
    'Cost to finish with unlimited shells, {{least}} to {{most}}',
    '剩余消耗（按炮弹不限计），{{least}} 到 {{most}}',
  ],
  'figure.expanded': ['Expanded', '已展开'],
  'figure.waiting': ['In the queue', '在队列中'],
  'figure.current': ['Just taken out', '刚出队'],
  'figure.astray': ['Where it went astray', '出错的格子'],

  'cli.help.draw': ['print a picture of the map as SVG', '把地图画成 SVG 图片'],
  'cli.help.draw.style': ['in colour, or in black and white for paper', '彩色，或适合打印的黑白'],
  'cli.help.draw.route': ['draw the best route', '画出最优路线'],
  'cli.help.draw.run': [
    "draw the file's run, and where it lost its cost",
    '画出文件里的行驶记录，并标出失误',
  ],
  'cli.help.draw.runFile': [
    'draw the run in this file of action letters instead',
    '改画这个动作字母文件里的行驶记录',
  ],
  'cli.draw.noRun': [
    'the file has no run; give one with --run-file',
    '文件里没有行驶记录，请用 --run-file 提供',
  ],
  'cli.draw.onlySvg': [
    'draw writes SVG, so the name should end in .svg; the app exports PNG',
    'draw 只输出 SVG，文件名应以 .svg 结尾；PNG 可在图形界面中导出',
  ],
} as const satisfies Messages
