import { join } from 'node:path'
import { ROOT } from '../app'
import { test } from '../fixtures'
import { tour } from '../tour'
import { tourClass } from '../tour-class'

const WANTED = { en_US: ['home', 'edit', 'review', 'searches', 'class'], zh_CN: ['review', 'class'] }
/** Long enough for explosions to end, and for a medal to go. */
const SETTLE_MS = 2800

for (const [language, screens] of Object.entries(WANTED)) {
  test(`the manual's pictures in ${language}`, async ({ launch, folder }) => {
    const app = await launch({ language })
    await app.resize(1280, 800)
    await app.page.emulateMedia({ colorScheme: 'dark' })
    const draw = async (screen: string) => {
      if (!screens.includes(screen)) return
      await app.page.waitForTimeout(SETTLE_MS)
      const path = join(ROOT, 'docs/pictures', `${screen}${language === 'zh_CN' ? '-zh' : ''}.png`)
      await app.page.screenshot({
        path,
        clip: screen === 'class' ? { x: 0, y: 0, width: 1280, height: 450 } : undefined,
      })
    }
    await tour(app, folder, draw)
    await tourClass(app, folder, draw)
  })
}
