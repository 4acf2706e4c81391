import { rowsOf } from '../core/formats/write'
import { hardStarsMap } from './bench/maps'
import { expect, test } from './fixtures'

test('review a run, see the way on from a mistake, race the best, and retry', async ({ open }) => {
  const app = await open('exercise: yes/facing: right/T.B.X/.....')
  await app.drive('RUDRFRFRR')
  await expect(app.id('verdict')).toContainText('4 over the optimum')
  await expect(app.id('assisted')).toBeHidden()
  await expect(app.id('headline')).toContainText('the red +3 to see the first of 2 mistakes')
  await app.drag([4, 1])
  await expect(app.id('mistake')).toBeHidden()
  await app.drag([1, 0])
  await expect(app.id('reason')).toHaveText('A loses 3 to 3 needless turns.')
  await expect(app.id('way-better')).toHaveText('BShow better way')
  await app.id('show-best').click()
  await expect(app.id('reason')).toHaveText('B is 3 cheaper. It is the same way, without 3 needless turns.')
  await expect(app.id('loss')).toHaveText(['+3', '+1'])
  await expect(app.id('timeline-mark')).toHaveCount(2)
  await app.id('whole-routes').click()
  await expect(app.id('position')).toHaveText('9 / 9')

  await app.menu('race')
  await expect(app.id('race-best')).toContainText('arrived at 5')
  await expect(app.id('race-player')).toContainText('arrived at 9')
  await app.id('race').click()

  await app.id('loss').last().click()
  await expect(app.id('mistake-number')).toHaveText('Mistake 2 of 2')
  await expect(app.id('position')).toHaveText('6 / 9')
  await app.id('retry').click()
  await expect(app.id('cost')).toHaveText('6')
  await app.drive('RR')
  await expect(app.id('verdict')).toContainText('3 over the optimum')
  await expect(app.id('assisted')).toBeVisible()
  await app.press('r')
  await expect(app.id('cost')).toHaveText('0')
  await expect(app.id('assisted')).toBeVisible()
})

test('whatever gives the answer away asks first, and only once, and marks the run', async ({
  open,
  folder,
}) => {
  const app = await open('exercise: yes/T.BX')
  await app.drive('F')
  await expect(app.id('review')).toBeEnabled()
  for (const slip of ['v', 'm', 'Mod+3']) {
    await app.press(slip)
    await expect(app.id('confirm')).toHaveText('Show it')
    await app.press('Escape')
    await expect(app.id('confirm')).toBeHidden()
  }
  await expect(app.id('assisted')).toBeHidden()
  await app.id('review').click()
  await app.id('confirm').click()
  await expect(app.id('way-better')).toContainText('Better')
  await app.id('mode-auto').click()
  await expect(app.id('best-tally')).toBeVisible()

  // The best route can be copied and pasted as a run, but that counts as help.
  await app.open(folder.map('strip.tank', 'exercise: yes/T..X'))
  await app.drive('FRRRR')
  await expect(app.id('verdict')).toBeVisible()
  await app.auto()
  expect(await app.copied()).toBe('RMMM')
  await app.press('Mod+v')
  await expect(app.id('verdict')).toContainText('Perfect')
  await app.press('Mod+1')
  await expect(app.id('mode-edit')).toHaveAttribute('aria-pressed', 'true')
  await app.press('Mod+2')
  await expect(app.id('assisted')).toBeVisible()
})

test('hints come in steps, know of damaged walls and lead to the heat map, and a fatal shot is told at once', async ({
  open,
  folder,
}) => {
  const app = await open('exercise: yes/ammo: 2/TSX')
  await app.drive('FR')
  await expect(app.id('stuck')).toBeVisible()
  await app.page.getByRole('button', { name: 'Undo the last shot' }).click()
  await expect(app.id('cost')).toHaveText('0')
  const wall = 'the next wall to break is marked.'
  for (const [key, ...hints] of [
    ['R', wall, 'Face right'],
    ['F', wall, 'Fire'],
    ['F', wall, 'Fire'],
    ['R', 'Forward'],
  ]) {
    for (const hint of hints) {
      await app.press('h')
      await expect(app.id('hint-text')).toHaveText(`Hint: ${hint}`)
    }
    await app.drive(key)
  }
  await expect(app.id('assisted')).toBeVisible()

  // The heat map is offered after the last hint, and its mark outlasts Restart.
  await app.open(folder.map('heat.tank', 'exercise: yes/T.BX'))
  await expect(app.id('best')).toHaveText('5')
  await expect(app.id('heatMap')).toBeHidden()
  await app.press('h h')
  await app.reveal('show-heat')
  await expect(app.id('heat-legend')).toHaveText('Cost to finish04')
  await expect(app.id('assisted')).toBeVisible()
  await app.id('heatMap').click()
  await expect(app.id('heat-legend')).toBeHidden()
  await app.drive('F')
  await expect(app.id('cost')).toHaveText('1')
  await app.id('restart').click()
  await expect(app.id('cost')).toHaveText('0')
  await expect(app.id('assisted')).toBeVisible()
})

