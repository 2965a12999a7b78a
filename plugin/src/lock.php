<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** Lets one request at a time work on a scan, so that a second request's step is not taken for a crash. */
final class Lock
{
    /** For a request that was killed before it could release the lock. */
    private const EXPIRY_SECONDS = 30;
    private const WAIT_SECONDS = 1;
    private const POLL_MICROSECONDS = 100000;

    /** Holds the manual scan's lock until this request ends. False if another request has it. */
    public static function acquire(string $scanId): bool
    {
        return self::take(Store::LOCK, $scanId) !== null;
    }

    /** Does $work under the connection's lock. False, with nothing done, if another request has it. */
    public static function forConnection(callable $work): bool
    {
        $row = self::take(Store::CONNECTION_LOCK, 'scheduled');
        if ($row === null) {
            return false;
        }
        try {
            $work();
            return true;
        } finally {
            $row->delete();
        }
    }

    private static function take(string $option, string $scanId): ?Row
    {
        $deadline = microtime(true) + self::WAIT_SECONDS;
        do {
            $row = new Row($option);
            $isHeld = ($row->value['scan'] ?? '') === $scanId && abs(time() - $row->value['at']) < self::EXPIRY_SECONDS;
            if (!$isHeld && $row->write(['scan' => $scanId, 'at' => time()])) {
                // This also runs after a fatal error.
                register_shutdown_function([$row, 'delete']);
                return $row;
            }
            usleep(self::POLL_MICROSECONDS);
        } while (microtime(true) < $deadline);
        return null;
    }
}
