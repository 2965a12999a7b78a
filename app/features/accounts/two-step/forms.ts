import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { choiceField } from '~/platform/forms/fields'
import { codeField, currentPasswordField } from '../account-fields'

export const codeForm = defineForm({
  id: 'code',
  schema: z.object({ code: codeField }),
  secrets: ['code'],
})

export const twoStepForm = defineForm({
  id: 'two-step',
  schema: z.object({
    change: choiceField(['set-up', 'codes', 'off'], 'Please choose what to change'),
    password: currentPasswordField,
  }),
  secrets: ['password'],
})

export const WRONG_CODE = 'That code is wrong or has been used. Enter the next one from your app'
