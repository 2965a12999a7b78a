<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** One scan's state, carried from request to request. */
final class Scan
{
    public const COLLECTING = 'collecting';
    public const BROWSER = 'browser';
    public const SENDING = 'sending';
    public const REVIEW = 'review';
    public const SENT = 'sent';

    public string $id;
    public string $startedAt;
    public bool $maySend;
    public string $phase = self::COLLECTING;
    /** Finished signals, by name. */
    public array $signals = [];
    /** The running collector's state, saved between steps. */
    public array $memo = [];
    public array $notes = [];
    /** Consecutive requests that started the running collector and never finished. */
    public int $attempts = 0;
    /** The next sampled page for the browser to test. */
    public int $nextPage = 0;
    public string $sendError = '';
    public string $reportUrl = '';

    public static function begin(bool $maySend): void
    {
        $scan = new self();
        $scan->id = wp_generate_uuid4();
        $scan->startedAt = gmdate('Y-m-d\TH:i:s\Z');
        $scan->maySend = $maySend;
        $scan->save();
        Store::write(Store::CURRENT_ID, ['id' => $scan->id]);
    }

    /** A step still in flight will save the scan again, so the current id is stored separately. */
    public static function discard(): void
    {
        Store::delete(Store::CURRENT_ID);
        Store::delete(Store::SCAN);
    }

    public static function current(): ?self
    {
        $stored = Store::read(Store::SCAN);
        if ($stored === null || Store::read(Store::CURRENT_ID) !== ['id' => $stored['id']]) {
            return null;
        }
        $scan = new self();
        foreach (array_intersect_key($stored, get_class_vars(self::class)) as $name => $value) {
            $scan->$name = $value;
        }
        return $scan;
    }

    public function save(): void
    {
        Store::write(Store::SCAN, get_object_vars($this));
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
