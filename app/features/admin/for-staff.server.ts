import { requireStaff } from '~/features/accounts/session.server'

type Args = { request: Request; params: { id?: string } }

/** A loader that only staff get past. `id` is the path's parameter of that name, if it has one. */
export const forStaff =
  <Data>(load: (request: Request, id: string) => Data) =>
  async ({ request, params }: Args) => {
    await requireStaff(request)
    return load(request, params.id ?? '')
  }
