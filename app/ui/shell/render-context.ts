import { createContext } from 'react'

/** Known only while the server renders. */
export const RequestContext = createContext<{ nonce?: string; requestId?: string }>({})
