import { plural } from '~/platform/text'
import type { Leftover } from '../scan/payload'
import { failIf, failWith, NotChecked, type Facts, type Rule } from './rule'

const failIfServed = (kind: Leftover['kind']) => (facts: Facts) => {
  const { items, omitted } = facts.read('leftovers')
  const paths = (answer: boolean | null) =>
    items.filter((item) => item.kind === kind && item.served === answer).map(({ path }) => path)
  const [exposed, unanswered] = [paths(true), paths(null)]

  const gaps = omitted > 0 ? [`${plural(omitted, 'more leftover file')} went untried.`] : []
  if (unanswered.length > 0) {
    const gap = `The site could not ask itself whether it hands out: ${unanswered.join(', ')}.`
    if (exposed.length === 0) throw new NotChecked(gap)
    gaps.push(gap)
  }
  return { ...failWith(exposed), gaps }
}

type Endpoint = 'xmlrpc' | 'rest_users' | 'author_archives' | 'directory_listing'

const failIfOpen = (endpoint: Endpoint, evidence: string) => (facts: Facts) => {
  const isOpen = facts.read('endpoints')[endpoint]
  if (isOpen === null) throw new NotChecked('The site gave no answer at that address.')
  return failIf(isOpen, evidence)
}

export const exposureRules: Rule[] = [
  {
    id: 'exposed-secrets',
    expects: 'No copy of the configuration can be downloaded',
    severity: 'critical',
    title: 'Anyone can download a copy of the configuration',
    why: 'Such files hold the database password and the keys that sign logins.',
    fix: 'Delete the files, then change the database password and every key in them.',
    evaluate: failIfServed('secrets'),
  },
  {
    id: 'exposed-backups',
    expects: 'No backup or database dump can be downloaded',
    severity: 'critical',
    title: 'Anyone can download a backup',
    why: 'A backup holds password hashes and customer data, and scanners guess file names all day.',
    fix: 'Move the files off the web server. Search its access log for downloads, which may be a reportable breach.',
    evaluate: failIfServed('backup'),
  },
  {
    id: 'exposed-repository',
    expects: 'No version control folder can be downloaded',
    severity: 'high',
    title: 'Anyone can download the source history',
    why: 'The site’s code can be rebuilt from it, with every secret that was ever committed.',
    fix: 'Have the web server refuse paths that start with a dot, or deploy without the folder.',
    evaluate: failIfServed('repository'),
  },
  {
    id: 'exposed-logs',
    expects: 'No error log can be downloaded',
    severity: 'high',
    title: 'Anyone can read an error log',
    why: 'Logs reveal server paths and queries, and sometimes personal data.',
    fix: 'Delete the log, and point WP_DEBUG_LOG at a file outside the web root.',
    evaluate: failIfServed('log'),
  },
  {
    id: 'admin-tools',
    expects: 'No installer or database tool was left behind',
    severity: 'high',
    title: 'An installer or server tool was left behind',
    why: 'These scripts work outside the WordPress login, and some can rewrite the database.',
    fix: 'Delete them.',
    evaluate: (facts) =>
      failWith(facts.read('leftovers').items.flatMap((it) => (it.kind === 'tool' ? it.path : []))),
  },
  {
    id: 'errors-shown',
    expects: 'PHP errors are hidden from visitors',
    severity: 'medium',
    title: 'Visitors can see PHP errors',
    why: 'Error messages give away paths and details of the code.',
    fix: 'Set WP_DEBUG_DISPLAY to false in wp-config.php, and turn off display_errors in PHP.',
    evaluate: (facts) => failIf(facts.read('settings').errors_shown, 'Error display is on'),
  },
  {
    id: 'repair-page',
    expects: 'The database repair page is off',
    severity: 'medium',
    title: 'The database repair page is open to everyone',
    why: 'It asks for no login, lists your tables and can tie up the database.',
    fix: 'Remove WP_ALLOW_REPAIR from wp-config.php.',
    evaluate: (facts) => failIf(facts.read('settings').repair_page, 'WP_ALLOW_REPAIR is true'),
  },
  {
    id: 'xmlrpc',
    expects: 'XML-RPC is closed',
    severity: 'medium',
    title: 'XML-RPC is open',
    why: 'It is a second door for guessing passwords, which login-page defenses often miss.',
    fix: 'Block xmlrpc.php at the web server, unless Jetpack or a publishing app needs it.',
    evaluate: failIfOpen('xmlrpc', 'xmlrpc.php lists its login or pingback methods'),
  },
  {
    id: 'rest-users',
    expects: 'The REST API keeps user names private',
    severity: 'low',
    title: 'The REST API lists user names',
    why: 'A user name is half of a login.',
    fix: 'Require a login for the users route, with a security plugin or the rest_endpoints filter.',
    evaluate: failIfOpen('rest_users', 'The route wp/v2/users answers a signed-out visitor'),
  },
  {
    id: 'author-archives',
    expects: 'Author pages keep user names private',
    severity: 'low',
    title: 'Author pages reveal user names',
    why: 'Counting up from ?author=1 gives an attacker a list of accounts to try.',
    fix: 'Turn off author archives, or give each author a slug that differs from the login.',
    evaluate: failIfOpen(
      'author_archives',
      'A request for ?author= and a number answers with a name',
    ),
  },
  {
    id: 'directory-listing',
    expects: 'The uploads folder cannot be browsed',
    severity: 'medium',
    title: 'Anyone can browse the uploads folder',
    why: 'Files that were never linked, such as form attachments, are there to be found.',
    fix: 'Turn off listings: “Options -Indexes” in Apache, or “autoindex off” in nginx.',
    evaluate: failIfOpen('directory_listing', 'The folder answers with an index of its files'),
  },
  {
    id: 'server-version',
    expects: 'Headers do not give software versions',
    severity: 'low',
    title: 'The server announces its software versions',
    why: 'It helps attackers pick out sites that run a flawed release.',
    fix: 'Turn off expose_php in PHP, and version tokens in the web server.',
    evaluate: (facts) =>
      failIf(facts.read('home_page').server_version, 'Server or X-Powered-By holds a version'),
  },
]
