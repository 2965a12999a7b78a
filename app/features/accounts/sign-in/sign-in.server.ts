import { Authenticator } from 'remix-auth'
import { FormStrategy } from 'remix-auth-form'
import { db, transact } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { FormError } from '~/platform/forms/form-error'
import { handleForm } from '~/platform/forms/handle-form.server'
import { errorNotice } from '~/platform/http/notice'
import { chosenPasswordHash } from '../account-cookies.server'
import { signInForm, type Credentials } from '../forms'
import { limitGuesses } from '../guesses.server'
import { passwordMatches } from '../passwords/password.server'
import { mailRequestPaths, withReturn } from '../paths'
import { returnToOf } from '../session.server'
import { completeSignIn } from './complete-sign-in.server'

const authenticator = new Authenticator<User | null>().use(
  new FormStrategy(async ({ form }) => {
    const [email, password] = [String(form.get('email')), String(form.get('password'))]
    const user = await db().user.findUnique({ where: { email } })
    const isRight = await passwordMatches(user?.passwordHash, password)
    return isRight && user?.emailConfirmedAt ? user : null
  }),
)

/** Depends only on this browser's cookies, so it cannot reveal whether the account exists. */
async function invalidCredentials(request: Request, email: string) {
  const hasJustRegistered = Boolean(await chosenPasswordHash(request, email))
  const resend = withReturn(mailRequestPaths.confirm, returnToOf(request))
  return new FormError({
    notice: errorNotice(
      'Invalid credentials',
      hasJustRegistered
        ? 'If you have just created this account, open the link in its confirmation email first.'
        : 'The email address or the password is wrong, or the address is not confirmed yet.',
      [{ label: 'Resend the confirmation email', href: resend }],
    ),
  })
}

async function checkPassword(request: Request, credentials: Credentials) {
  const { email } = credentials
  // remix-auth reads a body, and the request's own has been read.
  const validated = new Request(request.url, {
    method: 'POST',
    body: new URLSearchParams(credentials),
  })
  const guess = { kind: 'password', email, proved: 'nothing' } as const
  const checked = await limitGuesses(request, guess, () =>
    authenticator.authenticate('form', validated),
  )
  const response =
    checked &&
    (await transact(async (tx) => {
      // A reset may have replaced the password while it was being checked.
      const { id, passwordHash } = checked
      const user = await tx.user.findUnique({ where: { id, passwordHash } })
      return (
        user &&
        completeSignIn(tx, request, user, { proved: 'password', returnTo: returnToOf(request) })
      )
    }))
  if (!response) throw await invalidCredentials(request, email)
  return response
}

export const signIn = (request: Request) =>
  handleForm(request, signInForm, (credentials) => checkPassword(request, credentials))
