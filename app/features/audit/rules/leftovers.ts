import { plural } from '~/platform/text'
import type { Leftover } from '../scan/payload'
import { failOnPaths } from './files'
import { NotChecked, type Facts, type Failure, type Rule, type RuleResult } from './rule'
import { fileTarget } from './targets'

const OBSTACLES = {
  too_large: 'too large to read through',
  nested: 'holds another archive',
  encrypted: 'encrypted',
  unreadable: 'damaged, or in a format that we cannot open',
}

function evaluateServed(facts: Facts, kinds: Leftover['kind'][], details?: Partial<Failure>) {
  const { items, omitted } = facts.read('leftovers')
  const paths = (served: boolean | null) =>
    items.filter((it) => kinds.includes(it.kind) && it.served === served).map((it) => it.path)
  const [exposed, unanswered] = [paths(true), paths(null)]

  const gaps = omitted > 0 ? [`${plural(omitted, 'more leftover file')} went untried.`] : []
  if (unanswered.length > 0) {
    const gap = `The site could not ask itself whether it hands out: ${unanswered.join(', ')}.`
    if (exposed.length === 0) throw new NotChecked(gap)
    gaps.push(gap)
  }
  const unseen = (omitted > 0 ? [''] : unanswered).map(fileTarget)
  return { ...failOnPaths({ count: exposed.length, items: exposed }, details), gaps, unseen }
}

function evaluateBackups(facts: Facts): RuleResult {
  const { failures, gaps, unseen } = evaluateServed(facts, ['backup'], { openToAnyone: true })
  const unopened = facts
    .read('leftovers')
    .items.filter(({ kind, served }) => kind === 'unopened' && served !== false)
  if (unopened.length === 0) return { failures, gaps, unseen }

  const names = unopened.map(
    ({ path, obstacle }) => `${path} (${OBSTACLES[obstacle ?? 'unreadable']})`,
  )
  gaps.push(`We could not look through these archives, so open them yourself: ${names.join(', ')}.`)
  if (failures.length === 0) throw new NotChecked(gaps.join(' '))
  return { failures, gaps, unseen: [...unseen, ...unopened.map(({ path }) => fileTarget(path))] }
}

export const leftoverRules: Rule[] = [
  {
    id: 'exposed-secrets',
    expects: 'No file of passwords or keys can be downloaded',
    severity: 'critical',
    title: 'Anyone can download passwords or keys',
    why: 'Files such as a copy of the configuration hold the database password and the keys that sign logins.',
    fix: 'Move the files off the web server, or have it refuse them if the site reads them. Then change every password and key in them, in wp-config.php at the same moment.',
    evaluate: (facts) => evaluateServed(facts, ['secrets'], { openToAnyone: true }),
  },
  {
    id: 'exposed-backups',
    expects: 'No backup or database dump can be downloaded',
    severity: 'critical',
    title: 'Anyone can download a backup or a database',
    why: 'A database holds password hashes and customer data, and scanners guess file names all day.',
    fix: 'Have the web server refuse these files, or move them off it if the site does not use them. nginx ignores .htaccess. Search the access log for downloads, which may be a reportable breach.',
    evaluate: evaluateBackups,
  },
  {
    id: 'exposed-repository',
    expects: 'No version control folder can be downloaded',
    severity: 'high',
    title: 'Anyone can download the source history',
    why: 'The site’s code can be rebuilt from it, with every secret that was ever committed.',
    fix: 'Have the web server refuse .git, .svn and .hg, or deploy without the folder. Leave .well-known open: certificates are renewed through it.',
    evaluate: (facts) => evaluateServed(facts, ['repository']),
  },
  {
    id: 'exposed-logs',
    expects: 'No error log can be downloaded',
    severity: 'high',
    title: 'Anyone can read an error log',
    why: 'Logs reveal server paths and queries, and sometimes personal data.',
    fix: 'Delete the log, and point WP_DEBUG_LOG or PHP’s error_log at a file outside the web root.',
    evaluate: (facts) => evaluateServed(facts, ['log']),
  },
  {
    id: 'admin-tools',
    expects: 'No installer or database tool was left behind',
    severity: 'high',
    title: 'An installer or server tool was left behind',
    why: 'These scripts work outside the WordPress login. They show the server’s settings, and some can rewrite the database.',
    fix: 'Delete them.',
    evaluate(facts) {
      const tools = facts.read('leftovers').items.filter(({ kind }) => kind === 'tool')
      return failOnPaths({ count: tools.length, items: tools.map(({ path }) => path) })
    },
  },
  {
    id: 'unexplained-downloads',
    expects: 'No other file that looks private can be downloaded',
    severity: 'low',
    title: 'Files that might be private can be downloaded',
    why: 'They are archives that we could not look through, or data and settings that nothing ties to this site, such as a plugin’s samples.',
    fix: 'Open each one. If it is private, have the web server refuse it, and change any password in it.',
    evaluate: (facts) => evaluateServed(facts, ['unexplained', 'unopened']),
  },
]
