import {
  addStaff,
  listStaff,
  removeStaff,
  resetTwoStep,
} from '~/features/accounts/staff-role.server'
import { migrate } from '~/platform/db/apply-migrations.server'
import { normalizeEmail } from '~/platform/forms/email'
import { OperatorError } from '~/platform/logging/operator-error'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { openData } from '~/platform/storage/site-data.server'

async function add(email: string) {
  const link = await addStaff(email)
  const next = link
    ? `Give them this link, which works once and lasts an hour, to choose a password:\n${link}`
    : `They sign in with their own password at:\n${absoluteUrl('/admin')}`
  return `${email} is on the staff. The back office opens once they have two-step verification.\n${next}`
}

async function remove(email: string) {
  await removeStaff(email)
  return `${email} is off the staff and signed out. Their ordinary account remains.`
}

async function reset(email: string) {
  await resetTwoStep(email)
  return `${email} is signed out, and can sign in without a code and set up a new app.`
}

async function list() {
  const lines = (await listStaff()).map(({ email, emailConfirmedAt, totpEnabledAt }) => {
    if (!emailConfirmedAt) return `${email}\tneeds a password`
    return `${email}\t${totpEnabledAt ? 'ready' : 'needs two-step verification'}`
  })
  return lines.join('\n') || 'There are no staff. Add one with: rampart staff add <email>'
}

const actionsOnEmail = new Map(Object.entries({ add, remove, 'reset-two-step': reset }))

function parse([name = '', typed, ...rest]: string[]) {
  if (name === 'list' && typed === undefined) return list
  const action = actionsOnEmail.get(name)
  if (!action || typed === undefined || rest.length > 0) {
    throw new OperatorError(
      'Usage: rampart staff list, or rampart staff add|remove|reset-two-step <email>',
    )
  }
  const email = normalizeEmail(typed)
  if (!email) throw new OperatorError(`"${typed}" is not an email address.`)
  return () => action(email)
}

export async function run(args: string[]) {
  const action = parse(args)
  await openData()
  await migrate()
  console.log(await action())
}
