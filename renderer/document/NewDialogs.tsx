import { Dices } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { DEFAULT_SIZE, MAX_SIDE } from '../../core/map/draft'
import { DIFFICULTIES, GENERATED_SIDES, type Recipe } from '../../core/map/recipe'
import { MAX_SEED } from '../../core/terms/seed'
import { useT } from '../shell/store'
import { Dialog } from '../ui/Dialog'
import { NumberField, Segmented, SizeFields } from '../ui/fields'
import { newMap, randomMap } from './opening'

export function NewDialog(): ReactElement {
  const t = useT()
  const [size, setSize] = useState(DEFAULT_SIZE)
  return (
    <Dialog title={t('new.title')} confirm={{ text: t('new.create'), run: () => newMap(size) }}>
      <SizeFields value={size} least={1} most={MAX_SIDE} onChange={setSize} />
    </Dialog>
  )
}

const freshSeed = (): number => Math.floor(Math.random() * 100_000)

export function RandomDialog(): ReactElement {
  const t = useT()
  const [recipe, setRecipe] = useState<Recipe>(() => ({
    ...DEFAULT_SIZE,
    seed: freshSeed(),
    difficulty: 'normal',
  }))
  const change = (changes: Partial<Recipe>): void => setRecipe({ ...recipe, ...changes })
  return (
    <Dialog title={t('random.title')} confirm={{ text: t('random.generate'), run: () => randomMap(recipe) }}>
      <SizeFields value={recipe} {...GENERATED_SIDES} onChange={change} />
      <Segmented
        label={t('random.difficulty')}
        options={DIFFICULTIES}
        value={recipe.difficulty}
        textOf={(difficulty) => t(`difficulty.${difficulty}`)}
        onChange={(difficulty) => change({ difficulty })}
      />
      <p className="muted">{t(`promise.${recipe.difficulty}`)}</p>
      <div className="field-with-button">
        <NumberField
          label={t('random.seed')}
          value={recipe.seed}
          least={0}
          most={MAX_SEED}
          onChange={(seed) => change({ seed })}
        />
        <button
          type="button"
          aria-label={t('random.reseed')}
          title={t('random.reseed')}
          onClick={() => change({ seed: freshSeed() })}
        >
          <Dices />
        </button>
      </div>
    </Dialog>
  )
}
