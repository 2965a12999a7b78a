export const EMAIL = { name: 'Email', error: 'Please enter a valid email address' }

export const NAME = { name: 'Name', error: 'Name must be at least 2 characters' }

export const WEBSITE = {
  name: 'Website URL',
  hint: 'Such as example.com',
  error: 'Please enter a valid website URL',
}
