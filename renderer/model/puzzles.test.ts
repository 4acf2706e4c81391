import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { compose } from '../../core/compose/compose'
import { linkTo } from '../../core/documents/link'
import { formatDraft } from '../../core/formats/write'
import { dailyCommission } from '../../core/map/daily'
import { checkLevel } from '../../core/map/draft'
import { isBattle } from '../../core/map/enemies'
import type { Kind } from '../../core/map/grades'
import { valueOf } from '../../core/testing/maps'
import { DirectMain } from '../../electron/testing/direct-bridge'
import { Superseded } from '../platform/bridge'
import { useNotices } from '../platform/notices'
import { sharedMap } from './map/copies'
import { bestScore } from './map/result'
import { Rig } from './testing/rig'

// Mondays and Tuesdays have the lowest grades, which are the quickest to compose.
const MONDAY = '2027-01-04'
const TUESDAY = '2027-01-05'

const composed = (rig: Rig): number => rig.main.jobs.done.filter((job) => job === 'compose').length
const records = async (rig: Rig, kind: Kind = 'puzzle') =>
  (await rig.desk.bridge.call('puzzleRecords', null))[kind]
const levelOn = (rig: Rig) => valueOf(checkLevel(rig.map.edits.content))

async function winGold(rig: Rig): Promise<void> {
  const level = levelOn(rig)
  await rig.driveBest()
  await expect
    .poll(
      async () =>
        (await rig.desk.bridge.call('progressOn', { player: null, levels: [level] }))[0].best?.medal,
    )
    .toBe('gold')
}

/** Jobs wait until the function that this returns is called. */
function holdJobs({ main }: Rig): () => void {
  let release = (): void => {}
  main.jobs.gate = new Promise<void>((resolve) => (release = resolve))
  return release
}

test('a day’s run outlives a restart and the next day’s puzzle, which was composed ahead', async () => {
  const first = await Rig.start()
  await first.desk.puzzles.playDay(MONDAY)
  await first.drive('F')
  await expect.poll(() => composed(first)).toBe(2)
  const { rows } = first

  const rig = await first.restart()
  await rig.desk.resume()
  expect([rig.rows, rig.map.composedAs, rig.map.driving.attempt.actions]).toEqual([
    rows,
    { kind: 'daily', day: MONDAY },
    'F',
  ])
  const release = holdJobs(rig)
  await rig.desk.bridge.call('dailyPuzzle', { day: TUESDAY })
  await rig.desk.bridge.call('stop', 'compose')
  release()
  await rig.desk.puzzles.playDay(MONDAY)
  expect([rig.map.driving.attempt.actions, rig.map.keeper.isUnsaved, composed(rig)]).toEqual(['F', false, 0])
})

test('a day counts once it is finished, also from a copy that a friend sent', async () => {
  const rig = await Rig.start()
  await rig.desk.puzzles.playDay(MONDAY)
  expect((await records(rig)).days).toEqual({ [MONDAY]: null })
  await rig.desk.puzzles.compose(dailyCommission(MONDAY))
  await winGold(rig)
  expect((await records(rig)).days[MONDAY]).toMatchObject({ medal: 'gold' })
})

const ADDRESS = 'https://example.org/'
const mondayAs = (name: string): string => formatDraft({ ...compose(dailyCommission(MONDAY)), name })

test.each([
  ['its short link', `Play it: ${ADDRESS}#daily=${MONDAY}`],
  ['a link that holds the map', linkTo(ADDRESS, mondayAs(`Daily puzzle ${MONDAY}`)).replace('=', '%3D')],
  ['its text, in the other language', mondayAs(`每日一题 ${MONDAY}`)],
])('a day that was never opened here counts when it comes as %s', async (_, message) => {
  const rig = await Rig.start()
  await rig.desk.openDropped(message)
  expect(rig.map.composedAs).toEqual({ kind: 'daily', day: MONDAY })
  await winGold(rig)
  expect((await records(rig)).days[MONDAY]).toMatchObject({ medal: 'gold' })
})

test('a day that was never opened here counts when it is played by its seed', async () => {
  const rig = await Rig.start()
  await rig.desk.puzzles.compose(dailyCommission(MONDAY))
  await winGold(rig)
  expect((await records(rig)).days).toMatchObject({ [MONDAY]: { medal: 'gold' } })
})

test('a day has a short link, and another map under its name is not that day', async () => {
  const rig = await Rig.start()
  const link = () => rig.desk.bridge.call('linkTo', { file: sharedMap(rig.map), address: ADDRESS })
  await rig.desk.puzzles.playDay(MONDAY)
  expect(await link()).toBe(`${ADDRESS}#daily=${MONDAY}`)
  await rig.desk.openDropped(`name: Daily puzzle ${MONDAY}\nT.X`)
  expect([rig.rows, rig.map.composedAs, await link()]).toEqual([
    'T.X',
    null,
    expect.stringContaining('#map='),
  ])
})

test('the result that is copied is the best, during another try and after a worse one', async () => {
  const rig = await Rig.on('facing: right/T.X')
  await rig.drive('FRR')
  await rig.map.restart()
  expect(await bestScore(rig.map, 2)).toMatchObject({ cost: 3, medal: 'bronze' })
  await rig.drive('FFFRR')
  expect(await bestScore(rig.map, 2)).toMatchObject({ cost: 3, medal: 'bronze' })
})

test('a double tap on Skip skips one puzzle', async () => {
  const rig = await Rig.start()
  await rig.desk.puzzles.playEndless()
  const clock = vi.spyOn(performance, 'now')
  onTestFinished(() => clock.mockRestore())
  const titles = []
  for (const ms of [0, 300, 2000]) {
    clock.mockReturnValue(ms)
    await rig.desk.puzzles.skip((await records(rig)).ladder)
    titles.push(rig.map.title().at(-1))
  }
  expect(titles).toEqual(['2', '2', '3'])
})

