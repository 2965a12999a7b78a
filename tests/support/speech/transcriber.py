"""A synthesizer for Orca that prints what it is asked to say, one JSON value to a line."""

import json
from itertools import islice

from gi.repository import GLib
from orca import event_manager, orca_state, speechserver

TICK_MS = 100
# Orca reads each new page from its focus to its end. A listener stops it well before that.
SAY_ALL_LIMIT = 50


def emit(**event):
    print(json.dumps(event), flush=True)


def report_idle():
    if event_manager.getManager()._eventQueue.empty():
        emit(idle=True)
    return True


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info=None):
        GLib.timeout_add(TICK_MS, report_idle, priority=GLib.PRIORITY_LOW)
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        if text:
            emit(said=text)

    def sayAll(self, utterances, progressCallback):
        for context, _voice in islice(utterances, SAY_ALL_LIMIT):
            emit(said=context.utterance, reading=True)
        # The caret stays where it was, so that the next Tab does not depend on how far it got.
        orca_state.activeScript._inSayAll = False

    def stop(self):
        emit(stopped=True)
