import audit from './audit.json'
import { reviews } from './reviews'
import speech from './speech.json'
import type { Evidence } from './types'

/** `npm run audit:a11y` and `npm run audit:speech` write the two JSON files. */
export const evidence: Evidence = { audit, speech, reviews }
