import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { zipOf } from '../../core/testing/zips'
import { DirectMain } from '../../electron/testing/direct-bridge'
import { readSiteSheet } from '../../host/class/site-sheet'
import { ALL_STUDENTS, meanTotal, rowsOf, type StudentView } from './class-rows'
import { Rig } from './testing/rig'

const WEEK = 'tankwar pack 1/name: Week 3//tankwar 1/TBX//tankwar 1/T/./X'
const HANDOUT = WEEK.replace('/', '/homework: yes/')
const WORK = { '0101/1.txt': 'RFMM', '0101/2.txt': 'DMM', '李四/1.txt': 'FRFMM', 'cat/1.txt': 'FRFMM' }

/** Gives the three files one by one, by dialog. */
async function grade(rig: Rig, zip = 'all.zip', work: Record<string, string> = WORK) {
  const { main, desk } = rig
  writeFileSync(main.path(zip), zipOf(work))
  const given = {
    roster: main.write('roster.csv', '学号,姓名/0101,张三/0102,李四/0103,王五'),
    submissions: main.path(zip),
    homework: main.write('week.tanks', WEEK),
  }
  for (const input of ['roster', 'submissions', 'homework'] as const) {
    main.answers.push(given[input])
    await desk.classroom.choose(input)
  }
  return desk.classroom
}

const totalsOf = ({ desk }: Rig) => desk.classroom.state.book?.students.map(({ total }) => total)

test('grading starts once there is enough, and the table sorts, searches and filters', async () => {
  const rig = await Rig.start()
  const { state } = await grade(rig)
  expect([state.tab, totalsOf(rig)]).toEqual(['marks', [100, 40, 0]])
  const selections: Partial<StudentView>[] = [
    { order: { column: 'total', descending: false } },
    { order: { column: 0, descending: false } },
    { search: '李 ０２' },
    { filter: 'sent-nothing' },
    { filter: 'left-out' },
    { filter: 'flagged' },
  ]
  const rows = selections.map((each) =>
    rowsOf(state.book?.students ?? [], { ...ALL_STUDENTS, ...each }, 'zh'),
  )
  expect(rows).toEqual([[2, 1, 0], [1, 0, 2], [1], [2], [1], []])
})

test('the mean leaves out those who sent nothing', async () => {
  const { book } = (await grade(await Rig.start())).state
  expect(book && meanTotal(book)).toBe(70)
})

test('a match by hand outlasts a restart and a later download, until it is taken back', async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  for (const place of classroom.state.book?.unmatched ?? []) await classroom.match(place, 2)
  expect(classroom.state.book?.students[2]).toMatchObject({ total: 40, flags: [] })

  const later = await rig.restart()
  const again = await grade(later, 'late.zip', { ...WORK, '0102/2.txt': 'DMM' })
  expect(totalsOf(later)).toEqual([100, 90, 40])
  for (const place of again.state.book?.matchedByHand ?? []) await again.match(place, null)
  await again.grade()
  expect(totalsOf(later)).toEqual([100, 90, 0])
})

test('version 1 of the matches opens', async () => {
  const main = new DirectMain()
  mkdirSync(main.path('profile'), { recursive: true })
  cpSync(join(import.meta.dirname, '../../e2e/stored/v1/matches.json'), main.path('profile/matches.json'))
  const rig = await Rig.start(main)
  await grade(rig)
  expect(totalsOf(rig)).toEqual([100, 40, 40])
})

async function resumed(rig: Rig) {
  const later = await rig.restart()
  await later.desk.classroom.resume()
  return later
}

function choose({ main, desk }: Rig, input: 'homework' | 'submissions', path: string) {
  main.answers.push(path)
  return desk.classroom.choose(input)
}

test('an overruled mark outlasts a restart and a reordering of the maps, until it is taken back', async () => {
  const rig = await Rig.start()
  await (await grade(rig)).overrule({ student: 1, map: 1 }, { score: 60, comment: 'Shown in class' })
  rig.main.write('week.tanks', 'tankwar pack 1/name: Week 3//tankwar 1/T/./X//tankwar 1/TBX')
  const later = await resumed(rig)
  const { classroom } = later.desk
  expect(classroom.state.book?.students[1]).toMatchObject({
    total: 70,
    marks: [{ score: 60, overruled: { was: 0, comment: 'Shown in class' } }, { score: 80 }],
  })
  await classroom.overrule({ student: 1, map: 0 }, null)
  expect(totalsOf(await resumed(later))).toEqual([100, 40, 0])
})

test('the roster is filled with overruled totals, but not once its students have changed', async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  await classroom.overrule({ student: 1, map: 2 }, { score: 55, comment: '' })
  rig.main.answers.push(rig.main.path('upload.csv'))
  await classroom.fillRoster(null)
  expect(rig.main.read('upload.csv')).toBe('学号,姓名,Week 3/0101,张三,100/0102,李四,55/0103,王五,')
  rig.main.write('roster.csv', '学号,姓名/0102,李四/0101,张三')
  await classroom.fillRoster(null)
  expect(rig.notices.at(-1)).toContain('grade again')
})

