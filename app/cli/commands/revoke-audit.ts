import { revokeAuditTokens } from '~/features/organizations/site-tokens.server'
import { migrate } from '~/platform/db/apply-migrations.server'
import { normalizeEmail } from '~/platform/forms/email'
import { OperatorError } from '~/platform/logging/operator-error'
import { openData } from '~/platform/storage/site-data.server'
import { plural } from '~/platform/text'

export async function run([typed = '']: string[]) {
  const email = normalizeEmail(typed)
  if (!email) throw new OperatorError('Give the email address that asked for the audit.')
  await openData()
  await migrate()
  const count = await revokeAuditTokens(email)
  console.log(`Revoked ${plural(count, 'link or pairing code', 'links and pairing codes')}.`)
}
