import { Ellipsis } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { CommandId } from '../../../core/commands/table'
import type { Translate } from '../../../core/text/translate'
import type { Desk } from '../../model/desk'
import { HomeworkModel } from '../../model/homework'
import type { MapModel } from '../../model/map/map'
import type { ShownRun } from '../../model/map/run-channel'
import { bestRouteIn } from '../../model/map/solving'
import type { ComposedAs } from '../../model/composed'
import { followingSeed } from '../../model/puzzles'
import { runCommand, useCommands } from '../../platform/commands'
import { useIsPhone } from '../../platform/device'
import { useT } from '../../platform/words'
import { Keys } from '../../ui/CommandButton'
import { Menu, type MenuItem } from '../../ui/Menu'
import { freshSeed } from '../../ui/SeedField'
import { useDesk, useEdited, useMap, useSolve } from '../context'
import { showPanelTop } from './panel-top'
import { useShareResult } from './ShareResult'

interface WayOn {
  text: string
  testId: string
  go(this: void): unknown
}

function wayOnFromPuzzle(desk: Desk, composedAs: ComposedAs, t: Translate): WayOn {
  switch (composedAs.kind) {
    case 'daily':
      return {
        text: t('endless.play'),
        testId: 'endless',
        go: () => desk.go({ kind: 'endless', isBattle: composedAs.isBattle }),
      }
    case 'endless':
      return {
        text: t('endless.next'),
        testId: 'next-puzzle',
        go: () => desk.puzzles.playEndless({ after: composedAs.ladder, isBattle: composedAs.isBattle }),
      }
    case 'puzzle':
      return {
        text: t('puzzle.another'),
        testId: 'another',
        go: () => desk.go({ kind: 'puzzle', commission: followingSeed(composedAs.commission) }),
      }
  }
}

function wayOnFrom(desk: Desk, { inSeries, recipe, composedAs }: MapModel, t: Translate): WayOn | null {
  if (composedAs) return wayOnFromPuzzle(desk, composedAs, t)
  if (recipe) {
    const go = (): Promise<boolean> => desk.go({ kind: 'random', recipe: { ...recipe, seed: freshSeed() } })
    return { text: t('verdict.another'), testId: 'another', go }
  }
  if (!inSeries) return null
  const { series, index } = inSeries
  if (series instanceof HomeworkModel && series.isDoneApartFrom(index))
    return { text: t('verdict.toHandIn'), testId: 'all-levels', go: () => desk.back() }
  const isLevel = series.parent === null
  if (index + 1 === series.maps.length)
    return {
      text: t(isLevel ? 'verdict.allLevels' : 'verdict.allMaps'),
      testId: 'all-levels',
      go: () => desk.back(),
    }
  const text = t(isLevel ? 'verdict.nextLevel' : 'verdict.nextMap')
  return { text, testId: 'next-level', go: () => desk.play(series, index + 1) }
}

/** Its key is shown beside it, if it is a command. */
type Step = MenuItem & { readonly command?: CommandId }

function StepButton({ step, isFirst }: { step: Step; isFirst: boolean }): ReactElement {
  return (
    <button
      className={isFirst ? 'primary has-key' : 'has-key'}
      data-testid={step.testId}
      onClick={() => void step.run()}
    >
      {step.command && isFirst && <Keys id={step.command} most={1} />}
      <span>{step.text}</span>
    </button>
  )
}

interface Props {
  run: ShownRun
  /** The second button, while gold is missing. */
  children?: ReactNode
}

/** After a finish: two buttons and a menu. The first is another try while gold is missing, and else the way on. */
export function NextSteps({ run, children }: Props): ReactElement {
  const t = useT()
  const map = useMap()
  const wayOn = wayOnFrom(useDesk(), map, t)
  const optimum = useSolve((solve) => bestRouteIn(solve)?.tally.cost)
  const lacksGold = optimum !== undefined && run.record.tally.cost > optimum
  const isExercise = useEdited(({ history }) => !map.inSeries && history.content.exercise)
  const isPhone = useIsPhone()
  const share = useShareResult()
  useCommands('view', { next: wayOn?.go })
  const step = (command: CommandId, text: string, testId: string = command): Step => ({
    command,
    text,
    testId,
    run: () => runCommand(command),
  })
  const offered: (Step | false | null)[] = [
    lacksGold &&
      step('restart', t(map.allows.records ? 'verdict.tryForGold' : 'verdict.tryAgain'), 'try-for-gold'),
    wayOn && step('next', wayOn.text, wayOn.testId),
    isExercise && step('saveRunAs', t('command.saveRunAs')),
    share,
  ]
  const steps = offered.filter((each) => each !== false && each !== null)
  const second = lacksGold && children
  const buttons = steps.slice(0, second ? 1 : 2)
  const items = [
    ...steps.slice(buttons.length),
    lacksGold && map.allows.review && step('race', t('race.short')),
    // Elsewhere these are in the bar.
    isPhone && step('undo', t('command.undo')),
    isPhone && !lacksGold && step('restart', t('command.restart')),
  ]
  return (
    <div ref={showPanelTop} className="button-row next-steps">
      {buttons.map((each, place) => (
        <StepButton key={each.text} step={each} isFirst={place === 0} />
      ))}
      {second}
      {items.some(Boolean) && (
        <Menu label={t('page.more')} icon={Ellipsis} items={items} testId="more-steps" />
      )}
    </div>
  )
}
