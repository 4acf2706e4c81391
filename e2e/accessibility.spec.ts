import axe from 'axe-core'
import { expect, test } from './fixtures'
import { tour } from './tour'

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious on any screen in the ${colorScheme} theme`, async ({ launch, folder }) => {
    test.slow()
    const app = await launch()
    await app.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await app.page.evaluate(axe.source)
    await tour(app, folder, async (screen) => {
      const { violations } = await app.page.evaluate<axe.AxeResults>(
        'axe.run({ preload: false, resultTypes: ["violations"] })',
      )
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          screen,
        )
        .toEqual([])
    })
  })
}
