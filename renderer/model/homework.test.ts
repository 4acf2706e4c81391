import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { rowsOf } from '../../core/formats/write'
import { play } from '../../core/game/replay'
import { hasArrived, startState } from '../../core/game/step'
import { checkLevel } from '../../core/map/draft'
import { parsePack } from '../../core/formats/pack/parse'
import { valueOf } from '../../core/testing/maps'
import { steeringOf } from '../../core/testing/steering'
import { describeHandIn } from './homework'
import { begunBy, costs, finish, handIn, HANDOUT, LI, WANG } from './testing/homework'
import { Rig } from './testing/rig'

test('a homework’s map has no editor, auto mode or review', async () => {
  const rig = await begunBy()
  await rig.desk.play(rig.homework, 0)
  for (const mode of [
    { kind: 'edit' },
    { kind: 'auto', view: 'route' },
    { kind: 'manual', view: 'review' },
  ] as const)
    rig.map.setMode(mode)
  await rig.driveBest()
  expect(rig.map.state.mode).toEqual({ kind: 'manual', view: 'drive' })
})

test('progress outlives a restart and a corrected id, and never touches the handout', async () => {
  const first = await begunBy()
  const optimum = await finish(first, 0)
  await first.desk.play(first.homework, 1)
  await first.drive('FF')

  const rig = await first.restart()
  await rig.open(rig.main.path('week.tanks'))
  await rig.homework.enter(LI)
  const before = rig.homework.maps.map(({ draft }) => rowsOf(draft))
  await rig.homework.correct({ ...LI, id: '0224000102' })
  expect(rig.homework.maps.map(({ draft }) => rowsOf(draft))).not.toEqual(before)
  expect(costs(rig)).toEqual([optimum, null])
  await rig.desk.play(rig.homework, 1)
  expect(rig.map.driving.attempt.actions).toBe('FF')
  await rig.desk.back()

  rig.main.answers.push(rig.main.path('in.tanks'))
  await rig.homework.handIn()
  const { pack } = valueOf(parsePack(readFileSync(rig.main.path('in.tanks'))))
  const [{ draft, attempt }, unfinished] = pack.maps
  expect(hasArrived(play(startState(valueOf(checkLevel(draft))), attempt.actions))).toBe(true)
  expect([pack.studentId, pack.studentName, pack.earlierIds, unfinished.attempt.actions]).toEqual([
    '0224000102',
    '李明',
    LI.id,
    '',
  ])
  expect(describeHandIn(rig.homework.state)).toContain('Map 2 is not done yet.')
  expect([rig.main.asked.at(-1), rig.main.read('week.tanks')]).toEqual([
    '/0224000102_李明_Week 3.tanks',
    HANDOUT,
  ])
})

test('a classmate’s keys do not finish another student’s copy', async () => {
  const handout = 'tankwar pack 1/homework: yes/vary: yes//tankwar 1/name: Corner//T.B./.RS./R..X/'
  const li = await begunBy(LI, handout)
  await li.desk.play(li.homework, 0)
  const route = await li.map.solving.whenSolved()
  const keys = steeringOf(route?.actions ?? '', li.map.edits.content.facing)

  const wang = await begunBy(WANG, handout)
  await wang.desk.play(wang.homework, 0)
  for (const rig of [li, wang]) await rig.drive(keys)
  expect([li, wang].map(({ map }) => map.driving.channel.run?.record.reached)).toEqual([true, false])
  expect(wang.map.driving.channel.run?.record.tally.cost).toBeGreaterThan(0)
})

test('the best run counts, not the last', async () => {
  const rig = await begunBy()
  const optimum = await finish(rig, 1)
  await finish(rig, 1, 'FFF')
  expect(costs(rig)).toEqual([null, optimum])
})

test('a shared computer asks who is working, and each student keeps their own runs', async () => {
  const first = await begunBy()
  const optimum = await finish(first, 0)
  const rig = await first.restart()
  await rig.open(rig.main.path('week.tanks'))
  expect(rig.homework.state).toMatchObject({ student: null, known: [LI] })
  await rig.homework.enter(WANG)
  expect(costs(rig)).toEqual([null, null])
  await rig.homework.leave()
  expect(rig.homework.state.known).toMatchObject([WANG, LI])
  await rig.homework.enter(LI)
  expect(costs(rig)).toEqual([optimum, null])
})

