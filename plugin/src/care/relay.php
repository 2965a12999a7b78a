<?php

namespace CareAudit\Care;

use CareAudit\Support\Http;

defined('ABSPATH') || exit;

/**
 * Runs a scheduled scan as a chain of requests from the site to its own admin-post.php. There the scan
 * has the PHP, the file permissions and the admin-only hooks that a manual one has, whatever started
 * cron. Each step starts the next, so the scan needs no visitor.
 */
final class Relay
{
    private const ACTION = 'care_audit_step';
    private const READY = 'care-audit-ready';

    public static function register(): void
    {
        add_action('admin_post_nopriv_' . self::ACTION, [self::class, 'handle']);
    }

    /** False where wp-admin is behind a password, or the site cannot reach itself. */
    public static function answers(): bool
    {
        $reply = Http::request(self::url(), ['method' => 'POST', 'body' => ['key' => self::key(), 'probe' => 1]]);
        return $reply !== null && strpos($reply->body, self::READY) !== false;
    }

    public static function pass(): void
    {
        self::start(self::url(), ['key' => self::key()]);
    }

    /** Sends a request to this site, and leaves it running. */
    public static function start(string $url, array $body = []): void
    {
        Http::request($url, ['method' => 'POST', 'body' => $body, 'blocking' => false, 'timeout' => 1]);
    }

    public static function handle(): void
    {
        $key = self::key();
        if ($key === '' || !is_string($_POST['key'] ?? null) || !hash_equals($key, $_POST['key']) || !is_main_site()) {
            wp_die('', '', ['response' => 403]);
        }
        if (isset($_POST['probe'])) {
            exit(self::READY);
        }
        ignore_user_abort(true);
        $goesOn = true;
        // At shutdown, so that the chain outlives a fatal error. Nested, to come after the lock's release.
        register_shutdown_function('register_shutdown_function', static function () use (&$goesOn): void {
            if ($goesOn) {
                Worker::due(Connection::current()) === null ? Event::plan() : self::pass();
            }
        });
        $goesOn = Worker::step();
        exit;
    }

    private static function url(): string
    {
        return admin_url('admin-post.php?action=' . self::ACTION);
    }

    /** Stands in for a nonce, which needs a user. It can only hasten work that is due. */
    private static function key(): string
    {
        $connection = Connection::current();
        return $connection === null ? '' : wp_hash(self::ACTION . $connection->secret);
    }
}
