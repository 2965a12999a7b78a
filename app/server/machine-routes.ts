import { FORM_BODY_LIMIT } from '~/platform/http/body.server'

const MB = 1024 * 1024

type Rule = {
  prefix: string
  bodyLimit: number
  /** Authenticated by a signature or a token, so its origin does not matter. */
  anyOrigin?: boolean
}

/** The routes that are not ordinary forms. Each also passes its limit to `readBody`. */
const rules: Rule[] = [
  { prefix: '/webhooks/', bodyLimit: MB, anyOrigin: true },
  { prefix: '/api/scans', bodyLimit: 5 * MB, anyOrigin: true },
  { prefix: '/api/connection', bodyLimit: FORM_BODY_LIMIT, anyOrigin: true },
  { prefix: '/audit/upload', bodyLimit: 5 * MB + FORM_BODY_LIMIT },
]

export const ruleFor = (path: string): Omit<Rule, 'prefix'> =>
  rules.find(({ prefix }) => path.startsWith(prefix)) ?? { bodyLimit: FORM_BODY_LIMIT }
