"""The learned estimate of everyone's chance to win. `python -m scripts.train` writes its weights."""
