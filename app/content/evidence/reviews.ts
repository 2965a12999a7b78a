import type { Part, Review } from './types'

const ALL: Part[] = ['site', 'plugin', 'mail']

const on = (date: string, entries: [criteria: string[], parts: Part[], read: string][]) =>
  entries.flatMap(([criteria, parts, read]) =>
    criteria.map((criterion) => ({ criterion, parts, date, read })),
  )

/** Made by an AI model, from the source. Read the same again, and renew the date, after a change. */
export const reviews: Review[] = on('2026-12-29', [
  [
    ['1.3.3'],
    ALL,
    'The lines of pages, guides, screens and mails with a word of place, shape or color',
  ],
  [['1.3.5', '3.3.7'], ['plugin'], 'Every screen. The pairing code is the only field to fill in.'],
  [['1.4.1'], ALL, 'Uses of the warning and danger colors, and the styles of links'],
  [['1.4.11'], ['plugin'], 'The colors of its buttons, progress bar and focus ring'],
  [
    ['2.4.5', '3.2.3', '3.2.6'],
    ['site'],
    'The one header and footer around every route, and the menus of the account and back office',
  ],
  [['3.2.4'], ['site'], 'The labels of buttons and fields'],
  [['2.2.1'], ALL, 'The lifetimes of sessions, drafts and links, and the scan’s script'],
  [
    ['2.4.1', '2.4.5', '3.2.3', '3.2.4', '3.2.6'],
    ['plugin', 'mail'],
    'Every screen and mail template',
  ],
  [['2.4.4'], ['plugin', 'mail'], 'The links of the screens and mail templates'],
  [['2.4.6'], ALL, 'The fixed headings and labels of the components, guides, screens and mails'],
  [
    ['3.1.2'],
    ALL,
    'Those headings and labels, and a search of the text for letters outside English',
  ],
  [['3.3.3'], ['site', 'plugin'], 'The messages with which fields are refused'],
  [
    ['3.3.4'],
    ['site', 'plugin'],
    'The order’s review step, the controls that delete, and the consent screens',
  ],
  [['3.3.8'], ['plugin'], 'Every screen. None signs anyone in.'],
])
