"""Writes the log that ../watch/log.ts reads."""

import os

MOST_EVENTS = 20000
MOST_WRITES = 40
count = 0
# By line, since the queue was last used: a loop that fills a table would flood the log.
writes = {}
# Holding on to a queue keeps its id from being used again.
queues = {}


def fields(value, depth=0):
    if isinstance(value, (int, float)):
        return [str(value + 0)]
    if isinstance(value, str):
        return [value if value.isalnum() and len(value) < 20 else "_"]
    parts = vars(value) if hasattr(value, "__dict__") and not isinstance(value, tuple) else value
    parts = list(parts.values()) if isinstance(parts, dict) else parts
    if depth > 2 or not isinstance(parts, (tuple, list)):
        return ["_"]
    return [field for part in parts[:8] for field in fields(part, depth + 1)][:8]


def log(*words):
    global count
    count += 1
    if count > MOST_EVENTS:
        os.write(2, b"\n\x1e#\n")
        os._exit(0)
    os.write(2, ("\n\x1e" + " ".join(map(str, words)) + "\n").encode())


def name(queue):
    writes.clear()
    return queues.setdefault(id(queue), (len(queues), queue))[0]


def put(line, verb, queue, *entries):
    size = len(queue) if hasattr(queue, "__len__") else getattr(queue, "qsize", int)()
    for at, entry in enumerate(entries):
        log(verb, line, name(queue), size + at, *fields(entry))
    return entries


def heap(line, queue, entry):
    return (queue, *put(line, "^", queue, entry))


def took(line, queue, entry):
    log("-", line, name(queue), *fields(entry))
    return entry


def wrote(line, verb, table, value, *indices):
    writes[line] = writes.get(line, 0) + 1
    if writes[line] <= MOST_WRITES:
        log(verb, line, table, (fields(value) or ["_"])[0], *fields(indices))


def out(line, verb, value):
    log(verb, line)
    return value
