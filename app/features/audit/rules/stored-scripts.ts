import type { StoredScript } from '../scan/payload'
import { failOn, joinTallies, partOf, type Facts, type Failure, type Rule } from './rule'

type Source = 'options' | 'posts'

const NAMES = {
  options: { start: 'A setting', label: (name: string) => name },
  posts: { start: 'A published post', label: (id: string) => `Post ${id}` },
}

function describe(source: Source, { name, hosts }: StoredScript) {
  return NAMES[source].label(name) + (hosts.length > 0 ? ` loads from ${hosts.join(', ')}` : '')
}

const hostileIn = (source: Source): Partial<Failure> => ({
  severity: 'critical',
  breakIn: true,
  title: `${NAMES[source].start} holds a hidden, hostile script`,
  why: 'Decoded, it sends visitors or their cookies to another site, or makes an account. It survives a reinstall.',
})

function scriptsIn(facts: Facts, source: Source, loaders: boolean) {
  const { count, items } = facts.read('stored_scripts')[source]
  const part = partOf(count, items, ({ does }) => (does === 'loader') === loaders)
  return { ...part, items: part.chosen.map((it) => describe(source, it)) }
}

function evaluate(facts: Facts, source: Source) {
  const scripts = scriptsIn(facts, source, false)
  const isHostile = scripts.chosen.some(({ does }) => does === 'hostile')
  return failOn(scripts, isHostile ? hostileIn(source) : {})
}

const WHY =
  'It decodes text and runs it in every visitor’s browser, which keeps a reader from seeing what it does.'

export const storedScriptRules: Rule[] = [
  {
    id: 'scripts-in-options',
    expects: 'No setting holds a disguised script',
    severity: 'high',
    title: 'Settings in the database hold a disguised script',
    why: WHY,
    fix: 'Have a developer read it. If it is not yours, remove it on the screen that edits that setting, since editing the database by hand can corrupt it. Then change every password.',
    evaluate: (facts) => evaluate(facts, 'options'),
  },
  {
    id: 'scripts-in-posts',
    expects: 'No published post holds a disguised script',
    severity: 'high',
    title: 'Published posts hold a disguised script',
    why: WHY,
    fix: 'Open each post in the code editor. If the script is not yours, remove it, and look in the revisions for who added it.',
    evaluate: (facts) => evaluate(facts, 'posts'),
  },
  {
    id: 'encoded-loaders',
    expects: 'No stored script hides the host that it loads from',
    severity: 'low',
    title: 'Stored scripts load code from other hosts',
    why: 'Trust seals and counters are written this way. Whoever runs those hosts can run code on your pages.',
    fix: 'Confirm that you know each host, and remove the snippets that you no longer use.',
    evaluate: (facts) =>
      failOn(joinTallies(scriptsIn(facts, 'options', true), scriptsIn(facts, 'posts', true))),
  },
]
