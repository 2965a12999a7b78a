<?php

namespace CareAudit;

use CareAudit\Support\Http;
use CareAudit\Support\Text;

defined('ABSPATH') || exit;

/** Posts a finished scan. The receiver is idempotent by scan id, so a retry makes no second report. */
final class Sender
{
    /** cURL's and PHP's own words for a connection that was never made. */
    private const NOT_CONNECTED = '/cURL error (5|6|7|35|51|60|77):|Failed to connect|Resolving timed out'
        . '|Connection timed out after|unable to connect|getaddrinfo/i';

    /**
     * Leaves the scan sent, or waiting for review. The caller holds the lock, and saves the outcome.
     *
     * @throws Superseded
     */
    public static function sendIfAgreed(Scan $scan): void
    {
        if (!Consent::covers($scan)) {
            $scan->phase = Scan::REVIEW;
            return;
        }
        // Of this save and a cancellation, only one can succeed.
        $scan->phase = Scan::SENDING;
        Consent::withdraw($scan);
        $scan->save();
        self::post($scan);
    }

    /** For a scan whose request died while sending it. */
    public static function recover(Scan $scan): void
    {
        $scan->phase = Scan::REVIEW;
        $scan->mayHaveArrived = true;
        $scan->sendError = __('This site stopped before the answer came.', 'care-audit');
    }

    private static function post(Scan $scan): void
    {
        // Not wp_safe_remote_post(), which refuses unusual ports: the URL comes with the plugin.
        $response = wp_remote_post(Pairing::url('/api/scans'), [
            'timeout' => Http::TIMEOUT_SECONDS,
            'redirection' => 0,
            'headers' => ['Authorization' => 'Bearer ' . Pairing::code(), 'Content-Type' => 'application/json'],
            'body' => Payload::json($scan),
        ]);
        $reply = json_decode(wp_remote_retrieve_body($response), true);
        $accepted = in_array(wp_remote_retrieve_response_code($response), [200, 201], true)
            && is_string($reply['report_url'] ?? null);

        $scan->phase = $accepted ? Scan::SENT : Scan::REVIEW;
        $scan->reportUrl = $accepted ? $reply['report_url'] : '';
        $scan->sendError = $accepted ? '' : self::explain($response, $reply['message'] ?? null);
        $scan->codeRefused = wp_remote_retrieve_response_code($response) === 401;
        if (!$accepted && self::isInDoubt($response, $reply['message'] ?? null)) {
            $scan->mayHaveArrived = true;
        }
    }

    /**
     * A time-out, a dropped connection or a proxy's error can come after the scan was stored.
     *
     * @param array|\WP_Error $response
     * @param mixed $message
     */
    private static function isInDoubt($response, $message): bool
    {
        if (is_wp_error($response)) {
            return $response->get_error_code() === 'http_request_failed'
                && !preg_match(self::NOT_CONNECTED, $response->get_error_message());
        }
        $status = wp_remote_retrieve_response_code($response);
        return !is_string($message) && ($status < 300 || $status >= 500);
    }

    /**
     * @param array|\WP_Error $response
     * @param mixed $message
     */
    private static function explain($response, $message): string
    {
        if (is_wp_error($response)) {
            /* translators: 1: provider's name, 2: error from WordPress. */
            $unreached = __('This site could not reach %1$s: %2$s', 'care-audit');
            /* translators: 1: provider's name, 2: error from WordPress. */
            $unanswered = __('No answer came from %1$s: %2$s', 'care-audit');
            $text = self::isInDoubt($response, null) ? $unanswered : $unreached;
            return sprintf($text, Pairing::provider(), $response->get_error_message());
        }
        if (is_string($message)) {
            return Text::clip($message, 500);
        }
        if (wp_remote_retrieve_response_code($response) === 413) {
            return __('The scan is too large to be accepted. The limit is 5 MB.', 'care-audit');
        }
        /* translators: 1: provider's name, 2: HTTP status code. */
        $text = __('%1$s, or a proxy on the way, gave an unexpected answer (HTTP %2$d).', 'care-audit');
        return sprintf($text, Pairing::provider(), wp_remote_retrieve_response_code($response));
    }
}
