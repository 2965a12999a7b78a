import { failIf, type Facts, type Rule } from './rule'

type Header =
  'hsts' | 'content_security_policy' | 'frame_protection' | 'nosniff' | 'referrer_policy'

const requireHeader = (header: Header, name: string) => (facts: Facts) =>
  failIf(!facts.read('home_page')[header], `The home page sends no ${name}`)

const rules: Rule[] = [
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

/** All are set in one place, so together they are one cause. */
export const headerRules = rules.map((rule) => ({ ...rule, targets: ['headers'] }))
