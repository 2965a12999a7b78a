<?php

namespace CareAudit;

use CareAudit\Care\Connection;
use CareAudit\Care\Event;
use CareAudit\Care\Protocol;

defined('ABSPATH') || exit;

/** Posts a finished manual scan. The receiver is idempotent by scan id, so a retry makes no second report. */
final class Sender
{
    /**
     * Leaves the scan sent, or waiting for review. The caller holds the lock, and saves the outcome.
     *
     * @throws Superseded
     */
    public static function sendIfAgreed(Scan $scan): void
    {
        // Read first, so that a connection made after the check of consent cannot get this scan.
        $connection = Connection::active();
        if (!Consent::covers($scan)) {
            $scan->phase = Scan::REVIEW;
            return;
        }
        // Of this save and a cancellation, only one can succeed.
        $scan->phase = Scan::SENDING;
        Consent::withdraw($scan);
        $scan->save();
        self::record($scan, $connection === null ? self::withCode($scan) : self::withSecret($scan, $connection));
    }

    /** For a scan whose request died while sending it. */
    public static function recover(Scan $scan): void
    {
        $scan->phase = Scan::REVIEW;
        $scan->mayHaveArrived = true;
        $scan->sendError = __('This site stopped before the answer came.', 'care-audit');
    }

    private static function withCode(Scan $scan): Reply
    {
        $reply = Pairing::recipient()->post('/api/scans', Pairing::code(), Payload::json($scan));
        $scan->codeRefused = $reply->status === 401;
        return $reply;
    }

    private static function withSecret(Scan $scan, Connection $connection): Reply
    {
        $reply = Protocol::sendScan($connection, $scan);
        Event::plan();
        $isOver = in_array($reply->status, [401, 402], true);
        return $isOver && $connection->recipient()->isPaired() ? self::withCode($scan) : $reply;
    }

    private static function record(Scan $scan, Reply $reply): void
    {
        $accepted = $reply->gives('report_url');
        $scan->phase = $accepted ? Scan::SENT : Scan::REVIEW;
        $scan->reportUrl = $accepted ? $reply->text('report_url') : '';
        $scan->sendError = $accepted ? '' : $reply->explain();
        if (!$accepted && $reply->isInDoubt()) {
            $scan->mayHaveArrived = true;
        }
    }
}
