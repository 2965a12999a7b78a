import { useLoaderData } from '@remix-run/react'
import type { ComponentType } from 'react'

/** A route's component, for a page whose props are what its loader returns. */
export const withLoaderData = <Loader,>(
  Page: ComponentType<ReturnType<typeof useLoaderData<Loader>>>,
) =>
  function Route() {
    return (
      <Page {...(useLoaderData<Loader>() as ReturnType<typeof useLoaderData<Loader>> & object)} />
    )
  }
