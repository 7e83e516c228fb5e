"""Giving the page a file, and taking one from it."""


def choose_file(device, label, content):
    with device.page.expect_file_chooser() as chooser:
        device.tap(label)
    chooser.value.set_files({"name": "file.json", "mimeType": "application/json", "buffer": content})


def downloaded(device, label):
    with device.page.expect_download() as download:
        device.tap(label)
    return download.value.path()
