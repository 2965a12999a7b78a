<?php

namespace CareAudit\Care;

use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

/** What the WP-Cron event does. */
final class Cron
{
    public const LATE_SECONDS = HOUR_IN_SECONDS;
    /** After this long, the event takes up work that a crash left. */
    private const WATCHDOG_SECONDS = 5 * MINUTE_IN_SECONDS;
    private const WEB_SECONDS = 20;
    private const COMMAND_LINE_SECONDS = 4 * MINUTE_IN_SECONDS;
    private const LONGEST_STEP_SECONDS = 10;

    public static function run(): void
    {
        if (!is_main_site()) {
            return;
        }
        Event::set(time() + self::WATCHDOG_SECONDS);
        self::recordRun();
        $deadline = microtime(true) + self::seconds();
        $hasRelay = null;
        for ($steps = 0; ($task = Worker::due(Connection::current())) !== null; $steps++) {
            if ($task === Worker::COLLECT && ($hasRelay ??= Relay::answers())) {
                Relay::pass();
                return;
            }
            if ($steps > 0 && microtime(true) >= $deadline) {
                self::runAgain();
                return;
            }
            if (!Worker::step()) {
                return;
            }
        }
        Event::plan();
    }

    /** On activation. The time spent inactive is not cron's lateness. */
    public static function resume(): void
    {
        $connection = Connection::current();
        if ($connection !== null && $connection->cronAt !== 0) {
            $connection->update(['cronAt' => time()]);
        }
        Event::plan();
    }

    /** On a visit to wp-admin, restores a lost event. Visitors' Ajax comes here too, and costs no query. */
    public static function maintain(): void
    {
        $connection = !wp_doing_ajax() && is_user_logged_in() && is_main_site() ? Connection::current() : null;
        if ($connection === null) {
            return;
        }
        if (wp_next_scheduled(Event::HOOK) === false) {
            Event::plan();
        }
        if ($connection->webServer !== WebServer::php()) {
            $connection->update(['webServer' => WebServer::php()]);
        }
    }

    /** An administrator's own visit starts cron, so a site with no visitors must remember that it was late. */
    private static function recordRun(): void
    {
        $connection = Connection::current();
        if ($connection !== null) {
            $isCarryingOn = time() - $connection->cronAt < self::LATE_SECONDS;
            $lateBy = $isCarryingOn ? $connection->lateBy : $connection->overdueBy();
            $connection->update(['cronAt' => time(), 'lateBy' => $lateBy]);
        }
    }

    /** For how long this request may start steps. */
    private static function seconds(): int
    {
        if (WebServer::isCommandLine()) {
            return self::COMMAND_LINE_SECONDS;
        }
        $limit = (int) ini_get('max_execution_time') ?: PHP_INT_MAX;
        return min(self::WEB_SECONDS, $limit - self::LONGEST_STEP_SECONDS);
    }

    /** Without waiting for a visitor. spawn_cron() does nothing during cron, whose lock is free at shutdown. */
    private static function runAgain(): void
    {
        Event::set(time());
        if (!WebServer::isCommandLine()) {
            register_shutdown_function([Relay::class, 'start'], site_url('wp-cron.php'));
        }
    }
}
