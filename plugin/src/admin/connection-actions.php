<?php

namespace CareAudit\Admin;

use CareAudit\Care\Connection;
use CareAudit\Care\Event;
use CareAudit\Care\Protocol;
use CareAudit\Care\Worker;
use CareAudit\Lock;
use CareAudit\Store;

defined('ABSPATH') || exit;

/** The connection's buttons, behind the guards of Actions. Each returns a Notice. */
final class ConnectionActions
{
    /** The lock keeps a double click from replacing the secret that the first click is about to save. */
    public static function connect(): string
    {
        $notice = Notice::CONNECTING;
        Lock::forConnection(static function () use (&$notice): void {
            $refusal = Connection::current() === null ? Protocol::connect() : null;
            $notice = $refusal === null ? Notice::CONNECTED : self::refused($refusal);
        });
        if ($notice === Notice::CONNECTED) {
            Event::plan();
        }
        return $notice;
    }

    public static function disconnect(): string
    {
        if (Connection::current() === null) {
            return Notice::CONNECTION_STALE;
        }
        return Protocol::disconnect() ? Notice::DISCONNECTED : Notice::DISCONNECTED_UNTOLD;
    }

    public static function forgetCopy(): string
    {
        $connection = Connection::current();
        if ($connection === null || $connection->isAtHome()) {
            return Notice::CONNECTION_STALE;
        }
        Connection::forget();
        return Notice::FORGOTTEN;
    }

    public static function move(): string
    {
        $connection = Connection::current();
        if ($connection === null || !$connection->isCopy() || !Form::showedCurrentTerms()) {
            return Notice::CONNECTION_STALE;
        }
        $refusal = Protocol::move($connection);
        if ($refusal !== null) {
            return self::refused($refusal);
        }
        Event::plan();
        return Connection::active() === null ? '' : Notice::MOVED;
    }

    /** Delivers a scan that is waiting, or else checks in. */
    public static function retry(): string
    {
        $connection = Connection::current();
        if ($connection === null || $connection->isCopy()) {
            return Notice::CONNECTION_STALE;
        }
        $connection->update(['retryAt' => time()]);
        Worker::step();
        Event::plan();
        $connection = Connection::active();
        return $connection !== null && $connection->failures === 0 ? Notice::WORKING : Notice::RETRIED;
    }

    public static function dismiss(): string
    {
        Store::delete(Store::ENDING);
        return '';
    }

    private static function refused(string $message): string
    {
        Store::write(Store::REFUSAL, ['message' => $message]);
        return Notice::REFUSED;
    }
}
