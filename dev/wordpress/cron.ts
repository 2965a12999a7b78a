import { vi } from 'vitest'
import type { Site } from './site'

const CARE = 'CareAudit\\Care'
const EVENTS = `array_keys(array_filter(_get_cron_array(), fn ($hooks) => isset($hooks[${CARE}\\Event::HOOK])))`

/** The names of the plugin's options, and in how many seconds each of its events is due. */
export const tracesOn = (site: Site): Promise<{ options: string[]; events: number[] }> =>
  site
    .php(
      `return [
    'options' => $wpdb->get_col("SELECT option_name FROM $wpdb->options WHERE option_name LIKE '%care_audit%'"),
    'events' => array_keys(array_filter(_get_cron_array(), fn ($hooks) => preg_grep('/care_audit/', array_keys($hooks)))),
  ];`,
    )
    .then(({ options, events }) => ({
      options,
      events: events.map((time: number) => Math.round(time - Date.now() / 1000)),
    }))

/** PHP that moves the connection's times and its event back, as if that much time had gone by. */
export const after = (seconds: number) => `
  $connection = ${CARE}\\Connection::current();
  $times = array_filter(wp_array_slice_assoc((array) $connection, ['scanAt', 'checkAt', 'retryAt', 'cronAt']));
  $connection->update(array_map(fn ($time) => $time - ${seconds}, $times));
  foreach (${EVENTS} as $time) ${CARE}\\Event::set($time - ${seconds});`

/** PHP that makes the next scan due. The provider's clock has not moved, so it is not asked. */
export const SCAN_DUE = `
  ${CARE}\\Connection::current()->update(['scanAt' => time()]);
  ${CARE}\\Event::plan();`

/** PHP that leaves a small scheduled scan ready to deliver, which is quicker than taking one. */
export const SCAN_TAKEN = `
  $scan = CareAudit\\Scan::create(true);
  $scan->signals['environment'] = (new CareAudit\\Collectors\\Environment())->step($scan);
  $scan->phase = CareAudit\\Scan::BROWSER;
  $scan->save();
  ${SCAN_DUE}`

/** Requests wp-cron.php once, as a real cron job does. */
export async function requestCron(site: Site) {
  await (await site.fetch(new URL('../wp-cron.php', site.adminUrl).href)).text()
}

/** Waits until the plugin has done all that is due, and has planned its next event. */
export const cronSettled = (site: Site) =>
  vi.waitUntil(
    () =>
      site.php(`$connection = ${CARE}\\Connection::current();
        return $connection === null || $connection->isCopy()
          || ${CARE}\\Worker::due($connection) === null && ${EVENTS} === [$connection->dueAt()]
            && (new CareAudit\\Row(CareAudit\\Store::CONNECTION_LOCK))->value === null;`),
    { timeout: 90_000, interval: 250 },
  )

/** Runs that PHP first, then cron to its end. */
export async function runCron(site: Site, before = '') {
  if (before) await site.php(before)
  await requestCron(site)
  await cronSettled(site)
}

/** As `wp cron event run` does: from the command line, with another php.ini. */
export const runCronOnCommandLine = (site: Site, before = '') =>
  site.php(
    `${before}
     wp_clear_scheduled_hook(${CARE}\\Event::HOOK);
     do_action(${CARE}\\Event::HOOK);`,
    `define('DOING_CRON', true); define('WP_CLI', true); $_SERVER['SCRIPT_FILENAME'] = '/usr/bin/wp';`,
  )
