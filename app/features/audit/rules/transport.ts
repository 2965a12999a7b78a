import { addDays, DAY, formatDate } from '~/platform/time'
import { failIf, failWith, NotChecked, type Facts, type Rule, type RuleResult } from './rule'

const NOTICE_DAYS = 14

function transport(facts: Facts) {
  if (!facts.read('settings').https) throw new NotChecked('The site does not use HTTPS.')
  return facts.read('transport')
}

function evaluateCertificate(facts: Facts): RuleResult {
  const { certificate } = transport(facts)
  if (!certificate) throw new NotChecked('The site could not read its own certificate.')
  const { issued_on: issued, expires_on: expires } = certificate
  const where = 'The certificate that the site gets from its own address'
  if (expires < facts.today) {
    return failWith([`${where} expired on ${formatDate(expires)}`], {
      severity: 'high',
      title: 'The certificate has expired',
    })
  }
  // Certificates renew with a third of their life left, and some live for only six days.
  const lifetime = (Date.parse(expires) - Date.parse(issued)) / DAY
  const notice = Math.min(NOTICE_DAYS, Math.floor(lifetime / 4))
  return failIf(
    expires <= addDays(facts.today, notice),
    `${where} expires on ${formatDate(expires)}`,
  )
}

export const transportRules: Rule[] = [
  {
    id: 'https',
    expects: 'The site’s address uses HTTPS',
    severity: 'high',
    title: 'The site does not use HTTPS',
    why: 'Passwords and form entries cross the network in the clear.',
    fix: 'Install a certificate, and check that the site opens over https. Only then change both addresses under Settings > General, or you will be locked out.',
    evaluate: (facts) =>
      failIf(!facts.read('settings').https, 'The site address starts with http://'),
  },
  {
    id: 'https-redirect',
    expects: 'Plain HTTP is redirected to HTTPS',
    severity: 'medium',
    title: 'The site also answers over plain HTTP',
    why: 'A visitor who follows an old link stays on a connection that anyone on their network can read or alter.',
    fix: 'Have the web server redirect every http address to https. Behind a proxy or CDN, set the redirect there, or it can loop.',
    evaluate(facts) {
      const { redirects_to_https: redirects } = transport(facts)
      if (redirects === null) throw new NotChecked('The site gave no answer over plain HTTP.')
      return failIf(!redirects, 'The home page is served at its http:// address')
    },
  },
  {
    id: 'certificate',
    expects: 'The certificate is not about to expire',
    severity: 'medium',
    title: 'The certificate is about to expire',
    why: 'Browsers turn visitors away from a site whose certificate has expired.',
    fix: 'Renew it, and find out why it did not renew by itself.',
    evaluate: evaluateCertificate,
  },
]