test('Endless moves up after two clean golds and down after two skips, once however often it is asked', async () => {
  let rig = await Rig.start()
  await rig.desk.puzzles.playEndless()
  await winGold(rig)
  rig = await rig.restart()
  await rig.desk.puzzles.playEndless()
  expect(rig.map.title()).toBe('Endless: grade 1, no. 2')
  await winGold(rig)
  await rig.desk.puzzles.playEndless()
  expect([rig.map.title(), rig.notices]).toEqual([
    'Endless: grade 2, no. 1',
    ['Well played! You move up to grade 2.'],
  ])

  const { ladder } = await records(rig)
  await rig.desk.puzzles.playEndless({ after: ladder })
  await rig.desk.puzzles.playEndless({ after: ladder })
  expect(rig.map.title()).toBe('Endless: grade 2, no. 2')
  await rig.desk.puzzles.playEndless({ after: (await records(rig)).ladder })
  expect([rig.map.title(), rig.notices]).toEqual([
    'Endless: grade 1, no. 3',
    ['You move down to grade 1 for now.'],
  ])
})

test('a gold with help is a miss in Endless', async () => {
  const rig = await Rig.start()
  await rig.desk.puzzles.playEndless()
  rig.map.driving.noteHelp(levelOn(rig))
  await winGold(rig)
  expect((await records(rig)).ladder).toMatchObject({ golds: 0, misses: 1 })
})

test('a puzzle does not open over a screen that was opened while it was being composed', async () => {
  const rig = await Rig.start()
  const release = holdJobs(rig)
  const waiting = expect(rig.desk.puzzles.playDay(MONDAY)).rejects.toThrow(Superseded)
  await rig.desk.newMap({ width: 3, height: 1 })
  release()
  await waiting
  expect(rig.rows).toBe('T.X')
})

test('a pack takes levels and fresh puzzles, whose seeds it does not tell', async () => {
  const rig = await Rig.start()
  await rig.desk.files.pack([], [rig.desk.store.getState().library.levels[1]], [{ grade: 1, seed: 70_001 }])
  expect(rig.pack.maps.map(({ draft }) => draft.name)).toEqual(['Open fire', 'Islands (grade 1)'])
  await rig.save(rig.main.path('week.tanks'))
  expect(rig.main.read('week.tanks')).not.toContain('70001')
})

test('Stop keeps what was ready for the pack', async () => {
  const rig = await Rig.start()
  const ready = { grade: 1, seed: 1 } as const
  await rig.desk.bridge.call('compose', ready)
  const release = holdJobs(rig)
  const packing = rig.desk.files.pack([], [], [ready, { grade: 5, seed: 2 }])
  await expect.poll(() => rig.notices).toEqual(['Composing puzzle 2 of 2…'])
  useNotices.getState().notices[0].action?.run()
  await packing
  release()
  expect([rig.pack.maps.length, rig.notices]).toEqual([1, []])
})

test('0.3: the days that were opened and the place in Endless are read without composing', async () => {
  const main = new DirectMain()
  cpSync(join(import.meta.dirname, '../../e2e/stored/0.3/puzzles.json'), main.path('profile/puzzles.json'))
  const rig = await Rig.start(main)
  expect(await records(rig)).toMatchObject({ days: { [MONDAY]: null }, ladder: { grade: 2, golds: 1 } })
  holdJobs(rig)
  const { draft } = await rig.desk.bridge.call('endlessPuzzle', { leaving: null })
  expect([draft.stars.length, (await rig.desk.bridge.call('dailyPuzzle', { day: MONDAY })).width]).toEqual([
    2, 4,
  ])
})

const BATTLE = { isBattle: true }

test('a day’s battle has its own record, short link and Continue, and leaves the file that 0.3 reads alone', async () => {
  const first = await Rig.start()
  await first.desk.openDropped(`Play it: ${ADDRESS}#daily=battle-${MONDAY}`)
  expect([first.map.title(), isBattle(levelOn(first))]).toEqual([`Daily battle ${MONDAY}`, true])
  expect(await first.desk.bridge.call('linkTo', { file: sharedMap(first.map), address: ADDRESS })).toBe(
    `${ADDRESS}#daily=battle-${MONDAY}`,
  )
  await first.drive(levelOn(first).facing === 'up' ? 'D' : 'U')

  const rig = await first.restart()
  await rig.desk.resume()
  expect(rig.map.composedAs).toEqual({ kind: 'daily', day: MONDAY, isBattle: true })
  await rig.map.restart()
  await winGold(rig)
  expect((await records(rig, 'battle')).days).toMatchObject({ [MONDAY]: { medal: 'gold' } })
  expect([(await records(rig)).days, existsSync(rig.main.path('profile/puzzles.json'))]).toEqual([{}, false])
})

test('Endless keeps a place in each kind, and a grade that is chosen is no promotion', async () => {
  const rig = await Rig.start()
  await rig.desk.go({ kind: 'endless', ...BATTLE })
  await winGold(rig)
  await rig.desk.puzzles.playEndless({ ...BATTLE, grade: 2 })
  expect([rig.map.title(), isBattle(levelOn(rig)), rig.notices]).toEqual([
    'Battles: grade 2, no. 1',
    true,
    [],
  ])
  await rig.desk.go({ kind: 'endless' })
  expect([rig.map.title(), isBattle(levelOn(rig))]).toEqual(['Endless: grade 1, no. 1', false])
  await rig.desk.puzzles.playEndless({ ...BATTLE, grade: 1 })
  expect(rig.map.title()).toBe('Battles: grade 1, no. 2')
})
