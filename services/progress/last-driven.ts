// The map that Continue leads back to.
import * as z from 'zod'
import { CAMPAIGN_IDS } from '../../core/map/campaign'
import { placeAt, type PlaceKind } from '../../core/place'
import type { Store, Stores } from '../stores/store'

const SCHEMA = z.object({
  version: z.literal(1),
  title: z.string(),
  /** The address of its place, or empty if it is found by its path or its text. 0.3 wrote none, and a 0.3 page reads the rest. */
  address: z.string().optional(),
  campaignId: z.enum(CAMPAIGN_IDS).nullable(),
  /** Its place in its pack, as 0.2 kept it. */
  index: z.int().nullable(),
  /** The puzzle's key, by which it is found in a pack that has been reordered. */
  puzzle: z.string().optional(),
  path: z.string().nullable(),
  /** The file's digest, by which it is found after a rename. */
  digest: z.string().optional(),
  /** For a map that has no file, such as a random one, and for a 0.3 page. */
  text: z.string().nullable(),
})
export type LastPlace = z.infer<typeof SCHEMA>

/** These mean something only in the page that is open, or hold a whole file that is kept anyway. */
const SHORT_LIVED: readonly PlaceKind[] = ['start', 'document', 'map', 'new']

export function lastingAddress(address: string): string {
  const place = placeAt(address, new Date())
  return place && !SHORT_LIVED.includes(place.kind) ? address : ''
}

export function lastPlaceIn(stores: Stores): Store<LastPlace> {
  return stores.open('last-driven.json', SCHEMA)
}
