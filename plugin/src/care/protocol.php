<?php

namespace CareAudit\Care;

use CareAudit\Pairing;
use CareAudit\Payload;
use CareAudit\Recipient;
use CareAudit\Reply;
use CareAudit\Row;
use CareAudit\Scan;
use CareAudit\Store;
use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

/** What a connected site says to the provider, and what each answer does to the connection. */
final class Protocol
{
    public const OVER_LIMIT = 'over_limit';
    public const NO_CARE = 'no_care';
    private const MOVE_PENDING = 'move_pending';
    private const OTHER_SITE = 'other_site';
    private const PAUSES = [self::NO_CARE, self::OVER_LIMIT, self::MOVE_PENDING];
    /** By code and not by status, since a proxy's own 401 must not end a connection. */
    private const ENDINGS = ['unknown_token', 'disconnected'];

    /** Null once connected, or else why not. */
    public static function connect(): ?string
    {
        $recipient = Pairing::recipient();
        $reply = self::ask($recipient, $recipient->code, 'connect');
        $schedule = self::scheduleIn($reply);
        if ($schedule === null || !$reply->gives('secret')) {
            return $reply->explain();
        }
        Connection::create($reply->text('secret'), $recipient, $schedule + ['webServer' => WebServer::php()]);
        return null;
    }

    public static function checkIn(Connection $connection): Reply
    {
        $reply = self::ask($connection->recipient(), $connection->secret, 'check');
        self::apply($connection, $reply);
        return $reply;
    }

    /** Null if the move was accepted or awaits confirmation, or else why not. */
    public static function move(Connection $connection): ?string
    {
        $reply = self::ask($connection->recipient(), $connection->secret, 'move');
        $error = $reply->text('error');
        if (self::scheduleIn($reply) === null && !in_array($error, [self::MOVE_PENDING, ...self::ENDINGS], true)) {
            return $reply->explain();
        }
        $connection->update(['movingTo' => Scan::site(), 'failures' => 0, 'failure' => '', 'retryAt' => 0]);
        self::apply($connection, $reply);
        return null;
    }

    /** Leaves nothing here, whatever the answer. True if the provider has ended it too. A copy says nothing. */
    public static function disconnect(): bool
    {
        $connection = Connection::current();
        Store::erase();
        if ($connection === null || $connection->isCopy()) {
            return false;
        }
        $reply = self::ask($connection->recipient(), $connection->secret, 'disconnect');
        return $reply->status === 200 || in_array($reply->text('error'), self::ENDINGS, true);
    }

    public static function sendScan(Connection $connection, Scan $scan): Reply
    {
        $reply = $connection->recipient()->post('/api/scans', $connection->secret, Payload::json($scan));
        $at = (int) strtotime($scan->startedAt);
        if ($reply->gives('report_url') && $at >= ($connection->lastScan['at'] ?? 0)) {
            $connection->update(['refusal' => '', 'lastScan' => [
                'at' => $at,
                'isScheduled' => $scan->isScheduled,
                'isChanged' => ($reply->body['is_changed'] ?? null) !== false,
                'reportUrl' => $reply->text('report_url'),
            ]]);
        }
        self::apply($connection, $reply);
        return $reply;
    }

    /** Whether the provider said where the connection stands, so that asking again would change nothing. */
    public static function isFinal(Reply $reply): bool
    {
        return self::scheduleIn($reply) !== null
            || in_array($reply->text('error'), [self::OTHER_SITE, ...self::PAUSES, ...self::ENDINGS], true);
    }

    private static function ask(Recipient $recipient, string $token, string $action): Reply
    {
        $json = (string) wp_json_encode(['action' => $action, 'site_url' => Scan::siteUrl()]);
        return $recipient->post('/api/connection', $token, $json);
    }

    private static function apply(Connection $connection, Reply $reply): void
    {
        $schedule = self::scheduleIn($reply);
        $error = $reply->text('error');
        if ($schedule !== null) {
            $connection->update($schedule + ['site' => Scan::site(), 'movingTo' => null, 'pause' => '']);
        } elseif (in_array($error, self::ENDINGS, true)) {
            self::end($connection, $reply->explain());
        } elseif (in_array($error, self::PAUSES, true)) {
            $wait = $error === self::MOVE_PENDING ? HOUR_IN_SECONDS : DAY_IN_SECONDS;
            self::pause($connection, $reply, ['checkAt' => time() + $wait]);
        } elseif ($error === self::OTHER_SITE) {
            // The provider knows the site at another address, which makes this one the copy.
            $site = $connection->isAtHome() ? '' : $connection->site;
            self::pause($connection, $reply, ['site' => $site, 'movingTo' => null]);
        }
    }

    private static function pause(Connection $connection, Reply $reply, array $fields): void
    {
        if ($connection->update($fields + ['pause' => $reply->text('error'), 'pauseMessage' => $reply->explain()])) {
            Row::erase(Store::SCHEDULED_SCAN);
        }
    }

    private static function end(Connection $connection, string $message): void
    {
        if ((Connection::current()->secret ?? null) === $connection->secret) {
            Connection::forget();
            Store::write(Store::ENDING, ['message' => $message]);
        }
    }

    /** As a connection's fields. */
    private static function scheduleIn(Reply $reply): ?array
    {
        $schedule = in_array($reply->status, [200, 201], true) ? $reply->body['schedule'] ?? null : null;
        if (!is_int($schedule['every_days'] ?? null) || !is_numeric($schedule['next_scan_in'] ?? null)) {
            return null;
        }
        return [
            'everyDays' => max(1, $schedule['every_days']),
            'scanAt' => time() + max(0, (int) $schedule['next_scan_in']),
            'checkAt' => time() + DAY_IN_SECONDS,
            'endsAt' => is_string($schedule['ends_at'] ?? null) ? (strtotime($schedule['ends_at']) ?: null) : null,
            'accountUrl' => $reply->text('account_url'),
        ];
    }
}
