import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { matchRoutes } from '@remix-run/react'

export type Route = {
  id: string
  path: string
  hasAction: boolean
  hasLoader: boolean
  isPage: boolean
}

// In a process of its own, because the build loads the whole site.
const LIST = `
  const { routes } = await import('./build/server/index.js')
  const pathOf = (route) => (route ? [...pathOf(routes[route.parentId]), route.path] : [])
  console.log(JSON.stringify(Object.values(routes).filter(({ id }) => id !== 'root').map((route) => ({
    id: route.id,
    path: '/' + pathOf(route).filter(Boolean).join('/'),
    hasAction: 'action' in route.module,
    hasLoader: 'loader' in route.module,
    isPage: 'default' in route.module,
  }))))`

/** The routes of the build, so that a new one is tested without anyone listing it. */
export async function readRouteTable() {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--input-type=module',
    '-e',
    LIST,
  ])
  const routes: Route[] = JSON.parse(stdout)
  // A layout shares its path with its index route, and the one with the action is the one to find.
  routes.sort((a, b) => Number(b.hasAction) - Number(a.hasAction))
  const routeAt = (path: string) => matchRoutes(routes, path)?.[0]?.route
  const pagePaths = [...new Set(routes.filter(({ isPage }) => isPage).map(({ path }) => path))]
  return { routes, routeAt, pagePaths }
}

export type RouteTable = Awaited<ReturnType<typeof readRouteTable>>

export const examplePath = ({ path }: Route) =>
  path.replace(/:\w+/g, '0'.repeat(40)).replace('*', 'no/such/page')
