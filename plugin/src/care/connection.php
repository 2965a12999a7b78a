<?php

namespace CareAudit\Care;

use CareAudit\Recipient;
use CareAudit\Row;
use CareAudit\Scan;
use CareAudit\Store;
use CareAudit\Superseded;

defined('ABSPATH') || exit;

/** What a connected site remembers. Times are by this site's clock. */
final class Connection
{
    private const MAX_TRIES = 50;

    public string $secret;
    /** The arguments of its Recipient. */
    public array $to;
    /** As Scan::site() gave it. The row is in base64, so a search and replace leaves it alone. */
    public string $site;
    /** An address that the administrator calls the new one, until the team confirms it. */
    public ?string $movingTo = null;

    public int $everyDays = 1;
    public int $scanAt = 0;
    public int $checkAt = 0;
    /** The end of a free trial. */
    public ?int $endsAt = null;
    public string $accountUrl = '';
    /** The provider's error code while it takes no scans, and its words. */
    public string $pause = '';
    public string $pauseMessage = '';

    /** Attempts in a row that got no usable answer, why the last did not, and when the next is due. */
    public int $failures = 0;
    public string $failure = '';
    public int $retryAt = 0;
    /** Why the last scheduled scan was given up. */
    public string $refusal = '';
    /** @var array{at: int, isScheduled: bool, isChanged: bool, reportUrl: string}|null */
    public ?array $lastScan = null;

    /** When cron last ran this plugin. */
    public int $cronAt = 0;
    /** How many seconds late that was. */
    public int $lateBy = 0;
    /** Spent on the scheduled scan that is under way. */
    public int $steps = 0;
    /** See Support\WebServer. */
    public ?array $webServer = null;

    public static function current(): ?self
    {
        $stored = (new Row(Store::CONNECTION))->value;
        return $stored === null ? null : (new self())->fill($stored);
    }

    /** One that scans are sent through. */
    public static function active(): ?self
    {
        $connection = self::current();
        return $connection !== null && $connection->isAtHome() && $connection->pause === '' ? $connection : null;
    }

    /** @throws Superseded */
    public static function create(string $secret, Recipient $recipient, array $fields): void
    {
        array_map([Store::class, 'delete'], [Store::ENDING, Store::REFUSAL]);
        Row::erase(Store::SCHEDULED_SCAN);
        $fields += ['secret' => $secret, 'to' => array_values(get_object_vars($recipient)), 'site' => Scan::site()];
        if (!(new Row(Store::CONNECTION))->write($fields)) {
            throw new Superseded();
        }
    }

    /** Leaves no option and no event, and tells nobody. */
    public static function forget(): void
    {
        Row::erase(Store::CONNECTION);
        array_map([Store::class, 'delete'], [Store::ENDING, Store::REFUSAL]);
        Event::stop();
    }

    /** False if the connection has ended or been replaced since it was read. */
    public function update(array $fields): bool
    {
        for ($tries = 0; $tries < self::MAX_TRIES; $tries++) {
            $row = new Row(Store::CONNECTION);
            if (($row->value['secret'] ?? null) !== $this->secret) {
                return false;
            }
            if ($row->write($fields + $row->value)) {
                $this->fill($row->value);
                return true;
            }
        }
        return false;
    }

    public function recipient(): Recipient
    {
        return new Recipient(...$this->to);
    }

    public function isAtHome(): bool
    {
        return $this->site === Scan::site();
    }

    public function isMoving(): bool
    {
        return $this->movingTo === Scan::site();
    }

    /** Judged anew each time, so a site whose address comes back carries on by itself. */
    public function isCopy(): bool
    {
        return !$this->isAtHome() && !$this->isMoving();
    }

    /** When there is next something to do. */
    public function dueAt(): int
    {
        return $this->retryAt ?: ($this->pause === '' ? min($this->scanAt, $this->checkAt) : $this->checkAt);
    }

    /** For how many seconds work has been waiting for cron. */
    public function overdueBy(): int
    {
        return $this->isCopy() ? 0 : max(0, time() - max($this->dueAt(), $this->cronAt));
    }

    private function fill(array $stored): self
    {
        foreach (array_intersect_key($stored, get_class_vars(self::class)) as $name => $value) {
            $this->$name = $value;
        }
        return $this;
    }
}
