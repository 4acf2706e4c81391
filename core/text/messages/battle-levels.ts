import type { Messages } from './table'

export const BATTLE_LEVELS = {
  'campaign.battle': ['Battles', '战斗关卡'],
  'campaign.battle.about': [
    'Enemy tanks guard the stars. Stay out of their fire.',
    '敌方坦克守着星星，别闯进它们的火力线。',
  ],

  'chapter.contact': ['First contact', '初次交锋'],
  'level.line-of-fire': ['Line of fire', '火力线'],
  'lesson.line-of-fire': [
    'An enemy never moves, and you cannot enter its red line of fire. You have no shells yet, so drive round behind it.',
    '敌方坦克不会移动，它正前方的红色火力线不能进。你还没有炮弹，从它背后绕过去吧。',
  ],
  'level.flank': ['From the side', '侧面出击'],
  'lesson.flank': [
    'There is no way behind this one. One shell destroys an enemy, so line up with its side and fire.',
    '这一辆的背后绕不过去。一发炮弹就能击毁敌方坦克，从侧面对准它开炮吧。',
  ],
  'level.take-cover': ['Take cover', '掩体'],
  'lesson.take-cover': [
    'Enemy fire crosses a river, but stops at a wall. Break that wall, and the fire reaches further.',
    '敌方的炮火能越过河水，却穿不过墙。墙一打掉，火力线就会变长。',
  ],
  'level.face-to-face': ['Face to face', '面对面'],
  'lesson.face-to-face': [
    'Two enemies guard the same line, so both must go. A destroyed enemy leaves open ground.',
    '两辆敌方坦克守着同一条线，都得打掉。击毁之后，那一格就成了空地。',
  ],

  'chapter.banks': ['Across the water', '隔河交火'],
  'level.islet': ['The islet', '湖心岛'],
  'lesson.islet': [
    'You cannot drive to this enemy, but your shells fly over water too.',
    '坦克开不到湖心，可你的炮弹也能飞过水面。',
  ],
  'level.through-the-wall': ['Through the wall', '隔墙打'],
  'lesson.through-the-wall': [
    'Steel takes two shells, and a brick takes one. A few more shots can cost less than a drive.',
    '钢墙要打两炮，砖块只要一炮。多开几炮，可能比多跑一段更省。',
  ],
  'level.long-shot': ['Long shot', '远射'],
  'lesson.long-shot': [
    'Shells fly any distance. The best place to fire from may be far from the star.',
    '炮弹多远都打得到。最好的开炮位置，也许离星星很远。',
  ],
  'level.back-to-back': ['Back to back', '背靠背'],
  'lesson.back-to-back': [
    'Two lines of fire cut the top road, and one starts far away. What keeps you from that enemy?',
    '两条火力线切断了上面的路，其中一条来自远处。是谁拦着你，不让你去打它？',
  ],

  'chapter.cover': ['Cover', '寻找掩护'],
  'level.leave-it-standing': ['Leave it standing', '手下留墙'],
  'lesson.leave-it-standing': [
    'The brick ahead is the cheapest wall to break. What is it holding back?',
    '眼前的砖块最好打。可它替你挡着什么？',
  ],
  'level.shield': ['The shield', '挡箭牌'],
  'lesson.shield': [
    'An enemy stops fire just as a wall does, so it may be your cover. A shot that would leave you under fire is refused.',
    '敌方坦克和墙一样能挡炮火，也能当掩体。如果一炮会让你暴露在火力下，这一炮就不算数。',
  ],
  'level.all-in-good-time': ['All in good time', '时机未到'],
  'lesson.all-in-good-time': [
    'The brick is both your door and your cover. Break it only when nothing is aiming at it.',
    '这块砖既是门，也是掩体。等没有敌方坦克瞄着它了，再打不迟。',
  ],
  'level.two-wings': ['Two wings', '两翼'],
  'lesson.two-wings': [
    'Fire cuts off both stars. The brick covers your way out, but plan the way back too.',
    '两颗星星都被火力线隔开了。去的时候有砖块掩护，回来的路也要先想好。',
  ],

  'chapter.order': ['Order of battle', '先后有序'],
  'level.cross-first': ['Cross first', '先过再打'],
  'lesson.cross-first': [
    'When an enemy falls, the one facing it fires further. Be on the right side when that happens.',
    '一辆敌方坦克倒下，它对面那辆的火力线就会变长。开炮之前，先站到该站的那一边。',
  ],
  'level.dominoes': ['Dominoes', '多米诺'],
  'lesson.dominoes': [
    'Each enemy guards the way to the next. Work backwards from the one beside the star.',
    '每辆敌方坦克都守着通往下一辆的路。从星星旁边那辆倒着推。',
  ],
  'level.bridgehead': ['Bridgehead', '桥头堡'],
  'lesson.bridgehead': [
    'Two enemies stand on the only fords. Before you cross, make sure that there is somewhere safe to land.',
    '仅有的两个渡口都被敌方坦克占着。过河之前，先让对岸有个安全的落脚点。',
  ],
  'level.carousel': ['Carousel', '旋转木马'],
  'lesson.carousel': [
    'Four enemies face the middle, and one can be spared. Which way round the island is cheaper?',
    '四辆敌方坦克都朝着岛中央，有一辆可以不打。朝哪个方向绕岛更省？',
  ],

  'chapter.shells': ['Short of shells', '弹药告急'],
  'level.pick-your-target': ['Pick your target', '三选一'],
  'lesson.pick-your-target': [
    'Three enemies and one shell. More than one target opens a way, so add up each drive.',
    '三辆敌方坦克，一发炮弹。能打开通路的目标不止一个，算算哪条路更省。',
  ],
  'level.back-road': ['The back road', '后路'],
  'lesson.back-road': [
    'One shell cannot clear the front road. Could it open another?',
    '一发炮弹打不通正面的路。能不能用它打通另一条？',
  ],
  'level.so-near': ['So near', '近在咫尺'],
  'lesson.so-near': [
    'A brick, two enemies and one shell. Which of the three can you not drive round?',
    '一块砖，两辆敌方坦克，炮弹只有一发。哪一个是绕不过去的？',
  ],
  'level.two-for-three': ['Two for three', '两发三敌'],
  'lesson.two-for-three': [
    'Two enemies aim at the star, and need both your shells. From where can you hit the far one?',
    '两辆敌方坦克瞄着星星，两发炮弹都得留给它们。远的那辆，从哪里才打得到？',
  ],

  'chapter.offensive': ['The last offensive', '总攻'],
  'level.rearguard': ['Rearguard', '后卫'],
  'lesson.rearguard': [
    'The steel hides one star and shields the other. When is it safe to break?',
    '钢墙挡着一颗星星的路，又护着另一颗。什么时候打掉它才安全？',
  ],
  'level.two-birds': ['Two birds', '一箭双雕'],
  'lesson.two-birds': [
    'One spot outside the moat lines up two enemies. Visit it before you storm the gate.',
    '护城河外有个位置，能接连打到两辆敌方坦克。攻门之前，先去那里。',
  ],
  'level.before-you-cross': ['Before you cross', '渡河之前'],
  'lesson.before-you-cross': [
    'Enemies on your bank fire across the river. Deal with them before you cross, and mind your cover.',
    '这边的敌方坦克隔河封锁了对岸的路。先解决它们再过河，别毁了自己的掩体。',
  ],
  'level.last-stand': ['The last stand', '最后一战'],
  'lesson.last-stand': [
    'Two enemies aim at the star, and three more guard the shore. Find the first shot, and each will open the way to the next.',
    '两辆敌方坦克瞄着星星，还有三辆守在岸边。找到第一炮，就能一步步打开局面。',
  ],
} as const satisfies Messages
