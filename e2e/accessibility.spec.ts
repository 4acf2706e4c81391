import { expectAccessible } from './axe'
import { test } from './fixtures'
import { tour } from './tour'
import { tourCheck } from './tour-check'
import { tourClass } from './tour-class'
import { tourPacks } from './tour-packs'

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious on any screen in the ${colorScheme} theme`, async ({ launch, folder }) => {
    test.slow()
    const app = await launch()
    await app.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await tour(app, folder, (screen) => expectAccessible(app, screen))
    await tourPacks(app, folder, (screen) => expectAccessible(app, screen))
    await tourClass(app, folder, (screen) => expectAccessible(app, screen))
    await tourCheck(app, folder, (screen) => expectAccessible(app, screen))
  })
}
