import { readFileSync } from 'node:fs'
import { copyFor } from '../core/class/handout'
import { checkLevel } from '../core/map/draft'
import { parsePack } from '../core/formats/pack/parse'
import { solve } from '../core/search/solve'
import { valueOf } from '../core/testing/maps'
import { steeringOf } from '../core/testing/steering'
import { zipOf } from '../core/testing/zips'
import type { CallName } from '../services/contract'
import type { App } from './app'
import { expectAccessible } from './axe'
import { expect } from './fixtures'
import { expectFitForPhone } from './touch'
import { PHONE, tankwar, test } from './web-page'

const LI = { id: '0224000101', name: '李明' }
const WANG = { id: '0224000102', name: '王芳' }

async function begin(app: App, { id, name }: typeof LI) {
  await app.page.getByLabel('Student id').fill(id)
  await app.page.getByLabel('Name').fill(name)
  await app.press('Enter')
  await app.id('continue').click()
  await expect(app.id('cost')).toHaveText('0')
}

test('a varied homework is set, done by two students of whom one copies, and graded from their zip', async ({
  launch,
  folder,
}) => {
  const teacher = await launch()
  await teacher.drop(folder.map('Corner.tank', 'T.B./.RS./R..X'), folder.map('Detour.tank', 'T../RR./X..'))
  await teacher.id('confirm').click()
  await expect(teacher.id('share-pack')).toHaveClass('primary')
  await teacher.id('pack-menu').click()
  await teacher.id('hand-out').click()
  await teacher.page.getByRole('button', { name: 'A .tanks file' }).click()
  await teacher.page.getByLabel('A different copy for each student').check()
  await teacher.answer(folder.path('week.tanks'))
  await teacher.id('confirm').click()
  await expect(teacher.id('notice')).toHaveText('Saved week.tanks')
  const handout = folder.read('week.tanks')
  const { pack } = valueOf(parsePack(handout))
  const answersFor = (student: typeof LI) =>
    copyFor(pack, student).maps.map(({ draft }) => {
      const best = solve(valueOf(checkLevel(draft)))
      return best.kind === 'solved' ? steeringOf(best.actions, draft.facing) : ''
    })

  let app = await launch({ profile: folder.path('li'), file: folder.path('week.tanks') })
  await begin(app, LI)
  // Any help marks the run as its key is pressed, so the mark would be there by the time the shot is counted.
  await app.press('h m Mod+1 Mod+3')
  await app.drive('F')
  await expect(app.id('cost')).toHaveText('1')
  await expect(app.id('assisted')).toBeHidden()
  await app.press('v z')
  await app.drive(answersFor(LI)[0])
  await expect(app.id('verdict')).toContainText('Perfect')
  await expect(
    app.page.locator('[data-testid=heat-legend], [data-testid^=medal], .award, .timeline, .palette'),
  ).toHaveCount(0)
  await app.quit()
  app = await launch({ profile: folder.path('li'), file: folder.path('week.tanks') })
  await app.id('known-student').click()
  await expect(app.id('done')).toHaveText('1 / 2')
  await app.id('continue').click()
  await expect(app.id('title')).toHaveText('Detour')
  await app.drive(answersFor(LI)[1])
  await app.id('all-levels').click()
  await app.menu('handIn', folder.path('li.tanks'))
  await expect(app.id('notice')).toHaveText('Saved li.tanks')
  await app.quit()

  // A classmate's keys do not fit another copy, so the classmate's file is handed in under a new name.
  const honest = folder.read('li.tanks')
  const copied = honest.replace(LI.id, WANG.id).replace(LI.name, WANG.name)
  const zip = zipOf({
    [`${LI.id}_${LI.name}/week.tanks`]: honest,
    [`${WANG.id}_${WANG.name}/week.tanks`]: copied,
  })

  await teacher.menu('classroom')
  await expect(teacher.id('slot-homework')).toBeVisible()
  await teacher.drop(folder.path('week.tanks'), folder.write('class.zip', zip))
  const rows = teacher.id('marks').getByRole('row')
  await expect(rows.nth(1)).toHaveText(/0224000101李明100100100$/)
  await expect(rows.nth(2)).toHaveText(/0224000102王芳!!0.*copy/)
  expect(readFileSync(folder.path('week.tanks'), 'utf8')).toBe(handout)
})

test('two students share a phone: a copy is the present one’s work, and a newcomer takes nothing', async ({
  folder,
  browse,
}) => {
  const homework = 'tankwar pack 1\nhomework: yes\n\ntankwar 1\n\nTX\n\ntankwar 1\nammo: 1\n\nTBX\n'
  tankwar('page', folder.write('week.tanks', homework), '--out', folder.path('week.html'))
  const web = await browse(folder.path('week.html'), { phone: PHONE })
  const { page, fingers } = web
  const dialog = page.getByRole('dialog')
  const copy = page.getByRole('button', { name: 'Copy it as text' })
  const type = async ({ id, name }: typeof LI) => {
    await page.getByRole('textbox', { name: 'Student id' }).fill(id)
    await page.getByRole('textbox', { name: 'Name' }).fill(name)
    await fingers.tap('confirm')
  }
  await type(LI)
  await fingers.tap('continue')
  await fingers.drive('RR')
  await fingers.tap('back')
  const first = readFileSync(await web.download(() => fingers.tap('handIn')), 'utf8')

  // The only shell is wasted, which outside a homework is pointed out at once.
  const calls = await page.evaluateHandle(() => {
    const [names, real] = [new Set<CallName>(), globalThis.tankwar]
    globalThis.tankwar = { ...real, call: (name, request) => (names.add(name), real.call(name, request)) }
    return names
  })
  await fingers.tap('continue')
  await fingers.drive('F')
  await expect(web.id('shells')).toHaveText('0')
  await fingers.tap('run-menu')
  await expect(web.id('stuck')).toHaveCount(0)
  await fingers.tap('restart')
  await fingers.drive('RFRR')
  expect(await calls.evaluate((names) => [names.has('intend'), names.has('whereLost')])).toEqual([
    true,
    false,
  ])
  await fingers.tap(web.id('ending').getByLabel('Close'), 'all-levels', copy)
  await expect
    .poll(() => web.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('run: RFMM')

  await fingers.tap('correct-student')
  await type(WANG)
  await expect(dialog).toContainText(`All the runs go to ${WANG.id} ${WANG.name}.`)
  await expect(web.id('other-person')).toBeFocused()
  await expectFitForPhone(page)
  await expectAccessible(web)
  await fingers.tap('other-person')
  await expect(web.id('done')).toHaveText('0 / 2')
  await expect(copy).toHaveCount(0)

  await fingers.tap('carry-on')
  await page.getByLabel('paste its text').fill(first)
  await fingers.tap('confirm', 'other-person')
  await expect(web.id('student')).toHaveText(`${LI.id} ${LI.name}`)
  await expect(web.id('done')).toHaveText('2 / 2')
  await fingers.tap('switch-student', web.id('unlist-student').last(), dialog.getByTestId('confirm'))
  await expect(web.id('known-student')).toHaveText([`${LI.name} ${LI.id}`])
  await expectFitForPhone(page)
})
