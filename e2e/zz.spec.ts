import { expect, test } from './fixtures'
import { tankProgram } from './programs'
test('shots', async ({ launch, folder }) => {
  test.setTimeout(400_000)
  const zh = !!process.env.ZH
  const app = await launch(zh ? { language: 'zh-CN' } : {})
  await app.page.emulateMedia({ colorScheme: zh ? 'light' : 'dark' })
  await app.resize(1024, zh ? 540 : 700)
  const shot = async (n: string) => {
    await app.page.waitForTimeout(700)
    await app.page.screenshot({ path: `/tmp/chk/s/${zh ? 'zh' : 'en'}-${n}.png` })
  }
  const run = async (n: string, text: string) => {
    await app.answer(folder.write(n, text))
    await app.id('choose-program').click()
    await app.id('check-progress').waitFor()
    await expect(app.id('check-verdict')).toBeVisible({ timeout: 120000 })
  }
  await shot('0home')
  await app.id('checkProgram').click()
  await shot('1start')
  await run('solver.js', tankProgram('ignores-facing'))
  await app.page.waitForTimeout(1500)
  await shot('2wrong')
  await run('a.cpp', 'int main() { retrun 0; foo(1); }')
  await shot('3compile')
  await app.id('problem-xiangqi').click()
  await run('no.c', '#include <stdio.h>\nint main(){puts("NO");}')
  await shot('4xq')
  await app.id('problem-antbuster').click()
  await shot('5antsst')
  await run(
    'ants.c',
    '#include <stdio.h>\nint main(){fputs("debug",stderr);puts("The game is going on\\n1\\n1 1 4 0 1");}',
  )
  await shot('6ants')
  await app.id('problem-battle-city').click()
  await app.answer(folder.write('h.js', 'for(;;);'))
  await app.id('choose-program').click()
  await shot('7prog')
  await app.id('stop-check').click()
  await app.id('show-statement').click()
  await shot('8dlg')
})
