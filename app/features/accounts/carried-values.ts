// What follows a visitor from one sign-in page to the next.
import { useLocation } from '@remix-run/react'
import { useEffect } from 'react'
import { returnPath } from '~/platform/http/return-path'
import { tabValue } from '~/ui/enhance/tab-storage'

export const useReturnTo = () =>
  returnPath(new URLSearchParams(useLocation().search).get('returnTo'), '')

const carried = tabValue<{ email: string; to: string }>('carried-email')

/** An email that was typed but not sent follows a link to another sign-in page, outside its URL. */
export function useCarriedEmail(fieldId: string) {
  useEffect(() => {
    const field = document.getElementById(fieldId)
    if (!(field instanceof HTMLInputElement)) return

    const arrived = carried.take()
    const isUntouched = field.value === field.defaultValue && field !== document.activeElement
    if (arrived?.to === location.pathname && isUntouched) field.value = arrived.email

    const carry = ({ target }: Event) => {
      const to = target instanceof Element && target.closest('a')?.pathname
      if (to && to.startsWith('/auth') && field.value) carried.put({ email: field.value, to })
    }
    addEventListener('click', carry)
    return () => removeEventListener('click', carry)
  }, [fieldId])
}
