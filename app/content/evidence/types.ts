export const parts = ['site', 'plugin', 'mail'] as const

export type Part = (typeof parts)[number]

/** A check of one state of a page, or of several pages against each other. */
export type Check =
  | 'alternatives'
  | 'animation'
  | 'authentication'
  | 'consistent names'
  | 'device motion'
  | 'down events'
  | 'edge contrast'
  | 'error messages'
  | 'focus cover'
  | 'focus ring'
  | 'forced colors'
  | 'gestures'
  | 'help link'
  | 'hover content'
  | 'input purpose'
  | 'key shortcuts'
  | 'label in name'
  | 'labels'
  | 'large targets'
  | 'link text'
  | 'media'
  | 'navigation order'
  | 'on input'
  | 'orientation'
  | 'reachability'
  | 'reading order'
  | 'reduced motion'
  | 'reflow'
  | 'sensory words'
  | 'static content'
  | 'status messages'
  | 'structure'
  | 'tab order'
  | 'text spacing'
  | 'valid HTML'
  | 'word spacing'
  | 'zoom'

/** A group of named tests. `scripts/audit-a11y/flows.ts` says which. */
export type Flow =
  | 'asked once'
  | 'color tokens'
  | 'countdown'
  | 'error recovery'
  | 'form trees'
  | 'order review'
  | 'scan progress'
  | 'sign-in'
  | 'skip link'
  | 'time limits'

/** How many states or tests something ran on, in how many it found a fault, and the first fault. */
export type Tally = { ran: number; failed: number; example?: string }

export type PartEvidence = {
  states: number
  /** What the run left out. While there is any, nothing in this part counts as passed. */
  gaps: string[]
  checks: Partial<Record<Check, Tally>>
  /** By criterion, for the states in which one of its rules had something to judge. */
  axe: Partial<Record<string, Tally>>
  flows: Partial<Record<Flow, Tally>>
}

export type AuditEvidence = {
  date: string
  /** The versions of what was checked. */
  product: string
  versions: Partial<Record<string, string>>
  parts: Record<Part, PartEvidence>
}

export type SpeechEvidence = {
  date: string
  versions: Partial<Record<string, string>>
  runs: { flow: string; browser: string; js: boolean; passed: boolean }[]
}

/** An AI model's reading of the source, for what no script can judge. */
export type Review = {
  criterion: string
  parts: Part[]
  date: string
  read: string
  /** What fails the criterion, if anything does. */
  fault?: string
}

export type Evidence = { audit: AuditEvidence; speech: SpeechEvidence; reviews: Review[] }
