import { defineForm } from '~/platform/forms/definition'
import { field, requiredText, websiteField } from '~/platform/forms/fields'

export const addSiteForm = defineForm({
  id: 'add-site',
  fields: { url: websiteField },
  failure: { title: 'Site not added', text: 'Please try again.' },
})

export const expectedForm = defineForm({
  id: 'expected',
  fields: {
    reason: requiredText({
      label: 'Reason',
      max: 500,
      multiline: true,
      message: 'Please say why this finding is expected',
    }),
    evidenceVersion: field((typed) => typed),
  },
  failure: { title: 'Finding not marked', text: 'Please try again.' },
  kept: { reason: 'Reason' },
})
