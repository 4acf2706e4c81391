import type { Size } from '../map/geometry'
import type { SearchName } from '../search/teaching'
import { NEVER, OFFER_FIELDS, OUTCOMES, type OfferField, type Outcome, type Trace } from './trace'

/** Takes down what a search does. Entries are known by their number among those that entered the queue. */
export class Recorder {
  private readonly offers = OFFER_FIELDS.map((): number[] => [])
  private readonly offerOfEntry: number[] = []
  private readonly taken: number[] = []

  constructor(
    private readonly name: SearchName,
    private readonly board: Size,
  ) {}

  private leave(entry: number): void {
    this.offers[OFFER_FIELDS.indexOf('leftAt')][this.offerOfEntry[entry]] = this.taken.length
  }

  /** `rival` is the entry that held the place until now, or -1. */
  offer(
    state: Record<'cell' | 'facing' | 'cost' | 'estimate', number>,
    outcome: Outcome,
    rival: number,
  ): void {
    const step = this.taken.length
    const fields: Record<OfferField, number> = {
      ...state,
      outcome: OUTCOMES.indexOf(outcome),
      rival: this.offerOfEntry[rival] ?? -1,
      madeAt: step,
      leftAt: outcome === 'passed' ? step : NEVER,
    }
    if (outcome === 'improved') this.leave(rival)
    if (outcome !== 'passed') this.offerOfEntry.push(this.offers[0].length)
    OFFER_FIELDS.forEach((field, i) => this.offers[i].push(fields[field]))
  }

  take(entry: number): void {
    this.taken.push(this.offerOfEntry[entry])
    this.leave(entry)
  }

  finish(reachedStar: boolean): Trace {
    const columns = OFFER_FIELDS.map((field, i) => [field, Int32Array.from(this.offers[i])])
    return {
      name: this.name,
      board: { width: this.board.width, height: this.board.height },
      offers: Object.fromEntries(columns) as Trace['offers'],
      taken: Int32Array.from(this.taken),
      reachedStar,
    }
  }
}