test('a hand-in carries its student and runs to another computer, which keeps them', async () => {
  const first = await begunBy()
  const optimum = await finish(first, 0)
  const second = await Rig.on(await handIn(first), 'in.tanks')
  expect([second.homework.state.student, costs(second)]).toMatchObject([LI, [optimum, null]])
  const rig = await second.restart()
  await rig.open(rig.main.write('week.tanks', HANDOUT))
  await rig.homework.enter(LI)
  expect(costs(rig)).toEqual([optimum, null])
})

test('a hand-in replaces one with better runs only on request', async () => {
  const first = await begunBy()
  await finish(first, 0)
  const better = await handIn(first)
  const rig = await begunBy()
  await finish(rig, 0, 'FFF')
  await finish(rig, 1)
  rig.main.write('in.tanks', better)
  expect(await handIn(rig, 'Cancel')).toBe(better)
  expect(rig.main.asked.at(-1)).toBe('"in.tanks" holds runs that this hand-in would lose.')
  const overwritten = await handIn(rig, 'Overwrite')
  expect(overwritten).not.toBe(better)
  await finish(rig, 0)
  expect(await handIn(rig)).not.toBe(overwritten)
})

test('a hand-in replaces that of somebody else with the same id only on request', async () => {
  const rig = await begunBy()
  await finish(rig, 0)
  const lis = await handIn(rig)
  await rig.homework.enter({ ...WANG, id: LI.id })
  await finish(rig, 0)
  expect(await handIn(rig, 'Cancel')).toBe(lis)
})

test('what is copied is the present student’s present work', async () => {
  const rig = await begunBy()
  const copied = async () => {
    await rig.homework.copyHandIn()
    const { pack } = valueOf(parsePack(rig.main.clipboard))
    return [pack.studentName, ...pack.maps.map(({ attempt }) => attempt.actions !== '')]
  }
  await finish(rig, 0)
  await handIn(rig)
  await finish(rig, 1)
  expect(await copied()).toEqual([LI.name, true, true])
  await rig.homework.enter(WANG)
  expect(await copied()).toEqual([WANG.name, false, false])
})

test('a later run or a corrected id asks for another hand-in', async () => {
  const rig = await begunBy()
  const advice = () => describeHandIn(rig.homework.state)
  await finish(rig, 0)
  expect(advice()).toBeNull()
  await handIn(rig)
  expect(advice()).toContain('Send that file')
  await finish(rig, 1)
  expect(advice()).toContain('Hand in again')
  await rig.homework.copyHandIn()
  expect(advice()).not.toContain('Hand in again')
  await rig.homework.correct({ ...LI, id: '7' })
  expect(advice()).toContain('Hand in again')
})

test('the map that was left leads to handing in, wherever it stands', async () => {
  const rig = await begunBy()
  expect(rig.homework.isDoneApartFrom(0)).toBe(false)
  await finish(rig, 1)
  expect([0, 1].map((index) => rig.homework.isDoneApartFrom(index))).toEqual([true, false])
})

test('a teacher’s trial keeps nothing, and leads back to the unsaved pack', async () => {
  const rig = await Rig.on(HANDOUT.replace('homework: yes/', ''), 'week.tanks')
  const { pack } = rig
  pack.change({ homework: true })
  const stored = async () => {
    await rig.main.services.finish()
    const files = readdirSync(rig.main.path('profile'), { recursive: true, withFileTypes: true })
    return files
      .filter((file) => file.isFile())
      .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))
  }
  await rig.recoveries(1)
  const [storedBefore, askedBefore] = [await stored(), [...rig.main.asked]]
  await rig.desk.tryAsStudent(pack)
  await rig.homework.enter(LI)
  const optimum = await finish(rig, 0)
  expect(costs(rig)).toEqual([optimum, null])
  await rig.desk.play(rig.homework, 1)
  await rig.drive('F')
  await rig.desk.back()
  await rig.desk.back()
  expect([rig.pack, pack.keeper.isUnsaved]).toEqual([pack, true])
  expect([await stored(), rig.main.asked]).toEqual([storedBefore, askedBefore])
  await rig.save()
  await rig.open(rig.main.path('week.tanks'))
  expect(rig.pack.store.getState().mode).toBe('edit')
})
