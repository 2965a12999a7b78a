<?php

namespace CareAudit\Care;

use CareAudit\Row;
use CareAudit\Store;

defined('ABSPATH') || exit;

/** The plugin's one WP-Cron event. It is a single event, so it depends on no custom interval. */
final class Event
{
    public const HOOK = 'care_audit_run';

    /** Sets it for when the connection next has something to do. */
    public static function plan(): void
    {
        $connection = Connection::current();
        if ($connection === null) {
            self::stop();
        } elseif ($connection->isCopy()) {
            // It only looks at its address again, which may have been wrong for one request.
            self::set(time() + HOUR_IN_SECONDS);
        } else {
            // A scan that is under way goes on, even if a manual one has just put off the next.
            self::set(Worker::due($connection) === null ? $connection->dueAt() : time());
        }
    }

    /** Also drops the scheduled scan, which stops a step in flight. */
    public static function stop(): void
    {
        array_map([Row::class, 'erase'], [Store::SCHEDULED_SCAN, Store::CONNECTION_LOCK]);
        self::set(null);
    }

    public static function set(?int $time): void
    {
        $isSwitched = is_multisite() && switch_to_blog(get_main_site_id());
        // All events share one option. Saving it as it was read seconds ago would undo others' changes.
        wp_cache_delete('alloptions', 'options');
        wp_clear_scheduled_hook(self::HOOK);
        if ($time !== null) {
            wp_schedule_single_event($time, self::HOOK);
        }
        if ($isSwitched) {
            restore_current_blog();
        }
    }
}
