// A grading is one homework and one class.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { zipOf } from '../../core/testing/zips'
import { Rig } from './testing/rig'

const WEEK = 'tankwar pack 1/name: Week 3//tankwar 1/TBX//tankwar 1/T/./X'
const ROSTERS = { a: 'id,name/11,Ann/12,Bo', b: 'id,name/11,Cy/12,Di' }
const WORK = { a: { '12 Bo/1.txt': 'RFMM', '12 Bo/2.txt': 'DMM' }, b: { '11 Cy/1.txt': 'RFMM' } }
const SIXTY = { score: 60, comment: '' }

async function start() {
  const rig = await Rig.start()
  rig.main.write('week.tanks', WEEK)
  for (const name of ['a', 'b'] as const) {
    rig.main.write(`${name}.csv`, ROSTERS[name])
    writeFileSync(rig.main.path(`${name}.zip`), zipOf(WORK[name]))
  }
  await drop(rig, 'week.tanks', 'a.zip', 'a.csv')
  await rig.desk.classroom.overrule({ student: 0, map: 1 }, SIXTY)
  expect(totalsOf(rig)).toEqual([30, 100])
  return rig
}

const drop = ({ desk, main }: Rig, ...names: string[]) =>
  desk.classroom.drop(names.map((name) => main.path(name)) as never)
const totalsOf = ({ desk }: Rig) => desk.classroom.state.book?.students.map(({ total }) => total)
const othersOf = ({ desk }: Rig) => desk.classroom.state.setup.others

test.each([[[['week.tanks', 'b.zip', 'b.csv']]], [[['b.csv'], ['b.zip']]], [[['b.zip'], ['b.csv']]]])(
  'another class has a grading of its own, given as %j',
  async (drops) => {
    let rig = await start()
    for (const names of drops) await drop(rig, ...names)
    expect([totalsOf(rig), othersOf(rig)]).toMatchObject([
      [50, 0],
      [{ fileNames: ['a.zip', 'a.csv'], overruled: 1 }],
    ])
    rig = await rig.restart()
    await drop(rig, 'a.csv')
    expect([totalsOf(rig), rig.desk.classroom.state.setup.submissions]).toEqual([[30, 100], ['a.zip']])
    expect(othersOf(rig)).toHaveLength(1)
  },
)

test("a roster that is written over with another class's begins a grading too", async () => {
  const rig = await start()
  rig.main.write('a.csv', ROSTERS.b)
  await drop(rig, 'b.zip')
  expect([totalsOf(rig), rig.notices.at(-1)]).toEqual([[50, 0], expect.stringContaining('another class')])
  await rig.desk.classroom.open(othersOf(rig)[0].id)
  expect(rig.desk.classroom.state.setup.lost).toMatchObject([{ fault: { code: 'other-people' } }])
  rig.main.write('again.csv', ROSTERS.a)
  await drop(rig, 'again.csv')
  expect(totalsOf(rig)).toEqual([30, 100])
})

test('a class that gains a student keeps its grading', async () => {
  const rig = await start()
  rig.main.write('later.csv', `${ROSTERS.a}/13,Ed`)
  await drop(rig, 'later.csv')
  expect([totalsOf(rig), othersOf(rig)]).toEqual([[30, 100, 0], []])
})

test("a class that had no roster is told from the next by its students' signatures", async () => {
  const rig = await start()
  await rig.desk.classroom.open('new')
  writeFileSync(rig.main.path('signed.zip'), zipOf({ 'x.txt': 'id: 12\nname: Bo\nDMM' }))
  await drop(rig, 'week.tanks', 'signed.zip')
  await drop(rig, 'b.zip', 'b.csv')
  expect(totalsOf(rig)).toEqual([50, 0])
})

test.each([
  ['another name', 'tankwar pack 1/name: Week 4//tankwar 1/T.BX//tankwar 1/T/X', 0],
  ['the same name', 'tankwar pack 1/name: Week 3//tankwar 1/T.BX//tankwar 1/T/X', 0],
  ['the same first map', 'tankwar pack 1/name: Week 3//tankwar 1/TBX//tankwar 1/TSX', 50],
])(
  "next week's homework, saved over this week's with %s, has none of its overruled marks",
  async (_, next, total) => {
    const rig = await start()
    const { classroom } = rig.desk
    await classroom.overrule({ student: 1, map: 2 }, SIXTY)
    rig.main.write('week.tanks', next)
    await classroom.open('current')
    writeFileSync(rig.main.path('next.zip'), zipOf({ '11 Ann/1.txt': 'U' }))
    await drop(rig, 'next.zip')
    expect([totalsOf(rig), othersOf(rig)]).toMatchObject([[0, total], [{ overruled: 2 }]])

    await classroom.open(othersOf(rig)[0].id)
    await classroom.open('current')
    expect(classroom.state.setup.lost).toMatchObject([{ fault: { code: 'other-puzzles' } }])
    rig.main.write('copy.tanks', WEEK)
    await drop(rig, 'copy.tanks')
    expect(totalsOf(rig)).toEqual([30, 60])
  },
)

