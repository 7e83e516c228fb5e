"""Says which engine it has. As a server it first waits for a line, and then also says which engine a worker has."""

import subprocess
import sys

REPORT = "from passgo import core; print('compiled' if core.COMPILED else 'plain', core.FACES, flush=True)"


def main():
    if sys.argv[1:] == ["serve"]:
        print("serving", flush=True)
        input()
    exec(REPORT)
    if sys.argv[1:] == ["serve"]:
        subprocess.run([sys.executable, "-c", REPORT], check=True)
