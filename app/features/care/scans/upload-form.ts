import { defineForm } from '~/platform/forms/definition'
import { field, optionalText } from '~/platform/forms/fields'

export const uploadForm = defineForm({
  id: 'upload',
  fields: {
    // Forms validate only text. This placeholder field carries the file's error message.
    scan: field(() => null),
    code: optionalText({ label: 'Pairing code', max: 100 }),
  },
  secrets: ['scan'],
})
