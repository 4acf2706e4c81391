import type { Messages } from './table'

/** Handing a homework out, and handing its marks back to the course site. */
export const HAND_OUT = {
  'handOut.button': ['Hand out…', '布置作业…'],
  'handOut.try': ['Try as a student', '以学生身份试做'],
  'handOut.title': ['Hand out {{name}}', '布置“{{name}}”'],
  'handOut.about': [
    'This saves a second file, for the students. It has no editor, auto mode, hints or review. Save this pack too, to edit and to grade with.',
    '这会另存一份给学生的文件，其中没有编辑器、自动模式、提示和复盘。当前的地图包也请保存好，以后用它修改和批改。',
  ],
  'handOut.form': ['Students get', '学生拿到的是'],
  'handOut.page': ['A web page', '网页'],
  'handOut.file': ['A .tanks file', '.tanks 文件'],
  'handOut.about.page': [
    'It opens in a browser, with nothing to install. An iPhone or a chat app such as WeChat cannot run it as a file, so for those put it on a web site and send its address.',
    '用浏览器即可打开，无需安装。iPhone 和微信等聊天软件不能直接运行这个文件；如有学生要用，请把它放到网站上，再把网址发给学生。',
  ],
  'handOut.about.file': [
    'It opens in Tank War, which students must install.',
    '需要学生安装坦克大战才能打开。',
  ],
  'handOut.vary': ['A different copy for each student', '每个学生拿到不同的版本'],
  'handOut.aboutVary': [
    'The student id decides how each map is turned or mirrored. The optimum stays the same.',
    '按学号把地图旋转或翻转，最优消耗不变。',
  ],
  'handOut.checking': ['Checking that every map can be marked…', '正在检查每道题能否评分…'],
  'handOut.markable': [
    ['The map has a route, and can be marked.', 'All {{count}} maps have a route, and can be marked.'],
    '{{count}} 道题都有解，可以评分。',
  ],
  'handOut.mendFirst': [
    'Mend or remove such maps before you hand this out.',
    '请先修改或移除这些地图，再布置作业。',
  ],
  'handOut.save': ['Save for students…', '保存给学生…'],
  'handOut.fileName': ['{{title}} for students', '{{title}} 学生版'],
  'handOut.isHandout': [
    "This is also the students' file, so on any other computer it cannot be edited.",
    '这个文件同时也是学生版，所以在别的电脑上无法编辑。',
  ],
  'handOut.makeOwn': ["Make it the teacher's pack", '改为教师版地图包'],
  'handOut.wroteHomework': [
    "This is the students' page. It has no editor, auto mode, hints or review.",
    '这是学生版网页，其中没有编辑器、自动模式、提示和复盘。',
  ],
  'handOut.wrotePack': [
    'This page has auto mode and hints, which show the answers. For a homework, make the page from the file that "tankwar pack FILE --homework" writes.',
    '这个网页带有自动模式和提示，能看到答案。如果是布置作业，请先用“tankwar pack 文件 --homework”生成学生版，再用它生成网页。',
  ],

  'fill.button': ['Fill in roster…', '填入名单…'],
  'fill.title': ['Marks for the course site', '把成绩交回课程网站'],
  'fill.about': [
    'This saves a copy of {{file}} with the marks in it, to upload. Students who sent nothing get none. Use a sheet that you have just downloaded.',
    '这会另存一份填好成绩的 {{file}}，供你上传。未提交的学生不填。请使用刚从网站下载的表格。',
  ],
  'fill.column': ['Column', '填入哪一列'],
  'fill.newColumn': ['A new column, "{{title}}"', '新增一列“{{title}}”'],
  'fill.save': ['Save…', '保存…'],
  'fill.choose': ['Choose a column', '请选择一列'],
  'fill.several': [
    'More than one column may be for this homework: {{columns}}.',
    '可能属于这次作业的列不止一个：{{columns}}。',
  ],
  'fill.empty': [
    ['{{count}} empty cell gets a mark.', '{{count}} empty cells get a mark.'],
    '将填写 {{count}} 个空白单元格。',
  ],
  'fill.same': [
    ['{{count}} student already has the right mark.', '{{count}} students already have the right mark.'],
    '{{count}} 名学生的成绩已经填好。',
  ],
  'fill.outOf': [
    'The marks are scaled to a maximum of {{outOf}}.',
    '这一列的满分是 {{outOf}}，成绩已按比例折算。',
  ],
  'fill.differing': [
    [
      '{{count}} student has a different mark in the sheet',
      '{{count}} students have a different mark in the sheet',
    ],
    '{{count}} 名学生在表中已有不同的成绩',
  ],
  'fill.inSheet': ['In the sheet', '表中已有'],
  'fill.graded': ['Graded here', '本次批改'],
  'fill.replace': ['Replace these with the marks graded here', '用本次批改的成绩覆盖它们'],
  'fill.kept': [
    '{{student}} keeps {{cell}}, though graded {{mark}}',
    '{{student}} 保留原有的 {{cell}}，本次批改为 {{mark}}',
  ],
  'fill.replaced': [
    '{{student}} had {{cell}}, and now has {{mark}}',
    '{{student}} 原为 {{cell}}，已改为 {{mark}}',
  ],
  'fill.toReplace': [
    'To replace such marks, add --column "{{column}}".',
    '要覆盖这些成绩，请加上 --column "{{column}}"。',
  ],
  'fill.ownerless': [
    [
      '{{count}} file with runs in it has no owner, so somebody may lack marks.',
      '{{count}} files with runs in them have no owner, so somebody may lack marks.',
    ],
    '有 {{count}} 个含作答的文件不知道是谁的，可能有学生因此缺分。',
  ],
  'fill.filled': [
    ['wrote {{count}} total in the column "{{column}}"', 'wrote {{count}} totals in the column "{{column}}"'],
    '已在“{{column}}”列填入 {{count}} 个总分',
  ],
  'fill.added': [
    [
      'wrote {{count}} total in a new column, "{{column}}"',
      'wrote {{count}} totals in a new column, "{{column}}"',
    ],
    '已新增“{{column}}”列，填入 {{count}} 个总分',
  ],
  'fill.needsRoster': [
    '--fill needs --roster, which is the sheet to fill in',
    '--fill 需要用 --roster 指定要填写的名单',
  ],
  'fill.needsFill': ['--column needs --fill', '--column 需要与 --fill 一起使用'],
  'fill.sameOutput': [
    '--fill needs a file of its own, apart from where the marks are printed',
    '--fill 需要单独的文件，不能与成绩的输出位置相同',
  ],
  'fault.no-such-column': [
    'no column for marks is headed "{{found}}"; there are {{expected}}',
    '没有名为“{{found}}”的成绩列；可用的列有 {{expected}}',
  ],
  'fault.several-columns': [
    'more than one column may be for this homework: {{expected}}; name one with --column',
    '可能属于这次作业的列不止一个：{{expected}}；请用 --column 指定',
  ],
  'fault.cannot-fill': [
    'the marks cannot be written into this file; save it as .xlsx or CSV first',
    '无法把成绩写入这个文件，请先另存为 .xlsx 或 CSV',
  ],
  'fault.formula-in-column': ['that column holds a formula; choose another', '这一列含有公式，请换一列'],
  'fault.roster-changed': [
    'its students have changed since the grading; grade again',
    '名单里的学生在批改之后有变动，请重新批改',
  ],
  'fileType.xls': ["Course site's sheet", '课程网站的表格'],
  'fileType.tsv': ['Text with tabs', '制表符分隔的文本'],

  'cli.help.grade.fill': [
    'write a copy of the roster with the totals in it, for the course site',
    '另存一份填好总分的名单，用于上传到课程网站',
  ],
  'cli.help.grade.column': [
    'the heading of the column that --fill writes in, replacing the marks there',
    '--fill 要填写的那一列的表头；该列已有的成绩会被覆盖',
  ],
  'cli.help.grade.earlier': [
    'also count work on the maps as they were in this earlier file',
    '在这个旧版文件的地图上完成的作答也计分',
  ],
  'cli.help.pack.noHomework': ["turn a homework back into the teacher's pack", '把作业还原为教师版地图包'],
} as const satisfies Messages