test('a point of the shell chart shows its route, and a large map gets the search table without the animation', async ({
  open,
  folder,
}) => {
  const app = await open('facing: right/TBX/...')
  await app.auto()
  await expect(app.page.getByRole('banner')).toContainText('unlimited')
  await app.page.getByRole('button', { name: 'Shells' }).click()
  await expect(app.page.getByRole('banner')).not.toContainText('unlimited')
  await app.page.getByRole('button', { name: 'With 0 shells the optimum is 7' }).click()
  await expect(app.id('position')).toHaveText('7 / 7')

  const large = `ammo: 3/T${'.'.repeat(129)}/${`${'.'.repeat(130)}/`.repeat(128)}${'.'.repeat(129)}X`
  await app.open(folder.map('large.tank', large))
  await app.auto()
  await app.page.getByRole('button', { name: 'Searches' }).click()
  await expect(app.id('search-table').getByRole('row')).toHaveCount(5)
  await expect(app.page.getByText('up to 16,384 cells')).toBeVisible()
  await expect(app.page.getByText('ignore the ammo limit')).toBeVisible()
})

test('a teacher sets an exercise, a student hands in a run, and the teacher grades it', async ({
  open,
  folder,
}) => {
  const app = await open('run: RFMM/TBX')
  await app.menu('exportExercise', folder.path('task.tank'))
  await expect(app.id('notice')).toHaveText('Saved task.tank')
  const task = 'tankwar 1\nexercise: yes\n\nTBX\n'
  expect(folder.read('task.tank')).toBe(task)

  await app.menu('open', folder.path('task.tank'))
  await expect(app.id('title')).toHaveText('task.tank')
  await app.drive('FRFRR')
  await app.id('more-steps').click()
  await app.id('saveRunAs').click()
  await app.page.getByLabel('Your name').fill('=小明')
  folder.write('class/best.txt', 'RFMM')
  folder.write('class/essay.txt', 'I went right')
  await app.answer(folder.path('class/ming.tank'))
  await app.id('confirm').click()
  await expect.poll(() => app.title()).toBe('task.tank – Tank War')
  expect(folder.read('task.tank')).toBe(task)

  await app.menu('grade', folder.path('class'))
  const rows = app.id('marks').locator('tbody tr')
  await expect(rows).toHaveText([/=小明8080/, /best100100/, /essay!0Unusable/])
  await app.answer(folder.path('marks.csv'))
  await app.id('export-csv').click()
  await expect(app.id('notice')).toHaveText('Saved marks.csv')
  expect(folder.read('marks.csv').split('\r\n')[3]).toBe("class/ming.tank,'=小明,reached,5,4,1,0,no,")

  await rows.first().getByRole('button').first().click()
  await expect(app.id('reason')).toContainText('without a wasted shot')
  await app.id('back-to-grades').click()
  await expect(rows).toHaveCount(3)
})

test('hints, the heat map and the review follow the stars taken', async ({ open }) => {
  const app = await open('exercise: yes/facing: right/X.T...X')
  await app.press('m')
  await app.id('confirm').click()
  await app.press('h')
  await expect(app.id('hint-text')).toHaveText('Hint: take the marked star next.')
  await app.press('h')
  await expect(app.id('hint-text')).toHaveText('Hint: Face left')
  await expect(app.id('heat-legend')).toHaveText('Cost to finish610')
  await app.drive('RRRR')
  await expect(app.id('stars')).toHaveText('1')
  await expect(app.id('heat-legend')).toHaveText('Cost to finish06')
  await app.press('h')
  await expect(app.id('hint-text')).toHaveText('Hint: Face left')
  await app.drive('LLLLLLL')
  await app.id('show-best').click()
  await expect(app.id('reason')).toContainText('takes the star marked B before the star marked A')
  await app.menu('race')
  await expect(app.id('race-best').getByTestId('stars')).toHaveText('0')
  await app.auto()
  await expect(app.page.locator('.panel .segmented button')).toHaveText(['Route', 'Shells'])
  await expect(app.page.getByLabel('Speed').getByRole('option')).toHaveText(['0.5×', '1×', '2×', '4×'])
})

test('on a small screen the first mistake of a long run is in view, and letters are pasted as another run', async ({
  open,
}) => {
  const app = await open(`run: RF${'MUR'.repeat(12)}M/T${'.'.repeat(12)}X`)
  await app.resize(1024, 540)
  await expect(app.id('actions').getByRole('option', { name: 'Fire' })).toBeInViewport({ ratio: 1 })

  await app.setClipboard(`m, r, ${'m, '.repeat(12)}m`)
  await app.press('Mod+v')
  await expect(app.id('verdict')).toContainText('1 action did nothing')
  await expect(app.id('actions').getByRole('option').first()).toContainText('did nothing')
})

test('a long search shows its range, and once stopped plays its route without calling it the optimum', async ({
  open,
}) => {
  const app = await open(rowsOf(hardStarsMap()).join('/'))
  await app.auto()
  await expect(app.id('best')).toHaveText(/^\d+–\d+$/)
  await app.page.getByRole('button', { name: 'Stop' }).click()
  await expect(app.id('best-tally')).toContainText('Best route found')
  await app.press('End')
  await expect(app.id('stars')).toHaveText('0')
  await expect(app.id('best')).toContainText(`–${await app.id('cost').textContent()}`)
})
