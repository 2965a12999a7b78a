<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** One scan's state, carried from request to request. */
final class Scan
{
    public const COLLECTING = 'collecting';
    public const BROWSER = 'browser';
    /** Saved before the first byte leaves, and from then on the scan cannot be canceled. */
    public const SENDING = 'sending';
    public const REVIEW = 'review';
    public const SENT = 'sent';

    /** A running step saves often, so a change from outside may need several tries. */
    private const MAX_TRIES = 50;

    public string $id;
    public string $startedAt;
    public string $siteUrl;
    /** A scheduled scan has a row of its own, and only collects: see Care\Worker. */
    public bool $isScheduled = false;
    /** The administrator whose screen runs it. */
    public int $userId;
    /** See Consent. */
    public ?array $consent = null;
    public string $phase = self::COLLECTING;
    /** Finished signals, by name. */
    public array $signals = [];
    /** Kept on the site and never sent. */
    public array $notes = [];
    /** The running collector's state, saved between steps. */
    public array $memo = [];
    /** Consecutive requests that started the running collector and never finished. */
    public int $attempts = 0;
    /** The next sampled page for the browser to test. */
    public int $nextPage = 0;
    public string $sendError = '';
    /** Whether any attempt to send ended without a clear answer. */
    public bool $mayHaveArrived = false;
    public bool $codeRefused = false;
    public string $reportUrl = '';

    private Row $row;

    /** A new scan, not yet saved. Saving it fails if there is another. */
    public static function create(bool $isScheduled = false): self
    {
        $scan = new self();
        $scan->isScheduled = $isScheduled;
        $scan->row = new Row($isScheduled ? Store::SCHEDULED_SCAN : Store::SCAN);
        if (self::in($scan->row) !== null) {
            throw new Superseded();
        }
        // On a network, plugin 1.0 kept its scan in another table, where this one would not replace it.
        if (is_multisite()) {
            Store::delete(Store::SCAN);
        }
        $scan->id = wp_generate_uuid4();
        $scan->startedAt = gmdate('Y-m-d\TH:i:s\Z');
        $scan->siteUrl = self::siteUrl();
        $scan->userId = get_current_user_id();
        return $scan;
    }

    public static function current(): ?self
    {
        return self::in(new Row(Store::SCAN));
    }

    public static function scheduled(): ?self
    {
        return self::in(new Row(Store::SCHEDULED_SCAN));
    }

    /** Whether another version of the plugin left a scan that it had not delivered. */
    public static function wasEndedByUpdate(): bool
    {
        $left = (new Row(Store::SCAN))->value ?? Store::read(Store::SCAN);
        return $left !== null && ($left['origin'][0] ?? '') !== VERSION && ($left['phase'] ?? '') !== self::SENT;
    }

    /**
     * Calls $change with the scan as it is now, and again if a running step saved it in between.
     *
     * @return mixed What $change returns.
     */
    public static function change(callable $change)
    {
        for ($tries = 1;; $tries++) {
            try {
                return $change(self::current());
            } catch (Superseded $error) {
                if ($tries === self::MAX_TRIES) {
                    throw $error;
                }
            }
        }
    }

    /** The site's address, as no language plugin or scheme alters it from request to request. */
    public static function site(): string
    {
        return preg_replace('~^https?:~', '', (string) get_option('home'));
    }

    /** The same with its scheme, and with no password, for the provider. */
    public static function siteUrl(): string
    {
        return preg_replace('~//[^/]*@~', '//', trailingslashit((string) get_option('home')), 1);
    }

    /** A scan by another version of the plugin, or from another site's database, is not ours. */
    private static function in(Row $row): ?self
    {
        if (($row->value['origin'] ?? null) !== [VERSION, self::site()]) {
            return null;
        }
        $scan = new self();
        foreach (array_intersect_key($row->value, get_class_vars(self::class)) as $name => $value) {
            $scan->$name = $value;
        }
        $scan->row = $row;
        return $scan;
    }

    /** @throws Superseded */
    public function save(): void
    {
        $state = ['origin' => [VERSION, self::site()]] + get_object_vars($this);
        unset($state['row']);
        if (!$this->row->write($state)) {
            throw new Superseded();
        }
    }

    /** @throws Superseded */
    public function discard(): void
    {
        if (!$this->row->delete()) {
            throw new Superseded();
        }
    }

    public function isRunning(): bool
    {
        return !in_array($this->phase, [self::REVIEW, self::SENT], true);
    }

    /** An earlier collector's result. If it was unavailable, throws Unavailable with the same reason. */
    public function signal(string $name): array
    {
        $signal = $this->signals[$name];
        if (isset($signal['unavailable'])) {
            throw new Unavailable($signal['unavailable']);
        }
        return $signal;
    }
}
