<?php

namespace CareAudit\Care;

use CareAudit\Lock;
use CareAudit\Reply;
use CareAudit\Row;
use CareAudit\Runner;
use CareAudit\Scan;
use CareAudit\Store;
use CareAudit\Superseded;
use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

/** Does what a connection has due, one short step at a time. */
final class Worker
{
    public const COLLECT = 'collect';
    private const DELIVER = 'deliver';
    private const CHECK_IN = 'checkIn';

    private const FIRST_RETRY_SECONDS = 5 * MINUTE_IN_SECONDS;
    private const LONGEST_RETRY_SECONDS = 6 * HOUR_IN_SECONDS;
    /** A scan that is older no longer describes the site, so a new one takes its place. */
    private const MAX_AGE_SECONDS = 3 * DAY_IN_SECONDS;
    /** Each step starts the next, so one that always crashes needs an end. */
    private const MAX_STEPS = 2000;
    /** The same scan would get the same answer. */
    private const REFUSED = [400, 413, 422];

    /** The task that is due now, if any. */
    public static function due(?Connection $connection): ?string
    {
        if ($connection === null || $connection->isCopy() || $connection->retryAt > time()) {
            return null;
        }
        $mayScan = $connection->pause === '';
        $scan = $mayScan ? self::scan() : null;
        if ($scan !== null) {
            return $scan->phase === Scan::COLLECTING ? self::COLLECT : self::DELIVER;
        }
        if ($connection->checkAt <= time() || $connection->retryAt !== 0) {
            return self::CHECK_IN;
        }
        return $mayScan && $connection->scanAt <= time() ? self::COLLECT : null;
    }

    /** False if another request is at work, or ended the work. */
    public static function step(): bool
    {
        try {
            return Lock::forConnection(static function (): void {
                $connection = Connection::current();
                $task = self::due($connection);
                if ($task !== null) {
                    self::$task($connection);
                }
            });
        } catch (Superseded $error) {
            return false;
        }
    }

    private static function scan(): ?Scan
    {
        $scan = Scan::scheduled();
        return $scan !== null && abs(time() - strtotime($scan->startedAt)) < self::MAX_AGE_SECONDS ? $scan : null;
    }

    private static function collect(Connection $connection): void
    {
        if ($connection->steps >= self::MAX_STEPS) {
            self::giveUp($connection, __('The scan kept stopping before its end.', 'care-audit'));
            return;
        }
        $scan = self::scan();
        if ($scan === null) {
            Row::erase(Store::SCHEDULED_SCAN);
            $scan = Scan::create(true);
            $scan->save();
        }
        if (!$connection->update(['steps' => $connection->steps + 1, 'webServer' => WebServer::php()])) {
            $scan->discard();
            throw new Superseded();
        }
        (new Runner($scan))->collectOnly();
    }

    private static function deliver(Connection $connection): void
    {
        $scan = self::scan();
        if ($scan === null) {
            throw new Superseded();
        }
        $reply = self::attempt($connection, static fn () => Protocol::sendScan($connection, $scan));
        if (Protocol::isFinal($reply)) {
            Row::erase(Store::SCHEDULED_SCAN);
            // Whatever the schedule says, one scan does not lead straight to another.
            $connection->update(['scanAt' => max($connection->scanAt, time() + HOUR_IN_SECONDS)]);
        } elseif (in_array($reply->status, self::REFUSED, true)) {
            self::giveUp($connection, $reply->explain());
        }
    }

    private static function checkIn(Connection $connection): void
    {
        self::attempt($connection, static fn () => Protocol::checkIn($connection));
    }

    /** The retry is saved before the request, in case PHP stops during it. */
    private static function attempt(Connection $connection, callable $request): Reply
    {
        $wait = (int) min(self::FIRST_RETRY_SECONDS * 2 ** $connection->failures, self::LONGEST_RETRY_SECONDS);
        $retry = ['steps' => 0, 'failures' => $connection->failures + 1, 'retryAt' => time() + $wait];
        if (!$connection->update($retry)) {
            throw new Superseded();
        }
        $reply = $request();
        $wait = max($wait, min($reply->retryAfter(), DAY_IN_SECONDS));
        $connection->update(Protocol::isFinal($reply)
            ? ['failures' => 0, 'failure' => '', 'retryAt' => 0]
            : ['failure' => $reply->explain(), 'retryAt' => time() + $wait]);
        return $reply;
    }

    /** Tomorrow's check-in says when to take a new scan. */
    private static function giveUp(Connection $connection, string $reason): void
    {
        Row::erase(Store::SCHEDULED_SCAN);
        $tomorrow = time() + DAY_IN_SECONDS;
        $connection->update([
            'refusal' => $reason,
            'scanAt' => $tomorrow,
            'checkAt' => $tomorrow,
            'steps' => 0,
            'failures' => 0,
            'failure' => '',
            'retryAt' => 0,
        ]);
    }
}
