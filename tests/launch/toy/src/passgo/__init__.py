from importlib import import_module


def __getattr__(name):
    if name != "COMPILED":
        raise AttributeError(name)
    return import_module("passgo.core").COMPILED
