import { leftoverRules } from './leftovers'
import { failIf, NotChecked, type Facts, type Rule } from './rule'

type Endpoint = 'xmlrpc' | 'rest_users' | 'author_archives' | 'directory_listing'

const failIfOpen = (endpoint: Endpoint, evidence: string) => (facts: Facts) => {
  const isOpen = facts.read('endpoints')[endpoint]
  if (isOpen === null && !facts.has('home_page')) throw new NotChecked(facts.reasonFor('home_page'))
  if (isOpen === null) throw new NotChecked('The site gave no answer at that address.')
  return failIf(isOpen, evidence)
}

export const exposureRules: Rule[] = [
  ...leftoverRules,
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
    expects: 'XML-RPC takes no sign-ins',
    severity: 'medium',
    title: 'XML-RPC takes sign-ins',
    why: 'It is a second door for guessing passwords, which login-page defenses often miss.',
    fix: 'Turn its sign-in off with the xmlrpc_enabled filter, or block xmlrpc.php at the web server. Jetpack and some publishing apps stop working without it.',
    evaluate: failIfOpen('xmlrpc', 'xmlrpc.php asks for a user name and password'),
  },
  {
    id: 'rest-users',
    expects: 'The REST API keeps logins private',
    severity: 'low',
    title: 'The REST API lists user names',
    why: 'A user name is half of a login.',
    fix: 'Give each author a slug that differs from the login, or refuse the users route to signed-out visitors. The editor needs that route when signed in.',
    targets: ['user-names'],
    evaluate: failIfOpen('rest_users', 'The route wp/v2/users answers a signed-out visitor'),
  },
  {
    id: 'author-archives',
    expects: 'Author pages keep logins private',
    severity: 'low',
    title: 'Author pages reveal user names',
    why: 'Counting up from ?author=1 gives an attacker a list of accounts to try.',
    fix: 'Turn off author archives, or give each author a slug that differs from the login. Either changes the addresses of those pages.',
    targets: ['user-names'],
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
