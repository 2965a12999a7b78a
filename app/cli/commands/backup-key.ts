import { writeFile } from 'node:fs/promises'
import { generateIdentity, identityToRecipient } from 'age-encryption'
import { asOperatorError, OperatorError } from '~/platform/logging/operator-error'

/** Reads no settings, since the site cannot start until it has this key. */
export async function run([file, ...extra]: string[]) {
  if (extra.length > 0 || file?.startsWith('-')) {
    throw new OperatorError('Give one file, or nothing. See: rampart backup-key --help')
  }
  const identity = await generateIdentity()
  const recipient = await identityToRecipient(identity)
  // The format of age-keygen, so that age itself can read it.
  const text = `# created: ${new Date().toISOString()}\n# public key: ${recipient}\n${identity}\n`
  if (file) {
    await writeFile(file, text, { flag: 'wx', mode: 0o600, flush: true }).catch(
      (error: unknown) => {
        throw asOperatorError(
          error,
          `No key was made. Name a new file in a folder that you can write`,
        )
      },
    )
  } else {
    process.stdout.write(text)
  }
  console.error(
    `Keep ${file ?? 'the secret key (AGE-SECRET-KEY-…)'} off this server. Without it, no backup can be restored.\n` +
      `Add this line to the site's settings:\nBACKUP_AGE_RECIPIENTS=${recipient}`,
  )
}
