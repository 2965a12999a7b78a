import { newEmail } from './mail'

// Valid posts for the public forms. Each call is a new person.

export const auditFields = (changes: Record<string, string> = {}) => ({
  email: newEmail(),
  website_url: 'example.com',
  industry: 'Healthcare',
  ...changes,
})

export const prospectFields = (changes: Record<string, string> = {}) => ({
  name: 'Pat Doe',
  siteUrl: 'example.com',
  email: newEmail(),
  ...changes,
})

export const contactFields = (changes: Record<string, string> = {}) => ({
  name: 'Pat Doe',
  email: newEmail(),
  message: 'Do you sign a business associate agreement?',
  ...changes,
})
