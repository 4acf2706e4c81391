import type { Messages } from './table'

export const PAGE = {
  'fault.damaged-link': [
    'the link is damaged or cut short; ask for it again, or for the file',
    '链接已损坏或不完整；请对方重新发送，或改发文件',
  ],
  'fault.damaged-page': ['the file inside this page is damaged', '这个网页里的地图文件已损坏'],
  'fault.campaign-page': [
    'this page holds only the built-in levels, and no file',
    '这个网页只有内置关卡，里面没有地图文件',
  ],
  'fault.only-result': [
    "this is a player's result, and holds no map; open the map that it names, or ask for it",
    '这是一条成绩，里面没有地图；请打开其中提到的地图，或向对方要一份',
  ],
  'system.BROWSER_FULL': ["the browser's storage is full", '浏览器的存储空间已满'],
  'fileType.html': ['Web page', '网页'],
  'place.gone': ['That map or page is no longer here.', '那张地图或页面已经不在这里了。'],
  'page.link': ['Link', '链接'],
  'page.noScript': [
    'To play, open this page in an up-to-date browser that may run scripts. On an iPhone or in a chat app, ask the sender for its web address.',
    '要开始玩，请用较新的浏览器打开这个网页，并允许运行脚本。在 iPhone 或聊天软件里，请向发送者索要网址。',
  ],
  'page.nothingKept': [
    'This browser lets the page keep nothing. You can play, but your progress goes when you close it.',
    '浏览器不允许这个网页保存数据。可以照常玩，但关闭后进度就没有了。',
  ],
  'page.handInFirst': [
    'Your best run on each map counts. Nothing is kept here, so hand in before you close the page.',
    '每张地图按你最好的一次计分。这里不会保存进度，请在关闭网页前交作业。',
  ],
  'page.downloaded': [
    '{{fileName}} went to your downloads. If it is not there, the browser blocked it.',
    '已下载 {{fileName}}。如果找不到，说明被浏览器拦截了。',
  ],
  'page.copyInstead': ['Copy it as text', '改为复制文本'],
  'page.copyByHand': ['Copy this text', '请复制这段文字'],
  'page.copyBlocked': ['This browser does not let the page copy by itself.', '浏览器不允许网页自动复制。'],
  'page.pictureBlocked': [
    'This browser does not let the page copy a picture. Save it instead.',
    '浏览器不允许网页复制图片，请改为保存。',
  ],
  'share.page': ['Web page, to play anywhere…', '网页，在哪里都能玩…'],
  'share.link': ['Copy a link', '复制链接'],
  'share.linkCopied': ['Copied a link', '已复制链接'],
  'share.opensWith': [
    'Tank War. Paste all of this text on its home screen to play.',
    '坦克大战最短路。把这段文字完整粘贴到它的主页，就能开始玩。',
  ],
  'share.opensAt': [
    'Tank War. Paste all of this text into the app, or into the page at {{address}}',
    '坦克大战最短路。把这段文字完整粘贴到程序里，或粘贴到这个网页：{{address}}',
  ],
  'result.copy': ['Copy result', '复制成绩'],
  'result.share': ['Share result', '分享成绩'],
  'result.picture': ['The map and your medal, with no route', '地图和你的奖牌，不含路线'],
  'result.costs': ['Cost {{cost}} · optimum {{optimum}}', '消耗 {{cost}} · 最优 {{optimum}}'],
  'result.copyPicture': ['Copy the picture', '复制图片'],
  'result.savePicture': ['Save the picture', '保存图片'],
  'result.copyText': ['Copy as text', '复制为文本'],
  'result.fileName': ['{{title}} result', '{{title}} 成绩'],
  'result.copied': ['Copied your result, for a chat', '已复制成绩，可以发到聊天里'],
  'result.map': ['{{score}} · optimum {{optimum}}', '{{score}} · 最优 {{optimum}}'],
  'result.pack': [
    '{{finished}} of {{all}} finished, {{golds}} with gold',
    '已完成 {{finished}} / {{all}}，金牌 {{golds}} 枚',
  ],
  'result.link': ['Play it: {{link}}', '你也来试试：{{link}}'],
  'result.nameless': ['{{width}}×{{height}} map', '{{width}}×{{height}} 的地图'],
  'result.app': ['Play it in the Tank War app or web page.', '用“坦克大战最短路”程序或网页就能玩。'],
  'settings.pageAddress': ['Address of your web page, for links', '你的网页地址（用于生成链接）'],
  'settings.badAddress': ['Start it with https:// or http://', '请以 https:// 或 http:// 开头'],

  'drive.more': ['Hint, restart…', '提示、重来…'],
  'drive.swipe': ['Swipe', '滑动'],
  'page.more': ['More', '更多'],
  'page.open': ['Open a map or a pack', '打开地图或地图包'],
  'page.chooseFile': ['Choose a file…', '选择文件…'],
  'page.pasteHere': ['Or paste its text here', '或把它的文本粘贴到这里'],
  'page.openText': ['Open', '打开'],
  'touch.lesson.first-drive': [
    'Swipe on the board, or use the arrows, to reach the star. The tank turns first, then moves.',
    '在地图上滑动，或点箭头，把坦克开到星星。坦克先转向，再前进。',
  ],
  'touch.lesson.open-fire': ['Tap Fire. One shell clears a brick.', '点“开炮”，一发炮弹就能打掉一个砖块。'],
  'touch.lesson.staircase': [
    'Every turn costs 1, just like a move. Undo takes an action back.',
    '每次转向和前进一样消耗 1。走错了可以撤销。',
  ],
  'touch.drive.steerHelp': ['Swipe to turn, and again to move', '滑动一次转向，再滑一次前进'],
  'touch.drive.click': ['Tap', '点按'],
  'touch.drive.clickHelp': ['Tap a cell in line to drive or fire there', '点同行或同列的格子，开过去或开炮'],
  'touch.command.help': ['Rules', '规则'],
  'touch.help.title': ['Rules', '规则'],
  'touch.help.goal': [
    'Take every star, in any order, at the lowest cost. That cost is the optimum. A swipe or an arrow turns the tank if it faces another way, and otherwise moves it. Gold is the optimum; silver is within a fifth of it.',
    '用最少的消耗拿到所有星星，顺序不限。滑动或点箭头时，坦克如果朝着别处就先转向，否则前进一格。达到最优得金牌，多出的消耗在五分之一以内得银牌。',
  ],
  'touch.help.mouse': [
    'Drag from the tank to sketch a route, and let go to drive it. Tap a cell in line to drive there, or a wall to fire at it. Two fingers zoom and move the board.',
    '从坦克上拖动可以画出路线，松手就出发。点同行或同列的格子可以开过去，点墙则向它开炮。用两根手指可以缩放和移动地图。',
  ],

  'cli.help.page': [
    'write a map, a pack or a homework as one web page',
    '把地图、地图包或作业生成为一个网页',
  ],
  'cli.help.page.file': [
    'what the page opens on; the built-in levels if left out',
    '网页打开后显示的内容；省略时为内置关卡',
  ],
} as const satisfies Messages
