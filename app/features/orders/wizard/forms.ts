import { planIds } from '~/content/catalog'
import { defineForm } from '~/platform/forms/definition'
import { choiceField, field, isTicked, refuse } from '~/platform/forms/fields'

export const planForm = defineForm({
  id: 'plan',
  fields: { plan: choiceField(planIds, 'Please choose a plan') },
})

export const confirmForm = defineForm({
  id: 'confirm',
  fields: {
    acceptTerms: field(
      (typed) => isTicked(typed) || refuse('You must accept the terms and conditions'),
    ),
  },
})
