import { genericZip } from '~/features/care/plugin/zip-response.server'

export const loader = () => genericZip()
