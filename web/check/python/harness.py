"""Runs a student's program as a judge would, many times in one interpreter."""

import _thread
import ast
import atexit
import builtins
import functools
import importlib
import io
import os
import shutil
import sys
import threading
import traceback

NAME = "solution.py"
INPUT, OUTPUT, NOTES, FOLDER = "/tmp/input", "/tmp/output", "/tmp/notes", "/tmp/work"

# WebAssembly is 32-bit, and a judge is not: sys.maxsize is a favourite INF.
sys.maxsize = 2**63 - 1
os._exit = sys.exit
for device, path in (("/dev/stdin", INPUT), ("/dev/stdout", OUTPUT)):
    os.remove(device)
    os.symlink(path, device)

# There are no threads here. Programs start one only for its larger stack, so it runs at once.
threading.stack_size = _thread.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None

# Recursion through C uses the browser's small stack, so lru_cache is to be the one in Python.
sys.modules["_functools"] = None
importlib.reload(functools)
del sys.modules["_functools"]


class Runner:
    def __init__(self, source):
        self.source = source
        self.code = None
        self.import_early()
        self.modules = dict(sys.modules)
        self.states = [(vars(m), dict(vars(m))) for m in self.modules.values() if hasattr(m, "__dict__")]

    def import_early(self):
        """What is imported before the snapshot need not be imported again for each test."""
        try:
            nodes = list(ast.walk(ast.parse(self.source)))
        except (SyntaxError, ValueError):
            return
        names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        for name in names:
            try:
                importlib.import_module(name)
            except Exception:
                pass  # The program's own import reports it, with its line.

    def connect(self):
        """Real descriptors, so that open(0), os.read and os.fstat all work."""
        for number, path, flags in (
            (0, INPUT, os.O_RDONLY),
            (1, OUTPUT, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND),
            (2, NOTES, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND),
        ):
            opened = os.open(path, flags)
            if opened != number:
                os.dup2(opened, number)
                os.close(opened)
        sys.stdin = sys.__stdin__ = io.open(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.__stdout__ = io.open(1, "w", encoding="utf-8", closefd=False)
        sys.stderr = sys.__stderr__ = io.open(2, "w", encoding="utf-8", closefd=False)
        sys.argv = [NAME]
        shutil.rmtree(FOLDER, ignore_errors=True)
        os.makedirs(FOLDER)
        os.chdir(FOLDER)

    def restore(self):
        for state, saved in self.states:
            state.update(saved)
            if state.__len__() != saved.__len__():
                for name in state.keys() - saved.keys():
                    del state[name]
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        sys.modules.update(self.modules)
        sys.setrecursionlimit(1000)
        os.chdir("/")

    def run(self, disarm):
        """Gives the kind of failure, the error and its line, or nothing. `disarm` stops the clock's interruptions."""
        self.connect()
        main = sys.modules["__main__"] = type(sys)("__main__")
        main.__file__, main.__builtins__ = NAME, builtins
        streams, failure = [sys.stdout], None
        try:
            try:
                self.code = self.code or compile(self.source, NAME, "exec")
                exec(self.code, vars(main))
            finally:
                disarm()
        except BaseException as error:
            disarm()
            if type(error) is not SystemExit or error.code not in (None, 0):
                failure = error
        atexit._run_exitfuncs()
        atexit._clear()
        streams[:0] = [sys.stdout, sys.stderr]
        self.restore()
        described = failure and describe(failure)
        streams += [value for value in vars(main).values() if isinstance(value, io.IOBase)]
        for stream in streams:
            try:
                stream.flush()
            except Exception:
                pass  # The program has closed it.
        # A file that the program opened on descriptor 0 closes it as it goes, so it must go now.
        del failure, stream, streams
        vars(main).clear()
        return described


def describe(error):
    frames = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == NAME]
    if isinstance(error, SyntaxError) and not frames:
        return ["not-compiled", f"{type(error).__name__}: {error.msg}", error.lineno or 0]
    failure = "out-of-memory" if isinstance(error, MemoryError) else "crashed"
    return [failure, f"{type(error).__name__}: {error}"[:500], frames[-1] if frames else 0]
