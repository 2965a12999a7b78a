<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Paths;
use CareAudit\Support\Walker;

defined('ABSPATH') || exit;

/** A collector that visits every file and folder of the site. */
abstract class SiteWalk implements Collector
{
    private Walker $walker;

    public function __construct()
    {
        $this->walker = new Walker();
    }

    public function step(Scan $scan): ?array
    {
        $memo = &$scan->memo;
        $memo = $memo ?: ['walk' => Walker::start(Paths::scanRoots()), 'signal' => $this->emptySignal()];
        $path = $this->walker->next($memo['walk']);
        if ($path === null) {
            return $this->finish($scan);
        }
        $this->visit($scan, $path, $memo['signal']);
        return null;
    }

    abstract protected function emptySignal(): array;

    abstract protected function visit(Scan $scan, string $path, array &$signal): void;

    /** Runs after the last visit, and again for as long as it returns null. */
    protected function finish(Scan $scan): ?array
    {
        return $scan->memo['signal'];
    }
}
