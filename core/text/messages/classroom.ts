import type { Messages } from './table'

/** The Class screen. */
export const CLASSROOM = {
  'fileType.xlsx': ['Excel workbook', 'Excel 工作簿'],

  'classroom.title': ['Class', '班级'],
  'classroom.tab.files': ['Files', '文件'],
  'classroom.tab.marks': ['Marks', '成绩'],
  'classroom.tab.maps': ['Routes', '路线'],

  'classroom.heading': ['Grade a homework', '批改作业'],
  'classroom.dropHere': [
    'Drop the files here, together or one by one, or choose them below.',
    '把文件拖到这里（一起拖或逐个拖都可以），也可以在下面选择。',
  ],
  'classroom.lateWork': [
    "For late work, add its zip or folder. Each student's best run counts.",
    '有补交的作业，把它的压缩包或文件夹加进来即可；每位学生取最好的一次。',
  ],
  'classroom.stopped': ['Grading was stopped.', '批改已停止。'],
  'classroom.homework': ['Homework', '作业'],
  'classroom.submissions': ['Submissions', '学生提交'],
  'classroom.roster': ['Roster', '名单'],
  'classroom.about.homework': ['The pack that you handed out.', '你布置给学生的地图包。'],
  'classroom.about.submissions': [
    "The course site's zip, just as you downloaded it, or a folder.",
    '从课程网站下载的压缩包，不必解压；文件夹也可以。',
  ],
  'classroom.about.roster': [
    'Optional: ids and names, as .xlsx or CSV. It shows who handed in nothing.',
    '可不选。含学号和姓名的 .xlsx 或 CSV，有了它才知道谁没交。',
  ],
  'classroom.chooseHomework': ['Choose homework…', '选择作业…'],
  'classroom.addZip': ['Add zip…', '添加压缩包…'],
  'classroom.addFolder': ['Add folder…', '添加文件夹…'],
  'classroom.chooseRoster': ['Choose roster…', '选择名单…'],
  'classroom.choose.homework': ['Choose the homework', '选择作业'],
  'classroom.choose.submissions': ['Choose the zip of submissions', '选择学生提交的压缩包'],
  'classroom.choose.roster': ['Choose the roster', '选择名单'],
  'classroom.choose.feedback': [
    'Choose where the folder of feedback pages goes',
    '选择反馈页面文件夹的存放位置',
  ],
  'classroom.remove': ['Leave out {{name}}', '移除 {{name}}'],
  'classroom.maps': [['{{count}} map', '{{count}} maps'], '{{count}} 张地图'],
  'classroom.several': ['{{count}} files and folders', '{{count}} 个文件或文件夹'],
  'classroom.progress': [
    ['Grading: {{count}} file read', 'Grading: {{count, number}} files read'],
    '正在批改：已读取 {{count, number}} 个文件',
  ],
  'classroom.again': ['Grade again', '重新批改'],

  'classroom.notCounted': [
    ['{{count}} file did not count', '{{count}} files did not count'],
    '{{count}} 个文件未计分',
  ],
  'classroom.allCounted': ['Every file was read.', '所有文件都已读取。'],
  'classroom.noFiles': ['No run counts so far.', '目前没有可以计分的提交。'],
  'classroom.more': ['Show more', '显示更多'],
  'classroom.giveTo': ['Give to…', '指定学生…'],
  'classroom.whose': ['Whose file is this?', '这是谁的文件？'],
  'classroom.give': ['Give', '指定'],
  'classroom.emptyHanded': ['{{student}} (no marks yet)', '{{student}}（尚无成绩）'],
  'classroom.flagged': ['Why students are flagged', '标记的依据'],
  'classroom.matched': ['Given by hand', '已手动指定'],
  'classroom.takeBack': ['Take back', '取消指定'],

  'classroom.search': ['Search by id or name', '按学号或姓名查找'],
  'classroom.show': ['Show', '显示'],
  'classroom.filter.all': ['All {{number}}', '全部 {{number}}'],
  'classroom.filter.missing': ['Missing {{number}}', '缺交 {{number}}'],
  'classroom.filter.flagged': ['Flagged {{number}}', '有标记 {{number}}'],
  'classroom.nobody': ['No student fits.', '没有符合条件的学生。'],
  'classroom.mark': [
    '{{student}}, {{map}}: {{score}} ({{status}}, cost {{cost}})',
    '{{student}}，{{map}}：{{score}} 分（{{status}}，消耗 {{cost}}）',
  ],
  'classroom.noMark': ['{{student}}, {{map}}: {{status}}', '{{student}}，{{map}}：{{status}}'],
  'classroom.summary': [
    'The mean total is {{mean}}. Click a mark to replay its run.',
    '平均总分 {{mean}}。点击分数可以回放。',
  ],
  'classroom.exportMarks': ['Export workbook…', '导出成绩表…'],
  'classroom.exportFeedback': ['Feedback pages…', '导出反馈页面…'],
  'classroom.writing': [
    'Writing feedback: {{written}} of {{all}} pages',
    '正在生成反馈：{{written}} / {{all}} 页',
  ],
  'classroom.marksName': ['{{title}} marks', '{{title}} 成绩'],
  'classroom.feedbackName': ['{{title}} feedback', '{{title}} 反馈'],
  'classroom.turned': ['Turned back to your map', '已转回原图方向'],

  'classroom.previousMap': ['Previous map', '上一题'],
  'classroom.nextMap': ['Next map', '下一题'],
  'classroom.finished': ['Finished', '完成人数'],
  'classroom.key.routes': ['The class: wider where more drove', '全班的路线，越粗走的人越多'],
  'classroom.key.best': ['A best route', '一条最优路线'],
  'classroom.key.losses': ['Where most cost was lost', '多消耗最多的位置'],
} as const satisfies Messages
