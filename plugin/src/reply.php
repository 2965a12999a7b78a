<?php

namespace CareAudit;

use CareAudit\Support\Text;

defined('ABSPATH') || exit;

/** The provider's answer to a request, or the lack of one. */
final class Reply
{
    /** cURL's and PHP's own words for a connection that was never made. */
    private const NOT_CONNECTED = '/cURL error (5|6|7|35|51|60|77):|Failed to connect|Resolving timed out'
        . '|Connection timed out after|unable to connect|getaddrinfo/i';

    /** Zero with no answer. */
    public int $status;
    public array $body;
    private string $provider;
    /** @var array|\WP_Error */
    private $response;

    /** @param array|\WP_Error $response */
    public function __construct(string $provider, $response)
    {
        $this->provider = $provider;
        $this->response = $response;
        $this->status = (int) wp_remote_retrieve_response_code($response);
        $this->body = (array) json_decode(wp_remote_retrieve_body($response), true);
    }

    /** Empty if the body has no such text. */
    public function text(string $field): string
    {
        return is_string($this->body[$field] ?? null) ? $this->body[$field] : '';
    }

    /** A proxy's page can come with a 200 too, so success is known by a field. */
    public function gives(string $field): bool
    {
        return in_array($this->status, [200, 201], true) && $this->text($field) !== '';
    }

    /** A time-out, a dropped connection or a proxy's error can come after the request took effect. */
    public function isInDoubt(): bool
    {
        if (is_wp_error($this->response)) {
            return $this->response->get_error_code() === 'http_request_failed'
                && !preg_match(self::NOT_CONNECTED, $this->response->get_error_message());
        }
        return $this->text('message') === '' && ($this->status < 300 || $this->status >= 500);
    }

    /** In seconds, or zero. */
    public function retryAfter(): int
    {
        $header = implode((array) wp_remote_retrieve_header($this->response, 'retry-after'));
        return max(0, is_numeric($header) ? (int) $header : (int) strtotime($header) - time());
    }

    /** Why the request failed, for an administrator. */
    public function explain(): string
    {
        if (is_wp_error($this->response)) {
            /* translators: 1: provider's name, 2: error from WordPress. */
            $unreached = __('This site could not reach %1$s: %2$s', 'care-audit');
            /* translators: 1: provider's name, 2: error from WordPress. */
            $unanswered = __('No answer came from %1$s: %2$s', 'care-audit');
            $text = $this->isInDoubt() ? $unanswered : $unreached;
            return sprintf($text, $this->provider, $this->response->get_error_message());
        }
        if ($this->text('message') !== '') {
            return Text::clip($this->text('message'), 500);
        }
        if ($this->status === 413) {
            return __('The scan is too large to be accepted. The limit is 5 MB.', 'care-audit');
        }
        /* translators: 1: provider's name, 2: HTTP status code. */
        $text = __('%1$s, or a proxy on the way, gave an unexpected answer (HTTP %2$d).', 'care-audit');
        return sprintf($text, $this->provider, $this->status);
    }
}