test('a draft that lacks a map loses no overruled mark, made before it or on it', async () => {
  const rig = await start()
  rig.main.write('draft.tanks', 'tankwar pack 1/name: Week 3//tankwar 1/TBX')
  await drop(rig, 'draft.tanks')
  expect(totalsOf(rig)).toEqual([0, 100])
  await rig.desk.classroom.overrule({ student: 1, map: 0 }, SIXTY)
  await drop(rig, 'week.tanks')
  expect(totalsOf(rig)).toEqual([30, 80])
})

test.each([
  ['removed', null, 0],
  ['changed', { score: 80, comment: '' }, 40],
])('an overruled mark that is %s in a revision never comes back', async (_, given, total) => {
  let rig = await start()
  rig.main.write('revised.tanks', WEEK.replace('TBX', 'T.BX'))
  await drop(rig, 'revised.tanks')
  await rig.desk.classroom.overrule({ student: 0, map: 1 }, given)
  rig = await rig.restart()
  await rig.desk.classroom.open('current')

  // The earlier grading is a record of its own, until the teacher takes the work back to it.
  await rig.desk.classroom.open(othersOf(rig)[0].id)
  expect(totalsOf(rig)?.[0]).toBe(30)
  for (const name of ['revised.tanks', 'week.tanks']) {
    await drop(rig, name)
    expect(totalsOf(rig)?.[0]).toBe(total)
  }
})

test('a file that is taken back from a student in a revision is not given to them again', async () => {
  const rig = await start()
  const { classroom } = rig.desk
  writeFileSync(rig.main.path('late.zip'), zipOf({ 'cat/2.txt': 'DMM' }))
  await drop(rig, 'late.zip')
  for (const file of classroom.state.book?.unmatched ?? []) await classroom.match(file, 0)
  rig.main.write('revised.tanks', WEEK.replace('TBX', 'T.BX'))
  await drop(rig, 'revised.tanks')
  for (const file of classroom.state.book?.matchedByHand ?? []) await classroom.match(file, null)
  await classroom.open(othersOf(rig)[0].id)
  expect(classroom.state.book?.matchedByHand).toHaveLength(1)
  await drop(rig, 'revised.tanks')
  expect(classroom.state.book?.matchedByHand).toEqual([])
})

test('a download that is removed from a revision stays out until it is given again', async () => {
  const rig = await start()
  const { classroom } = rig.desk
  writeFileSync(rig.main.path('late.zip'), zipOf({ '11 Ann/2.txt': 'DMM' }))
  await drop(rig, 'late.zip')
  rig.main.write('revised.tanks', WEEK.replace('TBX', 'T.BX'))
  await drop(rig, 'revised.tanks')
  await classroom.remove('submissions', 1)
  for (const [given, expected] of [
    [[], ['a.zip']],
    [['late.zip'], ['a.zip', 'late.zip']],
    [[], ['a.zip', 'late.zip']],
  ]) {
    await classroom.open(othersOf(rig)[0].id)
    await drop(rig, 'revised.tanks')
    if (given.length > 0) await drop(rig, ...given)
    expect(classroom.state.setup.submissions.toSorted()).toEqual(expected)
  }
})

test('an overruled mark does not pass to whoever takes a seat', async () => {
  const rig = await start()
  for (const roster of [`${ROSTERS.a}/13,Ed`, 'id,name/11,Flo/12,Bo/13,Ed']) {
    rig.main.write('a.csv', roster)
    await rig.desk.classroom.open('current')
  }
  expect([totalsOf(rig), rig.desk.classroom.state.book?.strayOverrulings.length]).toEqual([[0, 100, 0], 1])
})

test('the marks in the sheet are listed, and replaced only on request', async () => {
  const rig = await start()
  const { classroom } = rig.desk
  rig.main.write('a.csv', 'id,name,Week 3 (10 points)/11,Ann,EX/12,Bo,')
  expect(await classroom.fillChoices()).toMatchObject({
    reports: [{ outOf: 10, empty: 1, differing: [{ student: '11 Ann', cell: 'EX', mark: 3 }] }],
  })
  for (const replaces of [false, true]) {
    rig.main.answers.push(rig.main.path(`${replaces}.csv`))
    await classroom.fillRoster('Week 3 (10 points)', replaces)
    expect(rig.main.read(`${replaces}.csv`)).toContain(`/11,Ann,${replaces ? 3 : 'EX'}/12,Bo,10`)
  }
})

test.each(['0.3', '0.4'])(
  'a grading that %s kept is found again by its class, with its overruled marks',
  async (version) => {
    let rig = await start()
    await rig.main.services.finish()
    rig.main.write('roster.csv', '学号,姓名/0101,张三/0102,李四/0103,王五')
    writeFileSync(rig.main.path('all.zip'), zipOf({ '0101/1.txt': 'RFMM' }))
    const file = rig.main.path('profile/gradings.json')
    const sample = readFileSync(
      join(import.meta.dirname, `../../e2e/stored/${version}/gradings.json`),
      'utf8',
    )
    const folder = JSON.stringify(rig.main.path('_')).slice(1, -2)
    const gradings = [readFileSync(file, 'utf8'), sample.replaceAll('/home/teacher/', folder)].flatMap(
      (text) => JSON.parse(text).gradings,
    )
    writeFileSync(file, JSON.stringify({ version: 1, gradings }))
    rig = await rig.restart()
    await drop(rig, 'roster.csv')
    expect(rig.desk.classroom.state.book?.students[0]).toMatchObject({
      total: 90,
      overruled: { comment: 'A day late' },
    })
  },
)
