/**
 * Follows a program for a function problem, and calls its `solution` as the judge would. What it has
 * printed so far is only its author's notes. A program that reads the input itself is left alone.
 */
export const CALL_SOLUTION = `

import json as _json, os as _os, sys as _sys
_arguments = [_json.loads(_line) for _line in _sys.stdin if _line.strip()]
if _arguments:
    _result = solution(*_arguments)
    _sys.stdout.flush()
    _os.ftruncate(1, 0)
    print(_json.dumps(_result, separators=(",", ":")))
`;
