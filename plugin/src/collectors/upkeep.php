<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Database;
use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

final class Upkeep implements Collector
{
    private const BACKUP_TASK = '/backups?(?:[_-](?:database|db|files|full|cron|event|schedule|job|task|hook|daily))*$'
        . '|^wpvivid_main_schedule/i';
    /** A backup plugin schedules these as soon as it is activated, whether or not it makes backups. */
    private const HOUSEKEEPING = '/clean|purge|delete|prune|check|noti|remind|monitor|resume|ping|track|report|log/i';

    public function step(Scan $scan): ?array
    {
        global $wpdb;
        $options = "FROM $wpdb->options WHERE";
        return [
            'overdue_tasks' => self::overdueTasks(),
            'autoload_bytes' => Database::number(
                "SELECT SUM(LENGTH(option_value)) $options autoload IN ('yes', 'on', 'auto', 'auto-on')"
            ),
            'expired_transients' => Database::number(
                "SELECT COUNT(*) $options option_name LIKE %s AND option_value < %d",
                $wpdb->esc_like('_transient_timeout_') . '%',
                time()
            ),
            'posts' => Database::number("SELECT COUNT(*) FROM $wpdb->posts"),
            'object_cache' => (bool) wp_using_ext_object_cache(),
            'page_cache' => WP_CACHE && is_file(WP_CONTENT_DIR . '/advanced-cache.php'),
            'opcache' => WebServer::php()['opcache'],
            'backup_scheduled' => self::isBackupScheduled(),
        ];
    }

    private static function isBackupScheduled(): bool
    {
        $hooks = array_keys(array_replace([], ...array_values(_get_cron_array() ?: [])));
        // BackWPup schedules jobs before it has been set up, so one of them must have run.
        $hasRun = array_filter(array_column((array) get_site_option('backwpup_jobs', []), 'lastrun'));
        return preg_grep(self::HOUSEKEEPING, preg_grep(self::BACKUP_TASK, $hooks), PREG_GREP_INVERT)
            || ($hasRun && in_array('backwpup_cron', $hooks, true));
    }

    private static function overdueTasks(): int
    {
        $overdue = 0;
        foreach (wp_get_ready_cron_jobs() as $due => $hooks) {
            $overdue += $due < time() - DAY_IN_SECONDS ? count($hooks) : 0;
        }
        return $overdue;
    }
}
