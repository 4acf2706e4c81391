import type { Messages } from './table'

/** Reading packs, and the command that makes them. */
export const PACK_FILES = {
  'fault.too-many-maps': [
    'a pack holds at most {{limit, number}} maps',
    '一个地图包最多容纳 {{limit, number}} 张地图',
  ],
  'fault.second-heading': [
    'a second pack begins here; join packs with "tankwar pack"',
    '这里开始了另一个地图包；合并地图包请用“tankwar pack”',
  ],
  'fault.no-maps': ['the pack holds no maps', '地图包里没有地图'],
  'pack.leftOut': ['left out {{problem}}', '已略过 {{problem}}'],
  'pack.noMaps': ['found no maps to pack', '没有找到可以打包的地图'],

  'cli.help.pack': ['print a pack of maps, without their runs', '把地图合成一个地图包，不含行驶记录'],
  'cli.help.pack.files': [
    'maps, packs or folders of them; * and ? match names',
    '地图、地图包或文件夹；可用通配符 * 和 ?',
  ],
  'cli.help.pack.name': ["the pack's name", '地图包的名称'],
  'cli.help.pack.homework': ['make it a homework, which shows no routes', '设为作业，不显示路线'],
  'cli.help.pack.vary': ['turn or mirror the maps for each student', '为每位学生旋转或翻转地图'],
} as const satisfies Messages
