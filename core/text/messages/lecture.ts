import type { Messages } from './table'

/** A search's steps, the search view, and the export of pictures. */
export const LECTURE = {
  'trace.offer.added': ['{{state}} at {{value}}', '{{state}}（{{value}}）'],
  'trace.offer.improved': [
    '{{state}} from {{rival}} to {{value}}',
    '{{state}}（由 {{rival}} 降为 {{value}}）',
  ],
  'trace.offer.passed': [
    '{{state}} at {{value}} (it has {{rival}})',
    '{{state}}（{{value}}，已有 {{rival}}）',
  ],
  'trace.comma': [', ', '、'],
  'trace.semicolon': ['; ', '；'],
  'trace.start': ['The queue starts with the tank, {{entry}}.', '起初队列里只有坦克的起点 {{entry}}。'],
  'trace.took': ['Took out {{entry}}; {{rest}}.', '取出 {{entry}}；{{rest}}。'],
  'trace.star': [
    'Took out {{entry}}, which is the star, so the search ends.',
    '取出 {{entry}}，这就是星星，搜索结束。',
  ],
  'trace.added': ['added {{list}}', '加入 {{list}}'],
  'trace.improved': ['improved {{list}}', '更新 {{list}}'],
  'trace.passed': ['passed over {{list}}', '跳过 {{list}}'],
  'trace.closed': ['passed over {{list}}, already closed', '跳过已关闭的 {{list}}'],
  'trace.deadEnd': ['it has nowhere to go', '四周都走不通'],
  'trace.empty': ['the queue is now empty, so there is no route', '队列已空，无路可走'],
  'trace.way': ['facing {{facing}} at cost {{cost}}', '朝{{facing}}、消耗 {{cost}}'],
  'trace.astray': [
    'Step {{step}} goes astray: it closes {{place}} {{closed}}, but the last best route needs it {{needed}}.',
    '第 {{step}} 步出错：它以{{closed}} 关闭了 {{place}}，而最后一条最优路线需要以{{needed}} 进入该格。',
  ],
  'trace.cost': ['Cost', '消耗'],
  'trace.moves': ['Moves', '步数'],
  'trace.heading.step': ['Step', '步骤'],
  'trace.heading.taken': ['Taken out', '取出'],
  'trace.heading.added': ['Added', '加入'],
  'trace.heading.improved': ['Improved', '更新'],
  'trace.heading.passed': ['Passed over', '跳过'],
  'trace.heading.queue': ['Queue afterwards', '之后的队列'],
} as const satisfies Messages
