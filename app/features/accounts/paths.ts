import { returnPath } from '~/platform/http/return-path'
import { withQuery } from '~/platform/http/urls'

export type ReturnTo = string | null | undefined

/** Adds `returnTo` to a path. A target that leaves the site is dropped. */
export const withReturn = (path: string, returnTo: ReturnTo) =>
  withQuery(path, { returnTo: returnPath(returnTo, '') })

export const signInPath = (returnTo?: ReturnTo) => withReturn('/auth', returnTo)

export const signUpPath = (returnTo?: ReturnTo) => withReturn('/auth/sign-up', returnTo)

export const twoStepPath = (returnTo?: ReturnTo) => withReturn('/account/two-step', returnTo)

/** The mails that anyone can request by entering an email, and the page that requests each. */
export const mailRequestPaths = {
  confirm: '/auth/resend',
  link: '/auth/link',
  reset: '/auth/reset',
} as const

export type MailType = keyof typeof mailRequestPaths

export const ACCOUNT_CRUMB = { label: 'Account', href: '/account' }

/** With a `returnTo` the label says so, to tell it from the header's plain "Sign in". */
export function signInLink(returnTo: ReturnTo) {
  const href = signInPath(returnTo)
  return { label: href === signInPath() ? 'Sign in' : 'Sign in to continue', href }
}
