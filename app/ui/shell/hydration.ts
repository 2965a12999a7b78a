import { useMatches } from '@remix-run/react'

type Handle = { hydrate?: boolean | ((data: unknown) => boolean) }

/** A route's `handle` when it has fields to fill, a dialog or a countdown. Others ship no React. */
export const hydrated: Handle = { hydrate: true }

/** The same, for a route that needs it only in some states, such as with its dialog open. */
export const hydratedWhen = <Data>(isNeeded: (data: Data) => boolean): Handle => ({
  hydrate: (data) => isNeeded(data as Data),
})

export function useHydrates() {
  return useMatches().some(({ handle, data }) => {
    const hydrate = (handle as Handle | undefined)?.hydrate
    return typeof hydrate === 'function' ? Boolean(data) && hydrate(data) : hydrate
  })
}
