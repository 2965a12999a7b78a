import { securityTxt } from '~/features/site/crawler-files.server'

export const loader = securityTxt
