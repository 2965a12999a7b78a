import type { Flow, Part } from '../../app/content/evidence/types'

export type NamedTest = [file: string, title: string]

/** The tests that count as evidence, each by its file under `tests` and words of its title. */
export const FLOWS: Record<Part, Partial<Record<Flow, NamedTest[]>>> = {
  site: {
    'asked once': [
      ['journeys/asked-once', 'is filled in at sign-up'],
      ['journeys/plan-wizard', 'orders a plan through Back'],
    ],
    'color tokens': [['unit/color-contrast', '7:1 for text and 3:1 for edges']],
    countdown: [['journeys/offer', 'the countdown ticks, pauses']],
    'error recovery': [
      ['journeys/audit-request', 'names what is missing'],
      ['journeys/free-trial', 'rejects bad input'],
    ],
    'form trees': [['journeys/accessibility-tree', '']],
    'order review': [['journeys/plan-wizard', 'orders a plan through Back']],
    'sign-in': [['journeys/accounts', 'sign in by link']],
    'skip link': [['journeys/shell', 'the skip link is first']],
    'time limits': [
      ['journeys/shell', 'its notice stays'],
      ['journeys/back-office', 'a note outlasts the end of the session'],
      ['journeys/customer-messages', 'through the end of their session'],
    ],
  },
  plugin: {
    'scan progress': [
      ['integration/audit/admin-screen', 'shows progress'],
      ['integration/audit/admin-screen', 'leads to sign-in and back, and can be canceled'],
    ],
  },
  mail: {},
}
