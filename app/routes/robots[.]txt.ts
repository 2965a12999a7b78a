import { robots } from '~/features/marketing/crawler-files.server'

export const loader = robots