test('a download that was moved gives no marks, and loses no overruling', async () => {
  const rig = await Rig.start()
  await (await grade(rig)).overrule({ student: 2, map: 2 }, { score: 10, comment: '' })
  renameSync(rig.main.path('all.zip'), rig.main.path('moved.zip'))
  const later = await resumed(rig)
  expect(later.desk.classroom.state).toMatchObject({ book: null, setup: { lost: [{ fileName: 'all.zip' }] } })
  await later.desk.classroom.remove('submissions', 0)
  await choose(later, 'submissions', rig.main.path('moved.zip'))
  expect(totalsOf(later)).toEqual([100, 40, 10])
})

test("next week's homework gets a grading of its own, and this week's is listed", async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  await choose(rig, 'homework', rig.main.write('next.tanks', 'tankwar pack 1/name: Week 4//tankwar 1/TX'))
  const { title, others } = classroom.state.setup
  expect([title, others]).toMatchObject(['Week 4', [{ title: 'Week 3' }]])
  await classroom.open(others[0].id)
  expect(totalsOf(rig)).toEqual([100, 40, 0])
})

test('an untouched handout among late work is a submission', async () => {
  const rig = await Rig.start()
  await grade(rig)
  const dropped = [rig.main.write('0103.tanks', HANDOUT), rig.main.write('0102_2.txt', 'DMM')]
  await rig.desk.classroom.drop(dropped as never)
  expect(totalsOf(rig)).toEqual([100, 90, 0])
  expect(rig.desk.classroom.state.setup.homework?.fileName).toBe('week.tanks')
  expect(rig.desk.classroom.state.book?.unmatched.at(-1)).toMatchObject({
    student: 2,
    reason: { code: 'untouched' },
  })
})

test("the students' file gives the same marks, and no best route", async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  const routes = async () => [
    classroom.state.book?.homework.editions[0].best?.actions,
    (await rig.desk.bridge.call('classLesson', 0))?.mistakes.length,
  ]
  expect(await routes()).toEqual(['RFMM', 1])
  await choose(rig, 'homework', rig.main.write('handout.tanks', HANDOUT))
  expect([totalsOf(rig), await routes()]).toEqual([
    [100, 40, 0],
    [undefined, 0],
  ])
  rig.main.answers.push(rig.main.root)
  await classroom.exportFeedback()
  expect(rig.main.read('Week 3 feedback/0102_李四.html')).not.toContain('wasted')
})

test('an earlier version of a map counts once the teacher says so, also after a restart', async () => {
  const rig = await Rig.start()
  const old = WEEK.replace('TBX', 'run: RFFMM/TSX').replaceAll('/', '\n')
  const classroom = await grade(rig, 'all.zip', { ...WORK, '0103/a.tanks': old })
  expect(totalsOf(rig)).toEqual([100, 40, 0])
  await classroom.countVersion({ version: 0 })
  expect(totalsOf(await resumed(rig))).toEqual([100, 40, 50])
})

test('a grading that 0.3 kept opens', async () => {
  const rig = await Rig.start()
  await grade(rig, 'all.zip', { ...WORK, '0102/a.tanks': 'tankwar 1\nrun: RFFMM\nTSX' })
  await rig.main.services.finish()
  const sample = readFileSync(join(import.meta.dirname, '../../e2e/stored/0.3/gradings.json'), 'utf8')
  const folder = JSON.stringify(rig.main.path('_')).slice(1, -2)
  writeFileSync(rig.main.path('profile/gradings.json'), sample.replaceAll('/home/teacher/', folder))
  expect(totalsOf(await resumed(rig))).toEqual([90, 50, 40])
})

test('grading can be stopped, and then started again', async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  const grading = classroom.grade()
  await classroom.stop()
  await grading
  expect(classroom.state).toMatchObject({ status: 'stopped', book: null })
  await classroom.grade()
  expect(totalsOf(rig)).toEqual([100, 40, 0])
})

test('a bad roster is refused and changes nothing, and a map with no route is named', async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  rig.main.answers.push(
    rig.main.write('bad.csv', '1,2'),
    rig.main.write('cut.tank', 'TRX'),
    rig.main.path('all.zip'),
  )
  await classroom.choose('roster')
  expect([rig.notices, totalsOf(rig)]).toEqual([
    [expect.stringContaining('bad.csv: found no heading')],
    [100, 40, 0],
  ])
  await classroom.choose('homework')
  expect(classroom.state.setup).toMatchObject({ submissions: [], roster: { students: 3 } })
  await classroom.choose('submissions')
  expect(classroom.state.book?.homework.unmarkable).toMatchObject([{ map: 0, kind: 'cut-off' }])
})

test('the workbook and the feedback pages are exported', async () => {
  const rig = await Rig.start()
  const classroom = await grade(rig)
  rig.main.answers.push(rig.main.path('marks'), rig.main.root)
  await classroom.exportMarks('xlsx')
  await classroom.exportFeedback()
  const roster = await readSiteSheet(readFileSync(rig.main.path('marks.xlsx')))
  expect(roster).toMatchObject({ value: { students: [{ id: '0101' }, { id: '0102' }, { id: '0103' }] } })
  expect(readdirSync(rig.main.path('Week 3 feedback')).sort()).toEqual([
    '0101_张三.html',
    '0102_李四.html',
    '0103_王五.html',
    'class.html',
  ])
})
