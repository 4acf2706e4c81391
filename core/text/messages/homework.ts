import type { Messages } from './table'

/** A homework as its student sees it. */
export const HOMEWORK = {
  'homework.untitled': ['Homework', '作业'],
  'homework.count': [['{{count}} map to do', '{{count}} maps to do'], '共 {{count}} 题'],
  'homework.trial': [
    'You are trying this as a student. Nothing is kept.',
    '你正在以学生身份试做，进度不会保留。',
  ],
  'homework.who': ['Who is doing this homework?', '是哪位同学在做作业？'],
  'homework.id': ['Student id', '学号'],
  'homework.name': ['Name', '姓名'],
  'homework.start': ['Start', '开始'],
  'homework.newStudent': ['Or are you new here?', '第一次在这里做作业？'],
  'homework.switch': ['Switch student', '换一位同学'],
  'homework.correct': ['Correct my id or name…', '更正学号或姓名…'],
  'homework.correctTitle': ['Correct your id or name', '更正学号或姓名'],
  'homework.correctHelp': [
    'All the runs of {{student}} go with you, and your hand-in records the earlier id. If you are somebody else, choose Switch student.',
    '{{student}} 的成绩会全部保留，提交的文件里会记下原来的学号。如果你不是这位同学，请点“换一位同学”。',
  ],
  'homework.samePerson': ['Is this the same person?', '是同一位同学吗？'],
  'homework.doubt.renames': [
    '{{present}} has been working here, and you typed {{other}}.',
    '正在做作业的是 {{present}}，你填的是 {{other}}。',
  ],
  'homework.doubt.joins': [
    '{{present}} and {{other}} have both worked here.',
    '{{present}} 和 {{other}} 都在这里做过作业。',
  ],
  'homework.doubt.handIn': [
    'You are working as {{present}}, but this hand-in is signed {{other}}.',
    '你现在是 {{present}}，这份作业的署名却是 {{other}}。',
  ],
  'homework.same': ['Yes, both are me', '是，都是我'],
  'homework.same.renames': ['All the runs go to {{other}}.', '成绩全部归到 {{other}} 名下。'],
  'homework.same.joins': [
    'The two become {{other}}, with the better run on each map.',
    '两份成绩合并到 {{other}} 名下，每道题取较好的一次。',
  ],
  'homework.same.handIn': [
    'Its runs are added to those of {{present}}.',
    '文件里的成绩并入 {{present}} 名下。',
  ],
  'homework.toldOfId': ['Your teacher will see the id {{id}} too.', '老师也会看到 {{id}} 这个学号。'],
  'homework.different': ['No, carry on as {{other}}', '不是，换成 {{other}} 接着做'],
  'homework.differentHelp': ['{{present}} keeps their own runs.', '{{present}} 的成绩保持不变。'],
  'homework.unlist': ['Remove {{student}} from the list', '把 {{student}} 移出列表'],
  'homework.unlistHelp': [
    'Their runs stay on this device, and come back when the same id and name are typed again.',
    '成绩仍保留在这台设备上，再次填写相同的学号和姓名就能找回。',
  ],
  'homework.unlistNow': ['Remove', '移出'],
  'homework.carryOn': ['Carry on from a hand-in…', '从已交的作业接着做…'],
  'homework.carryOnTitle': ['Open your hand-in', '打开你交过的作业'],
  'homework.notHandIn': [
    'This page holds one homework, and opens only a hand-in of it.',
    '这个网页只用于这一份作业，只能打开这份作业的提交文件。',
  ],
  'homework.noneShared': [
    'That hand-in has none of these maps. It is for another homework, or the teacher has changed them all.',
    '这份作业里没有一道题和现在的相同：它可能是另一次的作业，也可能是老师改了所有的题。',
  ],
  'homework.changed': [
    [
      'Map {{maps}} is new or has changed since that hand-in, so no run came for it.',
      'Maps {{maps}} are new or have changed since that hand-in, so no runs came for them.',
    ],
    '第 {{maps}} 题是新题或已被修改，这份作业里的成绩用不上。',
  ],
  'homework.gone': [
    ['Map {{maps}} of the hand-in is no longer set.', 'Maps {{maps}} of the hand-in are no longer set.'],
    '原来的第 {{maps}} 题已经不在作业里了。',
  ],
  'homework.lacks': [
    ['Map {{maps}} is not done yet.', 'Maps {{maps}} are not done yet.'],
    '第 {{maps}} 题还没做完。',
  ],
  'homework.done': ['Maps done', '已完成'],
  'homework.notDone': ['Not done', '未完成'],
  'homework.underWay': ['Started', '进行中'],
  'homework.help': [
    'Your best run on each map counts. You can leave, and carry on here later.',
    '每张地图按你最好的一次计分。可以随时离开，下次在这里接着做。',
  ],
  'homework.handedIn': ['Saved. Send that file to your teacher.', '已保存。请把这个文件交给老师。'],
  'homework.sent': [
    'This page sends nothing by itself, so see that your teacher gets the file.',
    '网页不会自动提交，请记得把文件发给老师。',
  ],
  'homework.outdated': [
    'Your last hand-in lacks what you have done since. Hand in again.',
    '交作业之后你又有了改动，请重新交一次。',
  ],
} as const satisfies Messages
