import { generateIdentity, identityToRecipient } from 'age-encryption'

const recipient = await identityToRecipient(await generateIdentity())

/** What a live site needs in order to start. Nobody can read its backups. */
export const httpsSettings = (APP_URL = 'https://www.example.com') => ({
  APP_URL,
  TRUST_PROXY: '1',
  BACKUP_AGE_RECIPIENTS: recipient,
})
