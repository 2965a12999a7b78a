<?php

namespace CareAudit;

use CareAudit\Accessibility\BrowserResults;

defined('ABSPATH') || exit;

/** Moves a scan forward for one request's worth of time. */
final class Runner
{
    /** With one HTTP time-out on top, a request still ends within ten seconds. */
    private const BUDGET_SECONDS = 2.5;
    private const MAX_ATTEMPTS = 2;

    private Scan $scan;
    private float $deadline;

    public function __construct(Scan $scan)
    {
        $this->scan = $scan;
        $this->deadline = microtime(true) + self::BUDGET_SECONDS;
    }

    /**
     * The caller holds the lock.
     *
     * @throws Superseded
     */
    public function advance(bool $hasBrowser): void
    {
        $scan = $this->scan;
        while ($scan->isRunning() && microtime(true) < $this->deadline) {
            if ($scan->phase === Scan::COLLECTING) {
                $this->collect();
            } elseif ($scan->phase === Scan::SENDING) {
                Sender::recover($scan);
            } elseif ($hasBrowser && BrowserResults::nextUrl($scan) !== null) {
                break;
            } else {
                Sender::sendIfAgreed($scan);
            }
        }
        $scan->save();
    }

    /**
     * For a scheduled scan, which has no browser and no review. The caller holds the lock.
     *
     * @throws Superseded
     */
    public function collectOnly(): void
    {
        while ($this->scan->phase === Scan::COLLECTING && microtime(true) < $this->deadline) {
            $this->collect();
        }
        $this->scan->save();
    }

    private function collect(): void
    {
        $scan = $this->scan;
        $name = Steps::pending($scan);
        if ($name === null) {
            $scan->phase = Scan::BROWSER;
            return;
        }
        $signal = $scan->attempts < self::MAX_ATTEMPTS
            ? $this->attempt(Steps::all()[$name][0])
            : ['unavailable' => Unavailable::CRASHED];
        $scan->attempts = 0;
        if ($signal !== null) {
            $scan->signals[$name] = $signal;
            $scan->memo = [];
        }
    }

    private function attempt(string $class): ?array
    {
        // A fatal error cannot be caught, so the attempt is saved before it starts.
        $this->scan->attempts++;
        $this->scan->save();
        // As nobody, since a scheduled scan has no user and other plugins filter by who is asking.
        $userId = get_current_user_id();
        wp_set_current_user(0);
        try {
            $collector = new $class();
            do {
                $signal = $collector->step($this->scan);
            } while ($signal === null && microtime(true) < $this->deadline);
            return $signal;
        } catch (Unavailable $reason) {
            return ['unavailable' => $reason->getMessage()];
        } catch (\Throwable $error) {
            // Its message may hold a path or a query, so it stays in this site's own log.
            error_log(sprintf('care-audit: %s failed: %s', $class, $error->getMessage()));
            return ['unavailable' => Unavailable::ERROR];
        } finally {
            wp_set_current_user($userId);
        }
    }
}
