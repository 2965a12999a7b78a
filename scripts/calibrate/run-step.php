<?php

// Runs the step that the request names, or lists a file's steps. The answer is set apart by record
// separators, since plugins print things of their own.
current_user_can('manage_options') || exit;

(function (string $file, string $step) {
    $steps = (fn () => require $file)();
    try {
        $answer = $step === '' ? array_keys($steps) : $steps[$step]();
    } catch (Throwable $error) {
        exit("{$error->getMessage()} at {$error->getFile()}:{$error->getLine()}");
    }
    echo "\x1e", json_encode($answer), "\x1e";
})(wp_unslash($_POST['file']), wp_unslash($_POST['step']));
