// A desk over the real main process, with no window.
import { existsSync, readdirSync } from 'node:fs'
import { expect, onTestFinished } from 'vitest'
import { rowsOf } from '../../../core/formats/write'
import type { Facing } from '../../../core/map/geometry'
import { steeringOf } from '../../../core/testing/steering'
import type { Launch } from '../../../services/contract/app'
import { DirectMain } from '../../../electron/testing/direct-bridge'
import { bridgeTo, type Bridge } from '../../platform/bridge'
import { servedFeatures } from '../../platform/features'
import { useNotices } from '../../platform/notices'
import { Desk } from '../desk'
import { hostedLabs } from '../documents'
import type { HomeworkModel } from '../homework'
import type { OpenQuestion } from '../intake'
import { LAB_MODELS } from '../lab-models'
import type { MapModel } from '../map/map'
import type { PackModel } from '../pack'

const STEERING: Record<string, Facing> = { U: 'up', D: 'down', L: 'left', R: 'right' }

export class Rig {
  readonly questions: OpenQuestion[] = []
  readonly desk: Desk

  private constructor(
    readonly main: DirectMain,
    bridge: Bridge,
    launch: Launch,
  ) {
    this.desk = new Desk(bridge, launch, (question) => this.questions.push(question))
    hostedLabs.setState(LAB_MODELS, true)
    servedFeatures.setState(launch.features, true)
    useNotices.setState({ notices: [] })
    onTestFinished(() => this.desk.where.close())
  }

  static async start(main = new DirectMain()): Promise<Rig> {
    const bridge = bridgeTo(() => main.exposed)
    return new Rig(main, bridge, await bridge.call('launch', null))
  }

  /** With `map.tank` open. Rows end in /. */
  static async on(text: string, name = 'map.tank'): Promise<Rig> {
    const rig = await Rig.start()
    await rig.open(rig.main.write(name, text))
    return rig
  }

  get map(): MapModel {
    const { shown } = this.desk
    if (shown?.kind !== 'map') throw new Error('no map is on screen')
    return shown
  }

  get pack(): PackModel {
    const { shown } = this.desk
    if (shown?.kind !== 'pack') throw new Error('no pack is on screen')
    return shown
  }

  get homework(): HomeworkModel {
    const { shown } = this.desk
    if (shown?.kind !== 'homework') throw new Error('no homework is on screen')
    return shown
  }

  get rows(): string {
    return rowsOf(this.map.edits.shown).join('/')
  }

  get notices(): string[] {
    return useNotices.getState().notices.map(({ text }) => text)
  }

  /** The app started again after a kill, with only what it had written by then of its own accord. */
  kill(): Promise<Rig> {
    this.main.failing.write = 'killed'
    return Rig.start(new DirectMain(this.main.root))
  }

  /** The app started again after its stores were written, with nothing asked and nothing cleared. */
  async restart(): Promise<Rig> {
    await this.main.services.finish()
    return Rig.start(new DirectMain(this.main.root))
  }

  open(path: string, ...answers: string[]): Promise<boolean> {
    this.main.answers.push(path, ...answers)
    return this.desk.openDialog()
  }

  /** By its path, as the app's preload script passes a dropped file on. */
  drop(path: string): Promise<boolean> {
    return this.desk.openDropped([path] as never)
  }

  save(...answers: (string | null)[]): Promise<boolean> | undefined {
    this.main.answers.push(...answers)
    return this.desk.open?.keeper.save('save')
  }

  /** One gesture in the editor through these cells, held at the end if asked. */
  drag(cells: [number, number][], isHeld = false): void {
    const { gestures } = this.map.editor
    cells.forEach(([x, y], index) => (index === 0 ? gestures.press({ x, y }) : gestures.point({ x, y })))
    if (!isHeld) gestures.finish()
  }

  /** U, D, L and R are the arrows, and F fires. */
  async drive(keys: string): Promise<void> {
    const { map } = this
    if (map.state.mode.kind !== 'manual') map.enterManual()
    for (const key of keys)
      await map.driving.drive(key === 'F' ? { kind: 'fire' } : { kind: 'steer', facing: STEERING[key] })
  }

  /** Drives the best route on the map on screen. */
  async driveBest(): Promise<void> {
    const route = await this.map.solving.whenSolved()
    await this.drive(steeringOf(route?.actions ?? '', this.map.edits.content.facing))
  }

  /** The texts of the recovery files, once there are this many. */
  async recoveries(count: number): Promise<string> {
    const folder = this.main.path('profile/recovery')
    const isOnOffer = (name: string): boolean =>
      name.endsWith('.json') && !this.main.read(`profile/recovery/${name}`).includes('discardedAt')
    const names = (): string[] => (existsSync(folder) ? readdirSync(folder).filter(isOnOffer) : [])
    await expect.poll(names, { timeout: 20_000 }).toHaveLength(count)
    return names()
      .map((name) => this.main.read(`profile/recovery/${name}`))
      .join()
  }
}
