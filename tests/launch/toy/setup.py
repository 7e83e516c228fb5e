"""Stands in for the compiler. It connects to the test, which says when to finish and whether to succeed."""

import os
import socket
import zipfile
from pathlib import Path


def get_requires_for_build_wheel(config_settings=None):
    return []


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    with socket.create_connection(("127.0.0.1", int(os.environ["TOY_COMPILER_PORT"]))) as test:
        test.sendall(f"{os.getpgrp()} {os.nice(0)}\n".encode())
        succeed = test.recv(1) == b"y"
    name = "passgo-0.1.0-py3-none-any.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path in Path("src").rglob("*.py"):
            wheel.write(path, path.relative_to("src"))
        if succeed:  # a package hides the module of its name, as an extension does
            wheel.writestr("passgo/core/__init__.py", Path("src/passgo/core.py").read_text().replace("False", "True"))
        wheel.writestr("passgo-0.1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: passgo\nVersion: 0.1.0\n")
        wheel.writestr("passgo-0.1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("passgo-0.1.0.dist-info/RECORD", "")
    return name
