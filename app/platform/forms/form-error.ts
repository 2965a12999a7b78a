import type { Notice } from '../http/notice'

type Details = { status?: number; fields?: Record<string, string>; notice?: Notice }

/** Thrown inside a form's action to send the form back, filled in, with these messages. */
export class FormError extends Error {
  constructor(readonly details: Details) {
    super('The form was rejected')
  }
}
