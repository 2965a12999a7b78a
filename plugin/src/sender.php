<?php

namespace CareAudit;

use CareAudit\Support\Http;
use CareAudit\Support\Text;

defined('ABSPATH') || exit;

/** Posts a finished scan. The receiver is idempotent by scan id, so a retry makes no second report. */
final class Sender
{
    public static function send(Scan $scan): void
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
    }

    /**
     * @param array|\WP_Error $response
     * @param mixed $message
     */
    private static function explain($response, $message): string
    {
        if (is_wp_error($response)) {
            /* translators: 1: provider's name, 2: error from WordPress. */
            $text = __('This site could not reach %1$s: %2$s', 'care-audit');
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
