"""A file server for the site that notes what it sends, and can send a file badly."""

from contextlib import contextmanager

from scripts.site.serving import FileHandler, serving


class Handler(FileHandler):
    def copyfile(self, source, outputfile):
        content, host = source.read(), self.server
        host.sent.append(self.path.removeprefix(host.under))
        fault = next((fault for ending, fault in host.faults.items() if self.path.endswith(ending)), None)
        if fault == "cut":
            content, self.close_connection = content[: len(content) // 2], True
        outputfile.write(bytes(len(content)) if fault == "wrong" else content)

    def send_head(self):
        # Dates are in whole seconds, so two versions that a test publishes may have the same one.
        if self.path.endswith("sw.js"):
            del self.headers["If-Modified-Since"]
        return super().send_head()


@contextmanager
def file_host(folder, under="/family/our%20games/"):
    """Its `sent` lists the files sent. Its `faults` says which names' endings are "cut" short or "wrong"."""
    with serving(folder, under, handler=Handler) as host:
        host.sent, host.faults = [], {}
        yield host
