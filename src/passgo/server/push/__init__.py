"""Turn alerts, by Web Push. Sending them needs the `push` extra."""
