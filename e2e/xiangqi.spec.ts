import { expectAccessible } from './axe'
import { expect, test } from './fixtures'
import { editLab, enterLab, paste } from './labs'

const MATE = '2 1 4\nG 10 5\nR 6 4\n\n'
const ESCAPE = '3 1 5\nH 4 5\nG 10 5\nC 7 5\n\n'
const CASES = `${MATE}${ESCAPE}0 0 0\n`

test('the verdict follows each edit, and saving keeps the other cases', async ({ launch, folder }) => {
  const app = await editLab(await launch(), 'xiangqi')
  await app.menu('open', folder.write('cases.txt', CASES))
  await expect(app.id('moves')).toContainText('The chariot at (6, 4) takes it.')
  await expect(app.id('verdict')).toHaveText('YES')
  await app.press('PageDown')
  await expect(app.id('verdict')).toHaveText('NO')
  await expect(app.id('moves')).toContainText('The cannon at (7, 5) takes it over the screen at (4, 5).')
  await expectAccessible(app)

  await app.drag([10, 8], [1, 1])
  await expect(app.id('verdict')).toHaveText('YES')
  await app.drag([5, 7], [0, 7])
  await expect(app.id('verdict')).toHaveText('NO')
  await app.drag([5, 1], [3, 1])
  await expect(app.id('notice')).toContainText('outside its palace')
  await app.press('ArrowDown c')
  await expect(app.id('announcement')).toContainText('4 red pieces')
  await app.press('Enter ArrowDown Enter Mod+s')
  await expect
    .poll(() => folder.read('cases.txt'))
    .toBe(`${MATE}4 1 5\nH 4 5\nG 10 5\nR 1 1\nC 3 3\n\n0 0 0\n`)

  await app.press('PageUp Mod+z')
  await expect(app.page.getByLabel('Case (of 2)')).toHaveValue('2')
  folder.write('cases.txt', MATE)
  await app.menu('save', 'Cancel')
  await expect.poll(async () => (await app.dialogsSeen()).at(-1)).toContain('has changed on disk')
  expect(folder.read('cases.txt')).toBe(MATE)
})

test('the general is tried by hand with the verdict hidden', async ({ launch }) => {
  const app = await enterLab(await launch(), 'xiangqi')
  await expect(app.id('progress')).toContainText('Can the black general get away?')
  await paste(app, `${MATE}${ESCAPE}1 1 5\nG 10 5\n`)
  await expect(app.page.getByLabel('Case (of 3)')).toBeVisible()
  await expect(app.id('verdict')).toHaveCount(0)
  await app.press('ArrowDown')
  await expect(app.id('moves')).toContainText('Taken')
  await expect(app.id('progress')).not.toContainText('YES')
  await app.press('ArrowRight')
  await expect(app.id('progress')).toContainText('YES')
  await expectAccessible(app)

  await app.press('PageDown')
  await expect(app.id('progress')).toContainText('Can the black general get away?')
  await app.drag([5, 1], [4, 1])
  await expect(app.id('progress')).toContainText('NO')
  await app.press('PageDown')
  await expect(app.id('progress')).toContainText('Can the black general get away?')
  await app.press('f')
  await expect(app.id('moves')).toContainText('Black takes the red general first')
})

test('an illegal case is marked and mended, and an output is compared', async ({ launch, folder }) => {
  const app = await launch()
  await app.drop(folder.write('cases.in', `${MATE}1 1 4\nC 7 4\n\n${ESCAPE}`))
  await expect(app.id('illegal')).toContainText('there is no red general')
  await expect(app.id('cases').getByRole('option')).toHaveText(['1YES', /^2.*Illegal/, '3NO'])
  await expectAccessible(app)
  await app.id('mend').click()
  await expect(app.id('moves')).toContainText('The cannon at (7, 4) has no screen')
  await app.id('copy-fen').click()
  await expect.poll(() => app.clipboard()).toBe('3k5/9/9/9/9/9/3C5/9/9/4K4 b - - 0 1')

  await paste(app, 'YES\nNO\nYES\n')
  await expect(app.id('findings')).toHaveText('Your answer to case 3 is wrong.')
  await expect(app.page.getByLabel('Case (of 3)')).toHaveValue('3')

  // Facing generals leave the other ways out on the list.
  await app.answer("Don't save")
  await paste(app, '1 1 5\nG 10 5')
  await expect(app.id('escapes')).toHaveText('3')
  await expect(app.id('moves').getByRole('button')).toHaveCount(4)
})
