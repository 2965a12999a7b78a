import { securityTxt } from '~/features/marketing/crawler-files.server'

export const loader = securityTxt
