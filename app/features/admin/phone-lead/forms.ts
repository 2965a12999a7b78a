import * as z from 'zod/mini'
import { cleanLine } from '~/platform/forms/clean'
import { defineForm, type Answers } from '~/platform/forms/definition'
import {
  companyField,
  emailField,
  field,
  MESSAGE_MAX,
  nameField,
  optionalText,
  phoneField,
  refuse,
  websiteField,
} from '~/platform/forms/fields'
import { NEXT_STEP_LABEL, nextStepField } from '../lead/forms'

/** A required field that may be left empty, and otherwise has the same messages. */
const orEmpty = (required: z.ZodMiniType<string>) =>
  field((typed) => {
    if (!cleanLine(typed)) return null
    const { data, error } = required.safeParse(typed)
    return data ?? refuse(error?.issues[0]?.message ?? 'Check this field')
  })

export const phoneLeadLabels = {
  name: 'Name',
  phone: 'Phone',
  email: 'Email',
  company: 'Company',
  websiteUrl: 'Website',
  note: 'Note',
  nextStepOn: NEXT_STEP_LABEL,
}

export const phoneLeadForm = defineForm({
  id: 'phone-lead',
  fields: {
    name: nameField,
    phone: phoneField,
    email: orEmpty(emailField),
    company: companyField,
    websiteUrl: orEmpty(websiteField),
    note: optionalText({ label: 'Note', max: MESSAGE_MAX, multiline: true }),
    nextStepOn: nextStepField,
  },
  kept: phoneLeadLabels,
  failure: { title: 'Not saved', text: 'What you typed is still here: please try again.' },
})

export type PhoneLead = Answers<typeof phoneLeadForm>
