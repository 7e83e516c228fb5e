"""A file server for the site that notes what it sends, and can send a file badly."""

import os
from contextlib import contextmanager

from scripts.site.building import write_site
from scripts.site.serving import FileHandler, serving

# What a phone does when the player comes back to the page. It gives the state in which the new worker ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const found = new Promise((resolve) => { registration.onupdatefound = () => resolve(registration.installing); });
  document.dispatchEvent(new Event("visibilitychange"));
  const worker = await found;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((r) => { worker.onstatechange = r; });
  return worker.state;
}"""


class Handler(FileHandler):
    def copyfile(self, source, outputfile):
        content, host = source.read(), self.server
        host.sent.append(self.path.removeprefix(host.under))
        fault = next((fault for ending, fault in host.faults.items() if self.path.endswith(ending)), None)
        if fault == "cut":
            content, self.close_connection = content[: len(content) // 2], True
        outputfile.write(bytes(len(content)) if fault == "wrong" else content)


@contextmanager
def file_host(folder, under="/family/our%20games/"):
    """Its `sent` lists the files sent. Its `faults` says which names' endings are "cut" short or "wrong"."""
    with serving(folder, under, handler=Handler) as host:
        host.sent, host.faults = [], {}
        yield host


def write_version(folder, runtime, page):
    """Dates it after the last version, as a host tells them apart by whole seconds."""
    script = folder / "sw.js"
    last = script.stat().st_mtime if script.exists() else 0
    write_site(folder, runtime, page, b"")
    os.utime(script, (max(script.stat().st_mtime, last + 1),) * 2)
