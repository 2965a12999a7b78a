import { accountRules } from './accounts'
import { failIf, failOn, NotChecked, type Facts, type Rule } from './rule'
import { transportRules } from './transport'

type Header =
  'hsts' | 'content_security_policy' | 'frame_protection' | 'nosniff' | 'referrer_policy'

const requireHeader = (header: Header, name: string) => (facts: Facts) =>
  failIf(!facts.read('home_page')[header], `The home page sends no ${name}`)

const headerRules: Rule[] = [
  {
    id: 'hsts',
    expects: 'Browsers are told to insist on HTTPS',
    severity: 'low',
    title: 'Browsers are not told to insist on HTTPS',
    why: 'A visit that starts over plain HTTP can be diverted before it is redirected.',
    fix: 'Once HTTPS works everywhere, send “Strict-Transport-Security: max-age=31536000”. Browsers will then refuse plain HTTP for a year.',
    evaluate: requireHeader('hsts', 'Strict-Transport-Security header'),
  },
  {
    id: 'content-security-policy',
    expects: 'A content security policy is set',
    severity: 'low',
    title: 'There is no content security policy',
    why: 'A policy limits what an injected script can load or send.',
    fix: 'Try a policy in report-only mode, then enforce it. An untested one can stop the editor and embedded content.',
    evaluate: requireHeader('content_security_policy', 'Content-Security-Policy header'),
  },
  {
    id: 'frame-protection',
    expects: 'Other sites cannot frame this one',
    severity: 'low',
    title: 'Other sites can frame this one',
    why: 'A hidden frame can trick visitors into clicking your buttons.',
    fix: 'Send “X-Frame-Options: SAMEORIGIN”, unless other sites embed your pages on purpose.',
    evaluate: requireHeader('frame_protection', 'X-Frame-Options header or frame-ancestors rule'),
  },
  {
    id: 'nosniff',
    expects: 'Browsers are told not to guess file types',
    severity: 'low',
    title: 'Browsers may guess file types',
    why: 'An uploaded file can then be run as a script.',
    fix: 'Send “X-Content-Type-Options: nosniff”.',
    evaluate: requireHeader('nosniff', 'X-Content-Type-Options header'),
  },
  {
    id: 'referrer-policy',
    expects: 'A referrer policy is set',
    severity: 'low',
    title: 'There is no referrer policy',
    why: 'Older browsers pass the full address of your pages to the sites they link to.',
    fix: 'Send “Referrer-Policy: strict-origin-when-cross-origin”.',
    evaluate: requireHeader('referrer_policy', 'Referrer-Policy header'),
  },
]

function permissions(facts: Facts) {
  const signal = facts.read('permissions')
  if (!signal.posix) throw new NotChecked('PHP cannot read file permissions on Windows.')
  return signal
}

export const hardeningRules: Rule[] = [
  ...transportRules,
  ...accountRules,
  {
    id: 'salts',
    expects: 'The keys and salts are long and unique',
    severity: 'medium',
    title: 'The secret keys are missing, short or repeated',
    why: 'They sign login cookies. Short ones can be guessed, and stand-ins for missing ones are kept in the database, where any leak exposes them.',
    fix: 'Put eight new random values in wp-config.php. Everyone will be signed out once, and plugins that encrypt with these keys, such as some for mail or two-step sign-in, must be set up again.',
    evaluate: (facts) =>
      failIf(facts.read('settings').weak_salts, 'At least one of the eight keys and salts is weak'),
  },
  {
    id: 'file-editing',
    expects: 'Code cannot be edited from the dashboard',
    severity: 'medium',
    title: 'Code can be edited from the dashboard',
    why: 'One stolen administrator password is then enough to run any code.',
    fix: 'Set DISALLOW_FILE_EDIT to true in wp-config.php.',
    evaluate: (facts) =>
      failIf(facts.read('settings').file_editing, 'DISALLOW_FILE_EDIT is not set'),
  },
  {
    id: 'unfiltered-uploads',
    expects: 'Uploads are limited to safe file types',
    severity: 'high',
    title: 'Any type of file can be uploaded',
    why: 'That includes PHP scripts.',
    fix: 'Remove ALLOW_UNFILTERED_UPLOADS from wp-config.php, and allow single types as needed.',
    evaluate: (facts) =>
      failIf(facts.read('settings').unfiltered_uploads, 'ALLOW_UNFILTERED_UPLOADS is true'),
  },
  {
    id: 'database-root',
    expects: 'The site has a database user of its own',
    severity: 'high',
    title: 'WordPress connects to the database as root',
    why: 'One injection flaw would reach every database on the server.',
    fix: 'Create a user with rights to this site’s database alone, then put its name and password in wp-config.php.',
    evaluate: (facts) => failIf(facts.read('settings').database_root, 'DB_USER is the superuser'),
  },
  {
    id: 'config-permissions',
    expects: 'Other accounts on the server cannot read wp-config.php',
    severity: 'low',
    title: 'Other accounts on the server can read wp-config.php',
    why: 'It holds the database password, which matters most on shared hosting.',
    fix: 'Set its mode to 640 or 440, but first make sure that PHP runs as the file’s owner or in its group. If PHP cannot read it, the site goes down.',
    evaluate: (facts) =>
      failIf(permissions(facts).config_readable, 'Its mode lets everyone read it'),
  },
  {
    id: 'world-writable',
    expects: 'No file or folder is writable by everyone',
    severity: 'medium',
    title: 'Every account on the server can change some files',
    why: 'On shared hosting, a break-in at a neighboring site can spread to yours.',
    fix: 'Set folders to 755 and files to 644. First make PHP’s account the owner of those that it writes to, such as uploads, or uploading will fail.',
    evaluate: (facts) => failOn(permissions(facts).world_writable),
  },
  // All are set in one place, so together they are one cause.
  ...headerRules.map((rule) => ({ ...rule, targets: ['headers'] })),
]
