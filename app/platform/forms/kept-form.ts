import { isRouteErrorResponse } from '@remix-run/react'
import type { Rejection } from './definition'

/** A post from someone who is signed out, sent back to them. `labels` names the fields to show. */
export type KeptForm = Rejection & { labels: Record<string, string>; verb: 'save' | 'send' }

export const keptFormIn = (error: unknown) =>
  isRouteErrorResponse(error) && error.status === 401 && error.data?.formId
    ? (error.data as KeptForm)
    : null
