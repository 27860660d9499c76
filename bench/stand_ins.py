"""Stand-ins for rebend and a peer, for the tests. Each decides by a Python expression over a file's `text`."""

import sys
from pathlib import Path

# An answer is a verdict, or `rejected CODE`. The expression also sees the command's `options`.
REBEND = """
import json, sys
options = [word for word in sys.argv[1:] if not word.endswith(".bend")]
entries = []
for file in (word for word in sys.argv[1:] if word.endswith(".bend")):
    text = open(file).read()
    verdict, *codes = (RULE).split()
    replay = {"replay": {"outcome": verdict.replace("verified", "confirmed")}} if "replay" in options else {}
    entries.append({"verdict": verdict, "sources": [{"file": file}],
                    "diagnostics": [{"severity": "error", "code": code, "file": file} for code in codes],
                    "definitions": [{"name": "theorem", "status": "verified", "evidence": "live", **replay}]})
json.dump({"entries": entries}, sys.stdout)
"""
BATCH_PEER = """
import sys
for file in sys.stdin.read().splitlines():
    text = open(file).read()
    print(file, RULE, sep="\\t")
"""
# An answer is an exit code.
PEER = """
import sys, time
text = open(sys.argv[1]).read()
sys.exit(RULE)
"""


def stand_in(folder: Path, script: str, rule: str) -> list[str]:
    """Writes a script, and returns the command that runs it."""
    file = folder / f"stand_in_{len(list(folder.iterdir()))}.py"
    file.write_text(script.replace("RULE", rule))
    return [sys.executable, "-I", "-S", str(file)]
