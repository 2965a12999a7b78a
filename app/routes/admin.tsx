import { Outlet } from '@remix-run/react'
import { forStaff } from '~/features/admin/for-staff.server'
import { loadWarnings } from '~/features/admin/warnings/load-warnings.server'

/** What every staff page warns of. It guards only itself: Remix can run any loader alone. */
export const loader = forStaff(() => loadWarnings())

export default function BackOffice() {
  return <Outlet />
}
